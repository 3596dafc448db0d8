/** What people write after the approval is in no checkpoint. So it is copied there before the agent can touch it. */
import { constants, copyFileSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { idOfVersion } from "../git/objects.js";
import type { Project } from "../state/project.js";
import type { Task, TheirFile } from "../state/task.js";
import { succeeds } from "../system/attempt.js";
import { statOf } from "../system/file-times.js";
import { fingerprint, freshName } from "../system/fingerprint.js";
import { isAtOrBelow } from "../system/segments.js";
import { checkpointFolder, THEIRS } from "./folders.js";

// A hook makes these copies while the agent waits.
export const MAX_COPY_BYTES = 16 * 1024 ** 2;
const MAX_BYTES_AT_ONCE = 128 * 1024 ** 2;

/** Copies those of `due` that no commit holds. The worktree must just have been scanned. */
export function copyTheirs(project: Project, task: Task, due: readonly TheirFile[]): void {
  const folder = join(checkpointFolder(project, task.id), THEIRS);
  const uncommitted = new Map(task.snapshot.dirty.map(({ path, now }) => [path, now]));
  const held = new Set(task.heldBack?.map(({ path }) => path));
  let left = MAX_BYTES_AT_ONCE;
  for (const file of due.filter(({ path }) => !held.has(path))) {
    const { path, version } = file;
    delete file.isDue;
    if (version !== undefined && uncommitted.get(path) !== version) continue;
    const stats = statOf(join(project.root, path));
    if (!stats?.isFile() || stats.size > Math.min(left, MAX_COPY_BYTES)) continue;
    left -= Number(stats.size);
    // An ignored file may be a log that never stops growing, so each copy takes the place of the last.
    const copy = version ? idOfVersion(version) : fingerprint(path);
    if (succeeds(() => copyInto(folder, copy, join(project.root, path)))) file.copy = copy;
  }
}

function copyInto(folder: string, name: string, source: string): void {
  const draft = join(folder, `draft-${freshName()}`);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  try {
    copyFileSync(source, draft, constants.COPYFILE_EXCL | constants.COPYFILE_FICLONE);
    renameSync(draft, join(folder, name));
  } finally {
    rmSync(draft, { force: true });
  }
}

/** The ignored files and folders that a call has deleted or moved away. */
export const goneIgnored = ({ lost = [], moved = [] }: Task): Set<string> =>
  new Set([...lost, ...moved.map(({ from }) => from)]);

/** The last thing that a person left at each path where the agent has since deleted, stashed or reverted it. */
export function wipedOut(task: Task): TheirFile[] {
  const files = new Map(task.files.map((file) => [file.path, file]));
  const held = new Map(task.heldBack?.map((file) => [file.path, file]));
  const gone = goneIgnored(task);
  const latest = new Map(task.theirs?.map((file) => [file.path, file]));
  return [...latest.values()].filter(({ path, version, start, fate }) => {
    if (version === undefined) return isAtOrBelow(gone, path);
    const file = files.get(path);
    if (!file || version === start) return false;
    return file.now === version ? held.get(path)?.isAgents === true : fate === "wiped";
  });
}
