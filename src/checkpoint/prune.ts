/** Cleaning old checkpoints up. What may be the only copy of something that was not the agent's stays. */
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { resolveCommit } from "../git/history.js";
import type { Project } from "../state/project.js";
import { readTask, taskIds } from "../state/store.js";
import { approvedId, isOpen, type Task } from "../state/task.js";
import { entriesIn } from "../system/files-below.js";
import { isAtOrBelow } from "../system/segments.js";
import { writeDurably } from "../system/write.js";
import {
  checkpointsFolder,
  CONTENT,
  keptReader,
  loadCheckpoint,
  MANIFEST,
  ONLY_AGENTS,
  ROLLBACKS,
  THEIRS,
} from "./store.js";
import { wipedOut } from "./theirs.js";

const RESCUED = "rescued";

const KEPT_NEWEST = 5;
const KEPT_AFTER_ROLLBACK_MS = 30 * 24 * 3600_000;

/** Spares the newest few, those of open tasks whose branch still exists, and those that were lately rolled back to. */
export function pruneCheckpoints(project: Project): void {
  const parent = checkpointsFolder(project);
  const changedAt = (...names: string[]): number | undefined =>
    statSync(join(parent, ...names), { throwIfNoEntry: false })?.mtimeMs;
  const older = readdirSync(parent, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !isCleanedUp(join(parent, entry.name)))
    .map(({ name }) => ({ name, takenAt: changedAt(name, MANIFEST) ?? changedAt(name) ?? 0 }))
    .sort((a, b) => b.takenAt - a.takenAt)
    .slice(KEPT_NEWEST);
  const ids = older.length === 0 ? [] : taskIds(project);
  for (const { name } of older) {
    if (Date.now() - (changedAt(name, ROLLBACKS) ?? 0) < KEPT_AFTER_ROLLBACK_MS) continue;
    try {
      const tasks = ids.filter((id) => approvedId(id) === name).map((id) => readTask(project, id));
      if (tasks.some((task) => isAtWork(project, task))) continue;
      const isWhole = [MANIFEST, CONTENT].every((part) => existsSync(join(parent, name, part)));
      for (const task of isWhole ? tasks : []) rescue(project, task);
      cleanUp(join(parent, name));
    } catch {
      // An old task that cannot be read keeps its checkpoint, and must not stop a new approval.
    }
  }
}

const isAtWork = ({ root }: Project, task: Task): boolean =>
  isOpen(task) && (task.branch === null || resolveCommit(root, task.branch) !== undefined);

const staysForGood = (name: string): boolean => name === ROLLBACKS || name === RESCUED;

function isCleanedUp(folder: string): boolean {
  const names = readdirSync(folder);
  return names.length > 0 && names.every(staysForGood);
}

function cleanUp(folder: string): void {
  const holdsOthers = entriesIn(join(folder, ROLLBACKS)).some(
    ({ name }) => !existsSync(join(folder, ROLLBACKS, name, ONLY_AGENTS)),
  );
  const doomed = readdirSync(folder).filter((name) => !staysForGood(name) || (name === ROLLBACKS && !holdsOthers));
  for (const name of [MANIFEST, ...doomed]) rmSync(join(folder, name), { recursive: true, force: true });
  if (readdirSync(folder).length === 0) rmSync(folder, { recursive: true });
}

/** Writes out, as plain files, what the agent threw away that was in no commit and that no rollback brought back. */
function rescue(project: Project, task: Task): void {
  const uncommitted = new Set(task.uncommitted?.map(([path]) => path));
  const thrownAway = task.files.filter(
    ({ path, now, changedBy, isRestarted }) =>
      uncommitted.has(path) && changedBy.includes("agent") && (now === null || isRestarted),
  );
  const gone = new Set([...thrownAway.map(({ path }) => path), ...(task.lost ?? [])]);
  const theirs = wipedOut(task).filter(({ copy }) => copy !== undefined);
  if (gone.size === 0 && theirs.length === 0) return;

  const checkpoint = loadCheckpoint(project, task.id);
  const placeFor = (path: string): string => {
    const file = join(checkpoint.folder, RESCUED, path);
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    rmSync(file, { force: true });
    return file;
  };
  const files = checkpoint.files.filter(({ path }) => isAtOrBelow(gone, path));
  const read = keptReader(checkpoint, files);
  for (const file of files) writeDurably(placeFor(file.path), (sink) => read(file, sink));
  for (const { path, copy = "" } of theirs) {
    writeFileSync(placeFor(path), readFileSync(join(checkpoint.folder, THEIRS, copy)), { flush: true });
  }
}
