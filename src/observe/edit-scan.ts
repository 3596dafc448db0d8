/**
 * An edit names its files, so its hooks scan only those. Where anything is in doubt they scan the whole worktree after
 * all. Other changes are found by the next full scan, and are `external` either way.
 */
import type { BigIntStats } from "node:fs";
import { join } from "node:path";
import { isEvidencePath } from "../contract/layout.js";
import { type Change, versionsIn } from "../git/objects.js";
import { versionsOnDisk } from "../git/staging.js";
import { matchingIgnoreRules } from "../git/status.js";
import type { DirtyFile, OpenCall, Task } from "../state/task.js";
import { isSettled, stampOf, statOf } from "../system/file-times.js";
import { parentsOf } from "../system/segments.js";
import { hasHookWritten } from "./formatters.js";
import { watchNamed } from "./ignored.js";
import type { ScanOptions } from "./open-calls.js";
import { readingStamp } from "./snapshot.js";

const MAX_FILES = 20;

type IsRunning = ScanOptions["isRunning"];

/** Whether no other open call could touch the files of `call`, and none is over and waiting to be closed. */
function isAlone(task: Task, call: OpenCall, isRunning: IsRunning): boolean {
  const isApart = ({ paths }: OpenCall): boolean => paths?.every((path) => !call.paths?.includes(path)) ?? false;
  return (
    task.state === "active" && task.calls.every((each) => each.key === call.key || (isRunning(each) && isApart(each)))
  );
}

/** The stamps of the files that `call` is about to edit, if they are known to be as the task last saw them. */
export function scanBeforeEdit(root: string, task: Task, call: OpenCall, isRunning: IsRunning): OpenCall["found"] {
  const { lookedAt = Infinity, snapshot, hidden, heldBack = [] } = task;
  const { paths } = call;
  if (!paths || paths.length > MAX_FILES || lookedAt > Date.now() || !isAlone(task, call, isRunning)) return undefined;
  if (hasHookWritten(root, task)) return undefined;
  const found: (string | null)[] = [];
  for (const path of paths) {
    if (isBeyondStatus(root, path) || [...hidden, ...heldBack].some((file) => file.path === path)) return undefined;
    const stats = statOf(join(root, path));
    const known = snapshot.dirty.find((file) => file.path === path);
    const isUntouched = stats
      ? stats.isFile() && (known?.seen ? known.seen === stampOf(stats) : isSettled(stats, lookedAt))
      : !known?.now;
    if (!isUntouched) return undefined;
    found.push(stats ? stampOf(stats) : null);
  }
  // Moving a folder does not change its files' times, so check the folders too. A folder's time also changes when a
  // file is created in it, so one whose inode we already know is trusted.
  const folders = foldersAbove(root, paths);
  const trusted = new Set(task.folders);
  if (!folders.every(({ key, stats }) => trusted.has(key) || isSettled(stats, lookedAt))) return undefined;
  task.folders = [...new Set([...trusted, ...folders.map(({ key }) => key)])];
  return found;
}

/** Records that a full scan is about to begin. A file that has not been touched since is as that scan found it. */
export function noteFullScan(root: string, task: Task, { paths = [] }: OpenCall): void {
  task.lookedAt = Date.now();
  task.folders = foldersAbove(root, paths.slice(0, MAX_FILES)).map(({ key }) => key);
}

function foldersAbove(root: string, paths: readonly string[]): { key: string; stats: BigIntStats }[] {
  return [...new Set(paths.flatMap(parentsOf))].flatMap((folder) => {
    const stats = statOf(join(root, folder));
    return stats ? { key: `${stats.ino} ${folder}`, stats } : [];
  });
}

/** Git reports nothing inside a nested repository, and evidence is no part of the work. */
function isBeyondStatus(root: string, path: string): boolean {
  if (parentsOf(path).some((folder) => statOf(join(root, folder, ".git")))) return true;
  return isEvidencePath(path) || /(^|\/)\.git(\/|$)/i.test(path);
}

