import { join } from "node:path";
import { recoverSnapshot } from "../checkpoint/recover.js";
import { forkPoint } from "../git/bases.js";
import { isAncestor, mergeHead } from "../git/branch.js";
import { resolveCommit } from "../git/history.js";
import type { Change } from "../git/objects.js";
import type { Status } from "../git/status.js";
import type { Snapshot, Task } from "../state/task.js";
import { statOf } from "../system/file-times.js";
import { takeInBase } from "./base-update.js";
import { changesBetween, takeSnapshot } from "./snapshot.js";

/** Brings the task's snapshot up to `status`, and returns what has changed, leaving out what came from the base. */
export function readChanges(root: string, task: Task, status: Status): Change[] {
  const { head } = task.snapshot;
  if (head !== null && head !== status.head && resolveCommit(root, head) === undefined) {
    recoverSnapshot(root, task);
  }
  const previous = task.snapshot;
  task.snapshot = takeSnapshot(root, previous, status);
  let changes = changesBetween(root, previous, task.snapshot);

  const merging = mergeHead(root);
  if (previous.head !== status.head || merging !== task.merging) {
    const fork = newestFork(root, task, merging);
    if (fork !== null && fork !== task.fork) changes = takeInBase(root, task, fork, changes);
    Object.assign(task, { fork, merging });
  }
  return withoutNewlyIgnored(root, task, previous, changes);
}

// While a merge waits to be committed, the worktree already holds the other side's part of the base.
function newestFork(root: string, { snapshot, branch }: Task, merging: string | undefined): string | null {
  const ours = forkPoint(root, snapshot.head, branch);
  const theirs = forkPoint(root, merging ?? null, branch);
  return ours !== null && theirs !== null && isAncestor(root, ours, theirs) ? theirs : ours;
}

// An untracked file that git has since been told to ignore vanishes from `git status`, but nobody deleted it.
function withoutNewlyIgnored(root: string, task: Task, previous: Snapshot, changes: Change[]): Change[] {
  const untracked = new Set(previous.dirty.filter(({ head }) => head === null).map(({ path }) => path));
  for (const { path } of task.snapshot.dirty) untracked.delete(path);
  const gone = changes.filter(({ path, after }) => after === null && untracked.has(path)).map(({ path }) => path);
  const ignored = new Set(gone.filter((path) => statOf(join(root, path))?.isDirectory() === false));
  task.files = task.files.filter(({ path }) => !ignored.has(path));
  return changes.filter(({ path }) => !ignored.has(path));
}
