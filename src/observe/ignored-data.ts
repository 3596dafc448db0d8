/** Ignored files are no drift, but they may be somebody's data. So each scan notes what a call deletes or moves. */
import { join } from "node:path";
import { BUDGET, foundAmong, ignoredFolders, isRemade, smallFolders } from "../checkpoint/ignored.js";
import { AGENT_WORKTREES, TASKFENCE_FOLDER } from "../contract/layout.js";
import type { Status } from "../git/status.js";
import type { IgnoredEntry, MovedEntry, Task } from "../state/task.js";
import { once } from "../system/attempt.js";
import { identityOf, stampOf, statOf } from "../system/file-times.js";
import { isAtOrBelow, parentsOf } from "../system/segments.js";
import { isScratch } from "./bystanders.js";
import { noteTheirIgnored } from "./ignored.js";
import { isMadeByCalls } from "./open-calls.js";

const MAX_FOLDERS = 200;
const NO_DATA = new Set([AGENT_WORKTREES, TASKFENCE_FOLDER]);

/** Loose files, the files of small folders, and other folders as a whole. */
export function listIgnored(root: string, task: Task, { ignored }: Status): IgnoredEntry[] {
  const known = new Map(task.ignored?.map((entry) => [entry.path, entry]));
  // The patterns take a hook a millisecond or two to compile, and what is known has passed them before.
  const listed = ignored.filter((entry) => {
    const path = entry.replace(/\/$/, "");
    if (known.has(path)) return true;
    return !isScratch(entry) && !isAtOrBelow(NO_DATA, path) && (path !== entry || !isRemade(path));
  });
  const loose = listed.filter((path) => !path.endsWith("/")).slice(0, BUDGET.files);
  const all = ignoredFolders({ ignored: listed });
  const folders =
    all.length <= MAX_FOLDERS
      ? all
      : all.sort((a, b) => Number(isRemade(a)) - Number(isRemade(b))).slice(0, MAX_FOLDERS);
  const small = smallFolders(
    root,
    folders.filter((folder) => !known.has(folder)),
  );
  const whole = new Set(folders.filter((folder) => !small.has(folder)));
  // The files that were known before their folder outgrew the budget.
  const inWhole = [...known.keys()].filter((path) => parentsOf(path).some((parent) => whole.has(parent)));
  const inSmall = [...small.values()].flat().filter(({ path }) => known.has(path) || !isScratch(path));
  return [...foundAmong(root, [...loose, ...whole, ...inWhole]), ...inSmall].map(({ path, stats }) => {
    const [before, stamp] = [known.get(path), stats.isDirectory() ? undefined : stampOf(stats)];
    if (stamp !== undefined && stamp === before?.stamp) return before;
    const size = stamp === undefined ? undefined : Number(stats.size);
    const isAgents = isMadeByCalls(task, stats, before) || undefined;
    return { path, identity: identityOf(stats), stamp, size, isAgents };
  });
}

/** `arrived` are the paths that the scan has found changed, or that a command named: a move may have gone there. */
export function watchData(
  root: string,
  task: Task,
  status: Status,
  arrived: readonly string[],
  isAgents: (path: string) => boolean,
): void {
  const before = new Map(task.ignored?.map((entry) => [entry.path, entry]));
  const now = listIgnored(root, task, status);
  const places = once(() => {
    const paths = new Set(arrived.flatMap((path) => [path, ...parentsOf(path)]));
    const found = foundAmong(root, [...paths]).map(({ path, stats }) => ({ path, identity: identityOf(stats) }));
    return new Map([...found, ...now].filter(({ identity }) => identity !== "").map((at) => [at.identity, at.path]));
  });
  const lost = new Set(task.lost);
  const moved: MovedEntry[] = [];

  /** `from` is its home, and `to` where it was at the last scan. */
  function follow(entry: MovedEntry, size = 0): void {
    const { from, to, identity } = entry;
    const stats = statOf(join(root, to));
    const place = stats && identityOf(stats) === identity ? to : places().get(identity);
    if (place === from || (place !== to && !isAgents(to))) return;
    if (place !== undefined) moved.push({ ...entry, to: place });
    // Many programs save a file by putting a new one in its place.
    else if (!isRemade(from) && (!stats || stats.size < size || stats.isDirectory())) lost.add(from);
  }

  for (const entry of task.moved ?? []) follow(entry);
  const away = new Set(task.moved?.map(({ to }) => to));
  const same = new Set(
    now.filter((entry) => before.get(entry.path)?.identity === entry.identity).map(({ path }) => path),
  );
  const edited = new Set(task.hidden.filter(({ now: digest }) => digest !== null).map(({ path }) => path));
  for (const { path, identity, size, isAgents: isOwn } of before.values()) {
    if (same.has(path) || isOwn || isAtOrBelow(away, path) || isAtOrBelow(lost, path)) continue;
    follow({ from: path, to: path, identity }, edited.has(path) ? 0 : size);
    if (moved.at(-1)?.from === path) away.add(path);
  }

  const changed = now.filter((entry) => entry.stamp !== before.get(entry.path)?.stamp || !same.has(entry.path));
  // A task from an earlier release has no list yet.
  const theirs = task.ignored ? changed.filter(({ path }) => !isAgents(path)) : [];
  for (const { path } of theirs) for (const each of [path, ...parentsOf(path)]) lost.delete(each);
  const theirFiles = theirs.flatMap(({ path, stamp }) => (stamp === undefined ? [] : path));
  noteTheirIgnored(task, theirFiles);
  const stillAway = moved.filter(({ from }) => !theirFiles.includes(from));
  task.ignored = now;
  task.lost = lost.size === 0 ? undefined : [...lost];
  task.moved = stillAway.length === 0 ? undefined : stillAway;
}