/** Takes the files of an edit into the snapshot and returns their changes. Undefined where a full scan is needed. */
export function scanAfterEdit(root: string, task: Task, call: OpenCall, isRunning: IsRunning): Change[] | undefined {
  const { paths, found } = call;
  if (!paths || !found || task.snapshot.head === null || !isAlone(task, call, isRunning)) return undefined;
  const files = lastSeen(root, task, paths);
  if (!files) return undefined;
  const touched: DirtyFile[] = [];
  for (const [index, { path, head, now }] of files.entries()) {
    const stats = statOf(join(root, path));
    // A file that was on the disk and not in the snapshot, or the reverse, is ignored by git, or came or went unseen.
    if ((now === null) !== (found[index] === null) || !stats?.isFile()) return undefined;
    if (isAsFound(stats, found[index], call)) continue;
    const stamp = isSettled(stats, Date.now()) ? readingStamp(stats, head) : undefined;
    touched.push({ path, head, now, seen: stampOf(stats), stamp });
  }
  const created = touched.filter(({ now }) => now === null).map(({ path }) => path);
  if (matchingIgnoreRules(root, created).size > 0) return undefined;
  const asCommitted = touched.map(({ path, head }) => ({ path, version: head }));
  const versions = versionsOnDisk(root, asCommitted);
  if (touched.some(({ path }) => !versions.get(path))) return undefined;
  const read = touched.map((file) => ({ ...file, now: versions.get(file.path) ?? null }));
  task.snapshot.dirty = [...task.snapshot.dirty.filter(({ path }) => !versions.has(path)), ...read];
  return touched
    .map(({ path, now }) => ({ path, before: now, after: versions.get(path) ?? null }))
    .filter(({ before, after }) => before !== after);
}

const isAsFound = (stats: BigIntStats, stamp: string | null | undefined, { openedAt }: OpenCall): boolean =>
  stampOf(stats) === stamp && isSettled(stats, openedAt);

/** Undefined when git no longer has the snapshot's commit. */
function lastSeen(root: string, { snapshot }: Task, paths: readonly string[]): DirtyFile[] | undefined {
  const known = new Map(snapshot.dirty.map((file) => [file.path, file]));
  const clean = paths.filter((path) => !known.has(path));
  const committed = snapshot.head === null ? new Map<string, string>() : versionsIn(root, snapshot.head, clean);
  if (!committed) return undefined;
  return paths.map((path) => {
    const head = committed.get(path) ?? null;
    return known.get(path) ?? { path, head, now: head };
  });
}

/** A file as it was before an edit. The edit may be running, so ask `isTouched` only once the file has been read. */
export type EditedFile = { path: string; call: OpenCall; wasPresent: boolean; isTouched(): boolean };

/** For a full scan during an edit: starts watching the edit's ignored files, which the edit scan had put off. */
export function endEditScan(root: string, task: Task, call: OpenCall): EditedFile[] {
  const { paths = [], found } = call;
  if (!found) return [];
  call.found = undefined;
  const stampBefore = (path: string): string | null => found[paths.indexOf(path)] ?? null;
  const isTouched = (path: string): boolean => {
    const stats = statOf(join(root, path));
    return stats ? !isAsFound(stats, stampBefore(path), call) : stampBefore(path) !== null;
  };
  watchNamed(root, task, paths, (path, digest) => (isTouched(path) ? stampBefore(path) : digest));

  // A file that had been deleted unseen is not the call's to create.
  const absent = paths.filter((path) => stampBefore(path) === null);
  const seen = lastSeen(root, task, absent);
  const deleted = seen?.filter(({ now }) => now !== null) ?? [];
  task.created = task.created.filter((path) => !deleted.some((file) => file.path === path));
  return paths.map((path) => ({
    path,
    call,
    wasPresent: stampBefore(path) !== null,
    isTouched: () => isTouched(path),
  }));
}
