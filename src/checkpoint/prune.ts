import { readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { resolveCommit } from "../git/history.js";
import type { Project } from "../state/project.js";
import { readTask, taskIds } from "../state/store.js";
import { approvedId, isOpen } from "../state/task.js";
import { checkpointsFolder, MANIFEST } from "./store.js";

export const ROLLBACKS = "rollbacks";

const KEPT_NEWEST = 5;
const KEPT_AFTER_ROLLBACK_MS = 30 * 24 * 3600_000;

/**
 * Removes every checkpoint but the newest few, those of open tasks whose branch still exists, and those that were
 * lately rolled back to, since they may hold the only copy of what was replaced.
 */
export function pruneCheckpoints(project: Project): void {
  const parent = checkpointsFolder(project);
  const changedAt = (...names: string[]): number | undefined =>
    statSync(join(parent, ...names), { throwIfNoEntry: false })?.mtimeMs;
  const older = readdirSync(parent, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => ({ name, takenAt: changedAt(name, MANIFEST) ?? changedAt(name) ?? 0 }))
    .sort((a, b) => b.takenAt - a.takenAt)
    .slice(KEPT_NEWEST);
  const ids = older.length === 0 ? [] : taskIds(project);
  for (const { name } of older) {
    if (Date.now() - (changedAt(name, ROLLBACKS) ?? 0) < KEPT_AFTER_ROLLBACK_MS) continue;
    try {
      if (ids.some((id) => approvedId(id) === name && isAtWork(project, id))) continue;
      rmSync(join(parent, name, MANIFEST), { force: true });
      rmSync(join(parent, name), { recursive: true, force: true });
    } catch {
      // An old task that cannot be read keeps its checkpoint, and must not stop a new approval.
    }
  }
}

function isAtWork(project: Project, id: string): boolean {
  const task = readTask(project, id);
  return isOpen(task) && (task.branch === null || resolveCommit(project.root, task.branch) !== undefined);
}
