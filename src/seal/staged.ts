/** Sealing a commit whose content is not the worktree's, as after `git add -p`. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { BrokenEvidence } from "../evidence/read-chain.js";
import type { Origin } from "../evidence/schema.js";
import { sealedFilesIn } from "../evidence/sealed-files.js";
import type { TaskKey } from "../evidence/sshsig.js";
import { type Change, idOfVersion, isRegularFile, readBlobs } from "../git/objects.js";
import { tryGit } from "../git/run.js";
import type { TaskContext } from "../observe/observe.js";
import { uncommitted } from "../observe/snapshot.js";
import { isOpen, type Task, type TouchedFile } from "../state/task.js";
import { statOf } from "../system/file-times.js";
import { evidenceFolder } from "./export.js";
import { seal, sealable } from "./seal.js";

type Staged = { file: TouchedFile; change: Change };

/**
 * Seals each staged version that the worktree does not hold, and leaves the way from there to the worktree's version
 * for the next seal. The worktree must just have been observed.
 */
export function sealStaged(context: TaskContext, key: TaskKey, staged: readonly Change[]): void {
  const { root, task } = context;
  if (isOpen(task)) task.files.push(...onlyInIndex(task, staged));
  const files = new Map(sealable(context).map((file) => [file.path, file]));
  const work = staged.flatMap((change) => {
    const file = files.get(change.path);
    return file ? [{ file, change }] : [];
  });
  const isDetour = ({ file, change }: Staged): boolean => ![file.start, file.sealed, file.now].includes(change.after);
  const committer: Origin = task.calls.length > 0 ? "agent" : "external";
  const asStaged = ({ file, change }: Staged): TouchedFile => {
    const isKnown = file.changedBy.length > 0 && (!isDetour({ file, change }) || isPartOfWork(root, change));
    const unsealedBy = [...new Set(isKnown ? file.changedBy : [...file.changedBy, committer])];
    return { ...file, now: change.after, unsealedBy };
  };

  const detours = work.filter(isDetour);
  const again = sealedAhead(context, work).map((each) => ({ ...asStaged(each), sealed: each.change.before }));
  if (again.length > 0) seal(context, key, again);
  if (detours.length > 0) seal(context, key, detours.map(asStaged));
  for (const { file, change } of detours) {
    file.sealed = change.after;
    file.unsealedBy = file.changedBy.length > 0 ? [...file.changedBy] : [committer];
  }
}

/**
 * Changes that an earlier commit's evidence sealed, but that the commit left out. If that commit is merged alone, its
 * seals reach the base, where the audit ignores them. So the commit that holds the changes seals them again.
 */
function sealedAhead({ root, task }: TaskContext, work: readonly Staged[]): Staged[] {
  const behind = work.filter(({ file, change }) => file.sealed !== change.before);
  const path = `${evidenceFolder(task)}/seals.jsonl`;
  const committed = behind.length > 0 ? tryGit(root, ["cat-file", "blob", `HEAD:${path}`]).stdout : Buffer.alloc(0);
  try {
    const entries = sealedFilesIn(path, committed);
    const ends = new Map(entries.map((entry) => [entry.path, entry.after]));
    const starts = new Set(entries.map((entry) => `${entry.before} ${entry.path}`));
    return behind.filter(
      ({ change: { path: name, before } }) => starts.has(`${before} ${name}`) && ends.get(name) !== before,
    );
  } catch (error) {
    if (error instanceof BrokenEvidence) return [];
    throw error;
  }
}

/** Changes that never touched the worktree, such as `git rm --cached`. Work from before the approval is not one. */
function onlyInIndex(task: Task, staged: readonly Change[]): TouchedFile[] {
  const known = new Set([...task.files.map(({ path }) => path), ...uncommitted(task.snapshot)]);
  return staged
    .filter(({ path }) => !known.has(path))
    .map(({ path, before }) => {
      const versions = { start: before, sealed: before, now: before };
      return { path, existed: before !== null, ...versions, unsealedBy: [], changedBy: [] };
    });
}

/** Whether every staged line is in HEAD or in the worktree. Any other line was written by whoever staged it. */
function isPartOfWork(root: string, { path, before, after }: Change): boolean {
  const file = join(root, path);
  if (!isRegularFile(after) || !statOf(file)?.isFile()) return false;
  const blobs = readBlobs(root, [before, after].filter(isRegularFile).map(idOfVersion));
  const linesOf = (content: Buffer | undefined): string[] => content?.toString("latin1").split(/\r?\n/) ?? [];
  const known = new Set(linesOf(readFileSync(file)).concat(linesOf(blobs.get(idOfVersion(before ?? "")))));
  return linesOf(blobs.get(idOfVersion(after))).every((line) => known.has(line));
}
