/** Every run saves what it will replace, as plain files, and says so here before it touches the worktree. */
import { existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import * as z from "zod/mini";
import { isLeaf, isSame, openDisk, readEntry, stampOf } from "../checkpoint/disk.js";
import { entrySchema } from "../checkpoint/manifest.js";
import { checked, readJson, writeJson } from "../checkpoint/records.js";
import { isRestorable } from "../checkpoint/scan.js";
import { ONLY_AGENTS, ROLLBACKS, SAVED } from "../checkpoint/folders.js";
import type { Checkpoint } from "../checkpoint/store.js";
import { TASK_STATES, type TaskState } from "../evidence/format.js";
import { origins, projectPath } from "../state/fields.js";
import { TaskfenceError } from "../system/error.js";
import { writeDurably } from "../system/write.js";
import type { Move, Rename, Restore, RollbackPlan } from "./types.js";

export type Run = {
  number: number;
  kind: "rollback" | "undo";
  status: "started" | "done" | "undone";
  /** The state from which it closes the task, if it does. */
  closes?: TaskState | undefined;
  moves: Move[];
  renames?: Rename[] | undefined;
  /** The folders that it has to make, which an undo takes away again. */
  newFolders: string[];
};

const RECORD = "run.json";

type Journal = Pick<Checkpoint, "folder">;

const runFolder = ({ folder }: Journal, number: number): string => join(folder, ROLLBACKS, String(number));
export const savedFolder = (checkpoint: Checkpoint, number: number): string =>
  join(runFolder(checkpoint, number), SAVED);

function numbers({ folder }: Journal): number[] {
  const names = existsSync(join(folder, ROLLBACKS)) ? readdirSync(join(folder, ROLLBACKS)) : [];
  return names
    .map(Number)
    .filter(Number.isInteger)
    .sort((a, b) => a - b);
}

/** Oldest first. A run that was stopped while saving has no record, and changed nothing. */
export function readRuns(checkpoint: Journal): Run[] {
  return numbers(checkpoint).flatMap((number) => {
    const file = join(runFolder(checkpoint, number), RECORD);
    return existsSync(file) ? checked(file, readJson(file), runSchema(number)) : [];
  });
}

function runSchema(number: number): z.ZodMiniType<Run> {
  const path = projectPath.check(z.refine(isRestorable));
  const move = z.object({
    path,
    from: z.nullable(entrySchema),
    to: z.nullable(entrySchema),
    changedBy: origins,
  });
  return z.object({
    number: z.literal(number),
    kind: z.enum(["rollback", "undo"]),
    status: z.enum(["started", "done", "undone"]),
    closes: z.optional(z.enum(TASK_STATES)),
    moves: z.array(move),
    renames: z.optional(z.array(z.object({ from: path, to: path, identity: z.string() }))),
    newFolders: z.array(projectPath),
  });
}

export function writeRun(checkpoint: Checkpoint, run: Run): void {
  writeJson(join(runFolder(checkpoint, run.number), RECORD), run);
}

export const timeOf = (journal: Journal, { number }: Run): number =>
  statSync(join(runFolder(journal, number), RECORD)).mtimeMs;

/** The latest rollback that still stands: its last run, after any that were stopped on the way to it. */
export function latestRollback(runs: readonly Run[]): Run[] {
  const standing = runs.filter(({ kind, status }) => kind === "rollback" && status !== "undone");
  return standing.slice(standing.slice(0, -1).findLastIndex(({ status }) => status === "done") + 1);
}

/** Returns the run, and the stamp that each file had when it was saved. */
export function startRun(root: string, plan: RollbackPlan): { run: Run; stamps: Map<string, string> } {
  const { checkpoint, request, restores } = plan;
  const number = (numbers(checkpoint).at(-1) ?? 0) + 1;
  mkdirSync(join(checkpoint.folder, ROLLBACKS), { recursive: true, mode: 0o700 });
  // Not recursive, so that of two runs at once only one gets the folder.
  mkdirSync(runFolder(checkpoint, number), { mode: 0o700 });

  const disk = openDisk(root);
  const stamps = new Map<string, string>();
  try {
    for (const { path, from } of restores) {
      const stats = disk.stat(path);
      if (from === null && !isLeaf(stats)) continue;
      if (!isLeaf(stats)) throw changedMeanwhile(path);
      const copy = join(savedFolder(checkpoint, number), path);
      mkdirSync(dirname(copy), { recursive: true });
      // Where letter case does not count, two restores can name one file.
      rmSync(copy, { force: true });
      const saved = writeDurably(copy, (sink) => readEntry(join(root, path), stats, checkpoint.hash, sink));
      if (!saved || !isSame(saved, from)) throw changedMeanwhile(path);
      stamps.set(path, stampOf(stats));
    }
  } catch (error) {
    rmSync(runFolder(checkpoint, number), { recursive: true, force: true });
    throw error;
  }

  const run: Run = {
    number,
    kind: request.undo ? "undo" : "rollback",
    status: "started",
    closes: plan.becomes === "rolled_back" ? plan.task.state : undefined,
    moves: restores.map(({ path, from, to, changedBy }) => ({ path, from, to, changedBy })),
    renames: plan.renames,
    newFolders: [...disk.parents].filter(([, stats]) => !stats?.isDirectory()).map(([path]) => path),
  };
  const holdsOthers = ({ from, changedBy, isInDoubt }: Restore): boolean =>
    from !== null && (isInDoubt === true || (!request.undo && changedBy.includes("external")));
  if (!restores.some(holdsOthers)) writeFileSync(join(runFolder(checkpoint, number), ONLY_AGENTS), "");
  writeRun(checkpoint, run);
  return { run, stamps };
}

export function changedMeanwhile(path: string): TaskfenceError {
  return new TaskfenceError(
    "changed-meanwhile",
    `${path} has changed since the preview, so it was left as it is.`,
    "Stop whatever is writing to it, then run the command again.",
  );
}
