/**
 * A task may start from a file that holds an earlier task's change merged with the base's. A later squash or rebase
 * drops that version from history, and the audit could not tell where it came from. So the seal records how it was
 * made.
 */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { carriedTo } from "../audit/accounting.js";
import { TASKS_FOLDER } from "../contract/layout.js";
import { BrokenEvidence } from "../evidence/read-chain.js";
import type { SealedFile } from "../evidence/schema.js";
import { sealedFilesIn } from "../evidence/sealed-files.js";
import { pastNames } from "../git/history.js";
import { createMerge } from "../git/merge.js";
import { holdsExactly, listTree } from "../git/objects.js";
import type { Task, TouchedFile } from "../state/task.js";
import { statOf } from "../system/file-times.js";
import { append } from "../system/lists.js";

/** For those of `files` whose next seal starts from such content, the earlier change. */
export function carriedChanges(
  root: string,
  task: Task,
  files: readonly TouchedFile[],
): Map<string, SealedFile["carried"]> {
  const { fork } = task;
  const starting = files.filter(({ start, sealed }) => start !== null && start === sealed);
  const earlier = fork !== null && starting.length > 0 ? sealedByOthers(root, task.id, fork) : new Map<string, never>();
  if (fork === null || earlier.size === 0) return new Map();

  const onBase = listTree(root, fork);
  const mayBeRenamed = [...earlier].some(([path, [first]]) => first?.before !== null && !onBase.has(path));
  const merge = createMerge(root);
  return new Map(
    starting.map(({ path, start }) => {
      const base = onBase.get(path);
      if (base === undefined || base === start) return [path, undefined];
      const names = [...(mayBeRenamed ? pastNames(root, fork, path) : []), path];
      const hops = names.flatMap((name) => earlier.get(name) ?? []);
      return [path, carriedTo(start, base, hops, merge)];
    }),
  );
}

/** What the branch's other tasks have sealed, by path. The audit is left to verify it. */
function sealedByOthers(root: string, id: string, fork: string): Map<string, SealedFile[]> {
  const byPath = new Map<string, SealedFile[]>();
  const folder = join(root, TASKS_FOLDER);
  const others = (existsSync(folder) ? readdirSync(folder) : []).filter((name) => name !== id && name[0] !== ".");
  const history = others.length > 0 ? listTree(root, fork, [TASKS_FOLDER]) : undefined;
  for (const path of others.map((name) => `${TASKS_FOLDER}/${name}/seals.jsonl`)) {
    const bytes = statOf(join(root, path))?.isFile() ? readFileSync(join(root, path)) : undefined;
    if (!bytes || holdsExactly(history?.get(path) ?? null, bytes)) continue;
    try {
      for (const file of sealedFilesIn(path, bytes)) append(byPath, file.path, file);
    } catch (error) {
      if (!(error instanceof BrokenEvidence)) throw error;
    }
  }
  return byPath;
}
