/** What the branch's other tasks have done to the files that a task seals. */
import { carriedTo } from "../audit/accounting.js";
import { approvalsOf } from "../evidence/approvals.js";
import { taskOfFile } from "../evidence/format.js";
import type { SealedFile } from "../evidence/schema.js";
import { readSegments } from "../evidence/task-files.js";
import { pastNames } from "../git/history.js";
import { createMerge } from "../git/merge.js";
import { listTree, type Version } from "../git/objects.js";
import { approvedId, type Task } from "../state/task.js";
import { once } from "../system/attempt.js";
import { append } from "../system/lists.js";
import { readOnDisk } from "./held.js";
import type { View } from "./view.js";

export type Others = {
  /** What they have sealed in this branch, by path. */
  sealed(): Map<string, SealedFile[]>;
  /** Whether one of them found or left the file so. */
  had(path: string, version: Version): boolean;
};

/** `unsealed` are those of them whose work may not be in a segment yet. */
export function othersBeside(view: View, task: Task, unsealed: readonly Task[]): Others {
  const sealed = once(() => sealedByOthers(view, approvedId(task.id)));
  const versions = new Set(
    unsealed.flatMap(({ files }) =>
      files.flatMap((file) => [`${file.start} ${file.path}`, `${file.sealed} ${file.path}`]),
    ),
  );
  const had = (path: string, version: Version): boolean =>
    versions.has(`${version} ${path}`) ||
    (sealed().get(path) ?? []).some(({ before, after }) => before === version || after === version);
  return { sealed, had };
}

function sealedByOthers({ root, branchChanges, status }: View, id: string): Map<string, SealedFile[]> {
  const byTask = new Map<string, string[]>();
  for (const path of new Set([...(branchChanges?.keys() ?? []), ...status.keys()])) {
    const task = taskOfFile(path);
    if (task !== undefined && task !== id) append(byTask, task, path);
  }
  const segments = [...byTask].flatMap(
    ([task, paths]) => readSegments(paths, (path) => readOnDisk(root, path), approvalsOf(task)).segments,
  );
  const byPath = new Map<string, SealedFile[]>();
  for (const file of segments.flatMap(({ files }) => files)) append(byPath, file.path, file);
  return byPath;
}

/**
 * A task may start from a file that holds an earlier task's change merged with the base's. A later squash or rebase
 * drops that version from history, and the audit could not tell where it came from. So the seal records how it was
 * made. `firsts` are the entries that begin where the task found its file.
 */
export function carriedChanges(
  { root, fork }: View,
  others: Others,
  firsts: readonly Pick<SealedFile, "path" | "before">[],
): Map<string, SealedFile["carried"]> {
  const starting = firsts.filter(({ before }) => before !== null);
  if (fork === null || starting.length === 0 || others.sealed().size === 0) return new Map();

  const earlier = others.sealed();
  const onBase = listTree(root, fork);
  const mayBeRenamed = [...earlier].some(([path, [first]]) => first?.before !== null && !onBase.has(path));
  const merge = createMerge(root);
  return new Map(
    starting.map(({ path, before }) => {
      const base = onBase.get(path);
      if (base === undefined || base === before) return [path, undefined];
      const names = [...(mayBeRenamed ? pastNames(root, fork, path) : []), path];
      const hops = names.flatMap((name) => earlier.get(name) ?? []);
      return [path, carriedTo(before, base, hops, merge)];
    }),
  );
}
