/** Git-ignored files are not drift, but protected ones such as `.env` are watched, and so are those that a call names. */
import { readFileSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import type { Config } from "../contract/config.js";
import type { Ruling } from "../contract/judge.js";
import { guarded, looseMatcher } from "../contract/selector.js";
import { protectedBy } from "../contract/terms.js";
import { sha256 } from "../evidence/chain.js";
import { ignoredAmong } from "../git/status.js";
import { type HiddenFile, isChangedByAgent, type Task, termsOf } from "../state/task.js";
import { attempt } from "../system/attempt.js";
import { isSettled, stampOf, statOf } from "../system/file-times.js";
import { filesBelow } from "../system/files-below.js";
import { judgeOf, protectedAmong } from "./rulings.js";

const MAX_WATCHED = 2000;
// Each scan may read every watched file, so one that is larger than this is known by its size and time alone.
const MAX_READ_BYTES = 256n * 1024n;

/** Returns the protected files that a call has just changed. `ignored` is from `git status`. */
export function watchIgnored(
  { root, task, config }: { root: string; task: Task; config: Config },
  ignored: readonly string[],
  isAgents: (path: string) => boolean,
): Ruling[] {
  // The hosts' own folders are left out: a host writes its local settings there in the middle of a call.
  const selectors = [...new Set([...termsOf(task).flatMap(protectedBy), ...guarded(config.protected)])];
  const wasWatched = looseMatcher(task.watching);
  const known = new Set([...task.hidden, ...task.files].map(({ path }) => path));
  for (const path of protectedFiles(root, ignored, selectors)) {
    if (known.has(path) || task.hidden.length >= MAX_WATCHED) continue;
    const start = wasWatched(path) ? null : digest(root, path);
    task.hidden.push({ path, start, now: start });
  }
  task.watching = selectors;

  const touched: HiddenFile[] = [];
  const theirs: string[] = [];
  for (const file of task.hidden) {
    const stats = statOf(join(root, file.path));
    if (stats && stampOf(stats) === file.stamp) continue;
    file.stamp = stats && isSettled(stats, Date.now()) ? stampOf(stats) : undefined;
    const now = digest(root, file.path);
    if (now === file.now) continue;
    file.now = now;
    if (isAgents(file.path)) touched.push(Object.assign(file, { made: now }));
    else theirs.push(file.path);
  }
  noteTheirIgnored(task, theirs);
  return touched.length === 0 ? [] : protectedAmong(touched.filter(isChangedByAgent), judgeOf(task, config));
}

/** Somebody else has made, changed or deleted these ignored files. */
export function noteTheirIgnored(task: Task, paths: readonly string[]): void {
  if (paths.length === 0) return;
  const changed = new Set(paths);
  const others = task.theirs?.filter(({ path, version }) => version !== undefined || !changed.has(path)) ?? [];
  task.theirs = [...others, ...paths.map((path) => ({ path, isDue: true }))];
}

/** Starts watching those of `paths` that git ignores, so that a rollback knows who changed them. */
export function watchNamed(
  root: string,
  task: Task,
  paths: readonly string[],
  startOf = (_path: string, now: string | null): string | null => now,
): void {
  const known = new Set([...task.hidden, ...task.files].map(({ path }) => path));
  const fresh = paths.filter((path) => !known.has(path));
  if (task.hidden.length + fresh.length > MAX_WATCHED / 2) return;
  for (const path of ignoredAmong(root, fresh)) {
    const start = startOf(path, digest(root, path));
    task.hidden.push({ path, start, now: start });
  }
}

/** An ignored folder is searched only where a selector spells it out, so `*.pem` never walks `node_modules`. */
function protectedFiles(root: string, ignored: readonly string[], selectors: readonly string[]): Set<string> {
  const isProtected = looseMatcher(selectors);
  const stems = selectors.map((selector) => selector.replace(/(^|\/)[^/]*\*.*$/s, ""));
  const starts = ignored.flatMap((entry) => {
    const path = entry.replace(/\/$/, "");
    return isProtected(path) ? [path] : stems.filter((stem) => `${stem}/`.startsWith(`${path}/`));
  });
  const files = starts.flatMap((path) => filesBelow(join(root, path), true).map((below) => join(path, below)));
  return new Set(files.filter(isProtected));
}

function digest(root: string, path: string): string | null {
  const file = join(root, path);
  const stats = statOf(file);
  if (!stats) return null;
  if (stats.isSymbolicLink()) return sha256(`link ${readlinkSync(file)}`);
  const outline = `${stats.size} ${stats.mtimeNs}`;
  return (
    attempt(() => (stats.isFile() && stats.size <= MAX_READ_BYTES ? sha256(readFileSync(file)) : outline)) ?? outline
  );
}
