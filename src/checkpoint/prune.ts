/** Cleaning old checkpoints up. What may be the only copy of something that was not the agent's stays. */
import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { resolveCommit } from "../git/history.js";
import type { Project } from "../state/project.js";
import { readTask, taskIds } from "../state/store.js";
import { approvedId, isOpen, type Task } from "../state/task.js";
import { entriesIn } from "../system/files-below.js";
import { rescue } from "./rescue.js";
import { checkpointsFolder, CONTENT, MANIFEST, ONLY_AGENTS, RESCUED, ROLLBACKS } from "./folders.js";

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
