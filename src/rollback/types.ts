import type { Entry } from "../checkpoint/disk.js";
import type { KeptFile } from "../checkpoint/manifest.js";
import type { Copy } from "../checkpoint/rescue.js";
import type { Checkpoint } from "../checkpoint/store.js";
import type { TaskState } from "../evidence/format.js";
import type { Origin } from "../evidence/schema.js";
import type { Status } from "../git/status.js";
import type { MovedEntry } from "../state/task.js";

/** `paths` are relative to the project, and "" is all of it. With none, the whole task is meant. */
export type Request = { paths: readonly string[]; all: boolean; undo: boolean };

/** One path's change. Null is no file. `changedBy` is who made the version that a rollback replaces. */
export type Move = { path: string; from: Entry | null; to: Entry | null; changedBy: Origin[] };

/** Where the bytes of `to` are: in the checkpoint, in memory, or in a copy that a rollback saved. */
export type Source = { kept: KeptFile } | { bytes: Buffer } | { saved: string };

/** With `isInDoubt`, what it replaces may be a person's, whatever `changedBy` says. */
export type Restore = Move & { source?: Source; isInDoubt?: boolean | undefined };

/** An ignored file or folder of which there is no copy, and which goes from one place to the other whole. */
export type Rename = MovedEntry;

/**
 * `external`, `both`: who changed it. `conflict`: the base and the work before approval changed the same lines.
 * `edited`: it changed after the rollback. `blocked`: something that stays is in its way.
 * `unsaved`: the checkpoint knows nothing of it, or it cannot be read.
 */
export type SpareReason = "external" | "both" | "conflict" | "edited" | "blocked" | "unsaved";

export type Spared = { path: string; reason: SpareReason };

export type RollbackPlan = {
  task: { id: string; title: string; state: TaskState };
  /** False for an undo whose task is no longer the branch's. That leaves the task as it is. */
  isCurrent: boolean;
  request: Request;
  checkpoint: Checkpoint;
  /** The worktree as the plan found it. */
  status: Status;
  restores: Restore[];
  renames: Rename[];
  spared: Spared[];
  /** Ignored folders and nested repositories. */
  leftAlone: string[];
  /** Paths to be restored whose work is in a commit, or in git's index, where it stays. */
  committed: string[];
  staged: string[];
  /** Where a person's version of a spared file is, when the agent has written over some of it. */
  copies: Copy[];
  /** How many stashes the agent has made and left. */
  stashes: number;
  /** The state that the task moves to, if it does. */
  becomes: TaskState | undefined;
  /** An earlier run was stopped part of the way. */
  resumes: boolean;
  /** For an undo: the journal's runs that it takes back, and whether it leaves nothing of them. */
  undoes?: { runs: number[]; moves: Move[]; isWhole: boolean };
};

/** What a rollback or an undo does to the worktree and the task. */
export type Work = Omit<RollbackPlan, "task" | "isCurrent" | "request" | "checkpoint" | "status" | "resumes">;

export type Changes = Pick<Work, "restores" | "spared">;
