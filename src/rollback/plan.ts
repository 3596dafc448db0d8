/** Works out what a rollback, or its undoing, would do. Nothing is changed or recorded. */
import { join } from "node:path";
import { isSame, openDisk } from "../checkpoint/disk.js";
import { isRestorable } from "../checkpoint/scan.js";
import { type Checkpoint, loadCheckpoint } from "../checkpoint/store.js";
import type { Config } from "../contract/config.js";
import type {} from "../git/branch.js";
import { stoppedOperation, unfinished } from "../git/operation.js";
import { readStatus } from "../git/status.js";
import { observe } from "../observe/observe.js";
import type { ScanOptions } from "../observe/open-calls.js";
import type { Project } from "../state/project.js";
import type { Task } from "../state/task.js";
import { TaskfenceError } from "../system/error.js";
import { isAtOrBelow } from "../system/segments.js";
import { compare, entryAt, type ScannedWorktree, type Worktree } from "./compare.js";
import { latestRollback, readRuns, type Run, savedFolder } from "./journal.js";
import { clearOfObstacles } from "./obstacles.js";
import { createOrigins } from "./origins.js";
import type { Move, Request, Restore, RollbackPlan, Spared } from "./types.js";

type Work = Omit<RollbackPlan, "task" | "request" | "checkpoint" | "status" | "resumes">;

export function planRollback(
  project: Project,
  saved: Task,
  config: Config,
  scan: ScanOptions,
  request: Request,
): RollbackPlan {
  const { root } = project;
  const checkpoint = loadCheckpoint(project, saved.id);
  const task = structuredClone(saved);
  const status = readStatus(root);
  observe({ root, task, config }, { ...scan, status });
  checkNotStopped(root, task, request);
  const worktree = { root, disk: openDisk(root), checkpoint };
  const runs = readRuns(checkpoint);
  const work = request.undo
    ? planUndo(worktree, task, request, runs)
    : planReturn(project, { ...worktree, status }, saved, task, request);
  checkNames(worktree, task, request, work);
  const last = runs.at(-1);
  return {
    task: { id: task.id, title: task.revisions[0]?.terms.title ?? "", state: task.state },
    request,
    checkpoint,
    status,
    resumes: last?.status === "started" && (last.kind === "undo") === request.undo,
    ...work,
  };
}

/** A file that the operation has left alone can be put back by name. */
function checkNotStopped(root: string, { heldBack = [] }: Task, { paths }: Request): void {
  const stopped = stoppedOperation(root);
  const isNamed = (path: string): boolean => paths.some((name) => name === "" || `${path}/`.startsWith(`${name}/`));
  if (stopped && (paths.length === 0 || heldBack.some(({ path }) => isNamed(path)))) {
    throw unfinished(stopped, "and a rollback would undo its changes too");
  }
}

function planReturn(project: Project, worktree: ScannedWorktree, saved: Task, task: Task, request: Request): Work {
  const found = compare(worktree, task, request, createOrigins(project, saved, task, worktree.checkpoint));
  const { restores, spared } = clearOfObstacles(worktree.disk, found.restores, found.spared);
  const paths = new Set(restores.map(({ path }) => path));
  const isDirty = task.snapshot.dirty.some(({ path }) => paths.has(path));
  const entries = isDirty ? readStatus(worktree.root).entries : [];
  const starts = new Map(task.files.map(({ path, start }) => [path, start]));
  // Evidence allows no state after `revoked`.
  const closes = request.paths.length === 0 && task.state !== "revoked" && task.state !== "rolled_back";
  return {
    restores,
    spared,
    leftAlone: found.leftAlone,
    committed: committedWork(task, worktree.checkpoint).filter((path) => paths.has(path)),
    staged: entries
      .filter(({ path, head, index }) => paths.has(path) && index !== head && index !== starts.get(path))
      .map(({ path }) => path),
    becomes: closes ? "rolled_back" : undefined,
  };
}

function committedWork({ files, snapshot, startCommit }: Task, checkpoint: Checkpoint): string[] {
  if (snapshot.head === startCommit) return [];
  const dirty = new Map(snapshot.dirty.map(({ path, head }) => [path, head]));
  const headThen = new Map([...checkpoint.own, ...checkpoint.uncommitted]);
  return files
    .filter(({ path, start, now }) => {
      const head = dirty.has(path) ? dirty.get(path) : now;
      return head !== start && head !== headThen.get(path);
    })
    .map(({ path }) => path)
    .sort();
}

function planUndo(worktree: Worktree, task: Task, request: Request, all: readonly Run[]): Work {
  const runs = latestRollback(all);
  if (runs.length === 0) {
    throw new TaskfenceError(
      "nothing-to-undo",
      `Task ${task.id} has no rollback to undo.`,
      "To go back to its checkpoint, run `taskfence rollback`.",
    );
  }
  // Where a stopped run and the one that resumed it both name a path, the later saw what it really replaced.
  const moves = new Map<string, Move & { number: number }>(
    runs.flatMap(({ number, moves }) => moves.map((move) => [move.path, { ...move, number }] as const)),
  );
  const named = new Set(request.paths);
  const wanted: Restore[] = [];
  const edited: Spared[] = [];
  let outstanding = 0;
  for (const { path, from, to, changedBy, number } of moves.values()) {
    const now = entryAt(worktree, path);
    if (now !== undefined && isSame(now, from)) continue;
    outstanding++;
    if (named.size > 0 && !isAtOrBelow(named, path)) continue;
    const source = { saved: join(savedFolder(worktree.checkpoint, number), path) };
    if (now === undefined) edited.push({ path, reason: "unsaved" });
    else if (!isSame(now, to) && !request.all && named.size === 0) edited.push({ path, reason: "edited" });
    else wanted.push({ path, from: now, to: from, changedBy, source });
  }
  const { restores, spared } = clearOfObstacles(worktree.disk, wanted, edited);
  const isWhole = restores.length === outstanding;
  const reopens = task.state === "rolled_back" && (named.size === 0 || isWhole);
  return {
    restores,
    spared,
    leftAlone: [],
    committed: [],
    staged: [],
    becomes: reopens ? runs.find(({ closes }) => closes)?.closes : undefined,
    undoes: { runs: runs.map(({ number }) => number), moves: [...moves.values()], isWhole },
  };
}

// A mistyped path would otherwise be answered with "nothing to do".
function checkNames({ disk, checkpoint }: Worktree, task: Task, { paths }: Request, { restores, spared }: Work): void {
  for (const name of paths.filter((path) => path !== "")) {
    if (!isRestorable(name)) {
      throw new TaskfenceError(
        "bad-path",
        `${name} is not a path that a rollback may touch.`,
        "Name files in the project, other than git's own and the evidence.",
      );
    }
    const isMeant = ({ path }: { path: string }): boolean => path === name || path.startsWith(`${name}/`);
    if (disk.stat(name) || [restores, spared, task.files, checkpoint.files].some((list) => list.some(isMeant)))
      continue;
    throw new TaskfenceError(
      "bad-path",
      `${name} is neither in the project nor in the checkpoint.`,
      "Check the spelling. `taskfence rollback --dry-run` lists what has changed.",
    );
  }
}
