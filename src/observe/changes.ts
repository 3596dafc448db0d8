import { join } from "node:path";
import { recoverSnapshot } from "../checkpoint/recover.js";
import type { Config } from "../contract/config.js";
import { resolveCommit } from "../git/history.js";
import type { Change } from "../git/objects.js";
import { mergeHead, stoppedOperation } from "../git/operation.js";
import { isUnstaged, type Status } from "../git/status.js";
import { changedFiles, type Snapshot, type Task } from "../state/task.js";
import { statOf } from "../system/file-times.js";
import { followBase, followMoves, withoutPicked } from "./base-update.js";
import { heldWhileStashed, heldWhileStopped, holdBack, type Released, withHeldBack } from "./held-back.js";
import type { ScanOptions } from "./open-calls.js";
import { straysAmong } from "./rulings.js";
import { changesBetween, takeSnapshot } from "./snapshot.js";

/** `isAgents` says whether a change to a path, found now, is a call's. */
type Scan = Pick<ScanOptions, "concludes"> & { status: Status; isAgents(path: string): boolean };

/** Brings the task's snapshot up to `status`, and returns what has changed, leaving out what is git's or the base's. */
export function readChanges(
  root: string,
  task: Task,
  config: Config,
  { status, concludes, isAgents }: Scan,
): Released[] {
  const { head } = task.snapshot;
  if (head !== null && head !== status.head && resolveCommit(root, head) === undefined) {
    recoverSnapshot(root, task);
  }
  const previous = withHeldBack(task);
  task.snapshot = takeSnapshot(root, task.snapshot, status);
  let changes = withoutNewlyIgnored(root, task, previous, changesBetween(root, previous, task.snapshot));
  const merging = mergeHead(root);
  const hasMoved = previous.head !== status.head || merging !== task.merging;

  if (!concludes && stoppedOperation(root)) {
    if (hasMoved || !task.isStopped) followMoves(root, task, merging);
    const held = heldWhileStopped(task, status, changes);
    task.isStopped = true;
    return holdBack(task, changes, held, isAgents);
  }
  if (hasMoved || task.isStopped) changes = followBase(root, task, config, merging, changes);
  Object.assign(task, { merging, isStopped: undefined });
  const strays = straysFromGit(task, config, status, changes);
  if (strays.length > 0) changes = withoutPicked(root, task, strays, changes);
  return holdBack(task, changes, heldWhileStashed(root, task, config, previous, changes), isAgents);
}

/** The changes beyond the plan that git may have brought. Most scans find none, and so load no code for history. */
function straysFromGit(task: Task, config: Config, status: Status, changes: readonly Change[]): Change[] {
  if (changes.length === 0 || status.head === null) return [];
  const byHand = new Set(status.entries.filter(isUnstaged).map(({ path }) => path));
  const own = new Set(changedFiles(task).map(({ path }) => path));
  const brought = changes.filter(({ path }) => !byHand.has(path) && !own.has(path));
  return straysAmong(task, config, brought);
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
