/** Works out how to bring back what the last rollback replaced. */
import { join } from "node:path";
import { isSame } from "../checkpoint/disk.js";
import { CHECKPOINT_FORMAT } from "../checkpoint/manifest.js";
import { checkpointFolder } from "../checkpoint/folders.js";
import { type Checkpoint, hasCheckpoint, loadCheckpoint } from "../checkpoint/store.js";
import { objectStore } from "../git/archive.js";
import type { Project } from "../state/project.js";
import { readTask, taskIds } from "../state/store.js";
import { approvedId, type Task } from "../state/task.js";
import { TaskfenceError } from "../system/error.js";
import { isAtOrBelow } from "../system/segments.js";
import { entryAt, type Worktree } from "./compare.js";
import { latestRollback, readRuns, savedFolder, timeOf } from "./journal.js";
import { canRename } from "./moved.js";
import { clearOfObstacles } from "./obstacles.js";
import type { Move, Request, Restore, Spared, Work } from "./types.js";

/** The task that was last rolled back in this worktree, unless `current` has a rollback of its own to undo. */
export function lastRolledBack(
  project: Project,
  current: Task | undefined,
): { task: Task; checkpoint: Checkpoint } | undefined {
  const rolledBackAt = (id: string): number => {
    const journal = { folder: checkpointFolder(project, id) };
    const run = latestRollback(readRuns(journal)).at(-1);
    return run ? timeOf(journal, run) : 0;
  };
  if (current && rolledBackAt(current.id) > 0 && hasCheckpoint(project, current.id)) return undefined;
  const [last] = taskIds(project)
    .map((id) => ({ id, at: rolledBackAt(id) }))
    .filter(({ at }) => at > 0)
    .sort((a, b) => b.at - a.at || Number(a.id !== approvedId(a.id)) - Number(b.id !== approvedId(b.id)));
  if (!last) return undefined;
  const checkpoint = hasCheckpoint(project, last.id) ? loadCheckpoint(project, last.id) : cleanedUp(project, last.id);
  return { task: readTask(project, last.id), checkpoint };
}

/** A rollback's saved files can outlast their checkpoint, and an undo needs no more. */
function cleanedUp(project: Project, id: string): Checkpoint {
  const nothing = { files: [], folders: [], skipped: [], named: [], base: null, own: [], uncommitted: [], adopted: [] };
  const { hash } = objectStore(project.root);
  return { format: CHECKPOINT_FORMAT, hash, folder: checkpointFolder(project, id), byPath: new Map(), ...nothing };
}

export function planUndo(worktree: Worktree, request: Request, mayReopen: boolean): Work {
  const runs = latestRollback(readRuns(worktree.checkpoint));
  if (runs.length === 0) {
    throw new TaskfenceError(
      "nothing-to-undo",
      "There is no rollback to undo in this worktree.",
      "To go back to the task's checkpoint, run `taskfence rollback`.",
    );
  }
  // Where a stopped run and the one that resumed it both name a path, the later saw what it really replaced.
  const moves = new Map<string, Move & { number: number }>(
    runs.flatMap(({ number, moves }) => moves.map((move) => [move.path, { ...move, number }] as const)),
  );
  const named = new Set(request.paths);
  const isAsked = (path: string): boolean => named.size === 0 || isAtOrBelow(named, path);
  const wanted: Restore[] = [];
  const edited: Spared[] = [];
  let outstanding = 0;
  for (const { path, from, to, changedBy, number } of moves.values()) {
    const now = entryAt(worktree, path);
    if (now !== undefined && isSame(now, from)) continue;
    outstanding++;
    if (!isAsked(path)) continue;
    const source = { saved: join(savedFolder(worktree.checkpoint, number), path) };
    if (now === undefined) edited.push({ path, reason: "unsaved" });
    else if (!isSame(now, to) && !request.all && named.size === 0) edited.push({ path, reason: "edited" });
    else wanted.push({ path, from: now, to: from, changedBy, source, isInDoubt: !isSame(now, to) });
  }
  const reversed = runs
    .flatMap(({ renames = [] }) => renames.map(({ from, to, identity }) => ({ from: to, to: from, identity })))
    .filter((rename) => canRename(worktree, rename));
  const renames = reversed.filter(({ from, to }) => isAsked(from) || isAsked(to));
  const { restores, spared } = clearOfObstacles(worktree.disk, wanted, edited);
  const isWhole = restores.length === outstanding && renames.length === reversed.length;
  return {
    restores,
    renames,
    spared,
    copies: [],
    leftAlone: [],
    committed: [],
    staged: [],
    stashes: 0,
    becomes: mayReopen && (named.size === 0 || isWhole) ? runs.find(({ closes }) => closes)?.closes : undefined,
    undoes: { runs: runs.map(({ number }) => number), moves: [...moves.values()], isWhole },
  };
}
