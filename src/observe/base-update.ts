/** What came from the base is not the task's. */
import type { Config } from "../contract/config.js";
import { ancestryOf, baseTips } from "../git/bases.js";
import { isAncestor } from "../git/branch.js";
import { formerNames } from "../git/history.js";
import { landedOnTip } from "../git/landed.js";
import { createMerge } from "../git/merge.js";
import { type Change, diffTrees, type Version } from "../git/objects.js";
import { askGit } from "../git/run.js";
import { parentsOfTask } from "../state/likely-base.js";
import type { Task } from "../state/task.js";
import { straysAmong } from "./rulings.js";

/** For a scan after HEAD has moved. Returns the changes that no new fork accounts for. */
export function followBase(
  root: string,
  task: Task,
  config: Config,
  merging: string | undefined,
  changes: Change[],
): Change[] {
  let left = changes;
  const moveFork = (): void => {
    const fork = newestFork(root, task, merging);
    if (fork !== null && fork !== task.fork) left = takeInBase(root, task, config, fork, left);
    task.fork = fork;
  };
  moveFork();
  // A commit of the task's own work changes nothing in the worktree, so it is spared this search.
  const parents = left.length === 0 ? [] : parentsOfTask(root, task);
  if (parents.length > (task.parents?.length ?? 0)) {
    task.parents = parents;
    moveFork();
  }
  return left;
}

/** While git is stopped the fork stays, but a conflict may lie in a file that the base has renamed. */
export function followMoves(root: string, task: Task, merging: string | undefined): void {
  const fork = newestFork(root, task, merging);
  if (fork !== null && fork !== task.fork) noteRenames(root, task, fork);
}

function noteRenames(root: string, task: Task, fork: string): void {
  task.renames = task.baseTree === null ? [] : [...formerNames(root, task.baseTree, fork)];
}

// While a merge waits to be committed, the worktree already holds the other side's part of the base.
function newestFork(
  root: string,
  { snapshot: { head }, branch, parents, fork }: Task,
  merging: string | undefined,
): string | null {
  const forkOf = (commit: string | null): string | null => ancestryOf(root, commit, branch, parents).fork;
  // A parent that was rewritten or deleted no longer holds the commit at which the work left it.
  const kept = parents && fork !== null && head !== null && isAncestor(root, fork, head) ? fork : null;
  const later = (one: string | null, other: string | null): string | null =>
    one !== null && other !== null && isAncestor(root, one, other) ? other : one;
  return later(later(forkOf(head), kept), forkOf(merging ?? null));
}

/** Leaves out those of `strays` that the base's tip has too, as the audit will. */
export function withoutPicked(root: string, task: Task, strays: readonly Change[], changes: Change[]): Change[] {
  const { fork, branch, parents } = task;
  if (fork === null) return changes;
  const merge = createMerge(root);
  const tips = baseTips(root, fork, branch, parents).flatMap((tip) => {
    const shared = askGit(root, ["merge-base", "HEAD", tip]);
    return shared === undefined ? [] : landedOnTip(root, shared, tip, changes, merge);
  });
  const isPicked = ({ path, before, after }: Change): boolean =>
    tips.some((has) => has(path, after) && (before === null || has(path, before)));
  const picked = new Set(merge.each(strays, (stray) => (isPicked(stray) ? stray.path : [])).flat());
  task.files = task.files.filter(({ path }) => !picked.has(path));
  return changes.filter(({ path }) => !picked.has(path));
}

/**
 * The base was merged in, or the branch was rebased, from `task.fork` to `fork`. Moves the task's "before" onto the
 * new base, and returns the changes that are not the base's.
 */
function takeInBase(root: string, task: Task, config: Config, fork: string, changes: readonly Change[]): Change[] {
  if (task.fork === null) return [...changes];
  const merge = createMerge(root);
  const seen = new Map(changes.map((change) => [change.path, change]));
  const touched = new Map(task.files.map((file) => [file.path, file]));
  const fromBase = new Map(diffTrees(root, task.fork, fork).map((change) => [change.path, change]));

  for (const [name, former] of formerNames(root, task.fork, fork)) {
    const [gone, arrived, file] = [seen.get(former), seen.get(name), touched.get(former)];
    const [oldBase, newBase] = [fromBase.get(former), fromBase.get(name)];
    if (gone?.after !== null || !arrived || !oldBase || !newBase || touched.has(name) || file?.existed === false)
      continue;
    seen.set(name, { ...arrived, before: gone.before });
    fromBase.set(name, { ...newBase, before: oldBase.before });
    for (const map of [seen, fromBase]) map.delete(former);
    if (file) touched.set(name, Object.assign(file, { path: name }));
  }

  const carried = merge.each(fromBase.values(), ({ path, before: oldBase, after: newBase }) => {
    const carry = (version: Version, onConflict: Version): Version => {
      const merged = merge(version, oldBase, newBase);
      return merged === undefined ? onConflict : merged;
    };
    const [change, file] = [seen.get(path), touched.get(path)];
    const before = change && merge(change.before, oldBase, newBase);
    const start = file ? carry(file.start, newBase) : null;
    return { change, before, file, start, sealed: file ? carry(file.sealed, start) : null };
  });
  const resolved: Change[] = [];
  for (const { change, before, file, start, sealed } of carried) {
    if (change && before !== undefined) seen.set(change.path, { ...change, before });
    else if (change && !file?.changedBy.includes("agent") && change.after !== change.before) resolved.push(change);
    if (!file) continue;
    Object.assign(file, { start, sealed, now: change ? change.after : file.now });
    if (file.start !== file.now) task.unexported = true;
  }

  noteRenames(root, task, fork);
  // Such a conflict was between the base and work from before the task.
  for (const { path } of straysAmong(task, config, resolved)) seen.delete(path);
  return [...seen.values()].filter(({ before, after }) => before !== after);
}
