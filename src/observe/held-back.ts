/**
 * Git takes work out of the worktree and puts it back: in a rebase, a bisect or a stash. Nobody made those changes, so
 * they are held back, and the task sees only what has come of them at the end.
 */

import type { Config } from "../contract/config.js";
import type { Origin } from "../evidence/schema.js";
import type { Change } from "../git/objects.js";
import { autostash } from "../git/operation.js";
import { isUnstaged, type Status } from "../git/status.js";
import type { Snapshot, Task } from "../state/task-schema.js";
import { straysAmong } from "./rulings.js";
import { uncommitted } from "./snapshot.js";
import { changesIn, latestStashes } from "./stashes.js";

/** The last snapshot, as the task took it to be. */
export function withHeldBack({ snapshot, heldBack = [] }: Task): Snapshot {
  const held = new Set(heldBack.map(({ path }) => path));
  return { head: snapshot.head, dirty: [...snapshot.dirty.filter(({ path }) => !held.has(path)), ...heldBack] };
}

/** The paths that the operation has changed, and not someone beside it. */
export function heldWhileStopped(task: Task, status: Status, changes: readonly Change[]): Set<string> {
  const entries = new Map(status.entries.map((entry) => [entry.path, entry]));
  const wasHeld = new Set(task.heldBack?.map(({ path }) => path));
  const mayBePutBack = new Set(task.isStopped ? task.files.map(({ path }) => path) : []);
  const isByHand = (path: string): boolean =>
    entries.has(path) ? isUnstaged(entries.get(path)) : mayBePutBack.has(path);
  return new Set(changes.map(({ path }) => path).filter((path) => wasHeld.has(path) || !isByHand(path)));
}

/** A person's uncommitted change outside the plan does not become the agent's because the agent stashes and pops it. */
export function heldWhileStashed(
  root: string,
  task: Task,
  config: Config,
  previous: Snapshot,
  changes: readonly Change[],
): Set<string> {
  const wasUncommitted = new Set(uncommitted(previous));
  const isUncommitted = new Set(uncommitted(task.snapshot));
  const agents = new Set(task.files.filter(({ changedBy }) => changedBy.includes("agent")).map(({ path }) => path));
  const gone = changes.filter(({ path }) => wasUncommitted.has(path) && !isUncommitted.has(path) && !agents.has(path));
  const others = straysAmong(task, config, gone).map(({ path }) => path);
  return others.length === 0 ? new Set() : stashedAmong(root, others);
}

function stashedAmong(root: string, paths: readonly string[]): Set<string> {
  const stashes = [...latestStashes(root), autostash(root) ?? ""].filter(Boolean);
  const inStashes = new Set(stashes.flatMap((stash) => changesIn(root, stash).map(({ path }) => path)));
  return new Set(paths.filter((path) => inStashes.has(path)));
}

/** `origin` is set where the change was made while it was held back, and so not by whoever ended the operation. */
export type Released = Change & { origin?: Origin };

/** Holds back the changes to `paths`, and returns the others. */
export function holdBack(
  task: Task,
  changes: readonly Change[],
  paths: ReadonlySet<string>,
  isAgents: (path: string) => boolean,
): Released[] {
  const earlier = new Map(task.heldBack?.map((file) => [file.path, file]));
  const heads = new Map(task.snapshot.dirty.map(({ path, head }) => [path, head]));
  const held: NonNullable<Task["heldBack"]> = [];
  const released: Released[] = [];
  for (const change of changes) {
    const { path, before, after } = change;
    const seen = earlier.get(path)?.real === after ? earlier.get(path) : undefined;
    const [head = after] = [heads.get(path)];
    if (paths.has(path))
      held.push({ path, head, now: before, real: after, isAgents: seen?.isAgents ?? isAgents(path) });
    else released.push(seen ? { ...change, origin: seen.isAgents ? "agent" : "external" } : change);
  }
  task.heldBack = held.length === 0 ? undefined : held;
  return released;
}
