/** Sealing a commit whose content is not the worktree's, as after `git add -p`. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Origin } from "../evidence/format.js";
import type { TaskKey } from "../evidence/sshsig.js";
import { idOfVersion, isRegularFile, readBlobs } from "../git/objects.js";
import type { Change } from "../git/objects.js";
import type { Scene } from "./observe.js";
import { seal, sealable } from "./seal.js";
import { statOf, uncommitted } from "./snapshot.js";
import { isOpen } from "./task.js";
import type { Task, TouchedFile } from "./task.js";

/**
 * Seals each staged version that the worktree does not hold, and leaves the way from there to the worktree's version
 * for the next seal. The worktree must just have been observed.
 */
export function sealStaged(scene: Scene, key: TaskKey, staged: readonly Change[]): void {
  const { root, task } = scene;
  if (isOpen(task)) task.files.push(...onlyInIndex(task, staged));
  const files = new Map(sealable(scene).map((file) => [file.path, file]));
  const detours = staged.flatMap((change) => {
    const file = files.get(change.path);
    return file && ![file.start, file.sealed, file.now].includes(change.after) ? [{ file, change }] : [];
  });
  if (detours.length === 0) return;

  const committer: Origin = task.calls.length > 0 ? "agent" : "external";
  const asStaged = detours.map(({ file, change }): TouchedFile => {
    const isKnown = file.changedBy.length > 0 && isPartOfWork(root, change);
    const unsealedBy = [...new Set(isKnown ? file.changedBy : [...file.changedBy, committer])];
    return { ...file, now: change.after, unsealedBy };
  });
  seal(scene, key, asStaged);
  for (const { file, change } of detours) {
    file.sealed = change.after;
    file.unsealedBy = file.changedBy.length > 0 ? [...file.changedBy] : [committer];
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
