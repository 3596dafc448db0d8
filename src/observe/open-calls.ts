/** Which of the calls that a task has let through can still be running, and so be the author of a change. */
import type { BigIntStats } from "node:fs";
import { join } from "node:path";
import { HOST_MARKS } from "../contract/hosts.generated.js";
import type { Status } from "../git/status.js";
import type { IgnoredEntry, OpenCall, Task } from "../state/task.js";
import { statOf } from "../system/file-times.js";

/** How a call ended, as its host reports it. */
export type End = { outcome: "ran" | "failed"; exit?: number | undefined };

export type ScanOptions = {
  /** A call that the host has just reported over. */
  ended?: End & { call: OpenCall };
  /** Whether a call with no reported end can still be at work. One that cannot is closed. */
  isRunning(call: OpenCall): boolean;
  /** A hook is scanning while an agent works, or as it stops. */
  isInTurn?: boolean;
  /** What git has just said, where the caller needs it too. */
  status?: Status;
  /** The work is being sealed, so an operation in which git has stopped counts as over. */
  concludes?: boolean;
};

// Claude Code stops waiting for a command after ten minutes.
const MAX_CALL_MS = 11 * 60_000;

export const isFresh = (call: OpenCall): boolean => Math.abs(Date.now() - call.openedAt) < MAX_CALL_MS;

/** For a moment at which `agent` has no call running, so that any of its own that is still open is over. */
export function heardFrom(agent: string): ScanOptions {
  return { isRunning: (call) => call.agent !== agent && isFresh(call), isInTurn: true };
}

/** For a person's command. Any call that is still open then was declined or interrupted. */
export const BY_PERSON: ScanOptions = { isRunning: () => false };

/** Whether this process is part of an agent's command. Each host marks the environment of those. */
export const isCalledByAgent = (): boolean => HOST_MARKS.some((name) => process.env[name] !== undefined);

/** For a run that may be part of an agent's command: an export, a status or the git hook. */
export function fromCommandLine(): ScanOptions {
  return { isRunning: (call) => isCalledByAgent() && isFresh(call) && call.mayRunTaskfence === true };
}

const REMEMBERED_SPANS = 500;

export function noteSpan(task: Task, { openedAt }: OpenCall): void {
  task.spans = [...(task.spans ?? []).slice(1 - REMEMBERED_SPANS), [openedAt, Date.now()]];
}

/** Whether an ignored file is the agent's own. So is one that is yet to be made. */
export function isOwnIgnored(root: string, task: Task, path: string): boolean {
  const stats = statOf(join(root, path));
  const known = task.ignored?.find((entry) => entry.path === path);
  return !stats || isMadeByCalls(task, stats, known);
}

/** Whether a file was made, and last written, while a command was running. `known` is what the last scan found there. */
export function isMadeByCalls({ spans = [], calls }: Task, stats: BigIntStats, known?: IgnoredEntry): boolean {
  // Many programs save a file by putting a new one in its place, which does not make it theirs.
  if (known?.stamp !== undefined && !known.isAgents) return false;
  const { birthtimeMs, mtimeMs } = stats;
  const isInCall = (time: bigint): boolean =>
    spans.some(([from, to]) => from <= time && time <= to) ||
    calls.some((call) => call.paths === undefined && isFresh(call) && call.openedAt <= time);
  // A copy or an archive can give a file a time from before its birth.
  return isInCall(birthtimeMs) && (mtimeMs <= birthtimeMs || isInCall(mtimeMs));
}
