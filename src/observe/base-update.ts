import { formerNames } from "../git/history.js";
import { createMerge } from "../git/merge.js";
import { type Change, diffTrees, type Version } from "../git/objects.js";
import type { Task } from "../state/task.js";

/**
 * The base was merged in, or the branch was rebased, from `task.fork` to `fork`. Moves the task's "before" onto the
 * new base, and returns the changes that are not the base's.
 */
export function takeInBase(root: string, task: Task, fork: string, changes: readonly Change[]): Change[] {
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

  for (const { path, before: oldBase, after: newBase } of fromBase.values()) {
    const carry = (version: Version, onConflict: Version): Version => {
      const carried = merge(version, oldBase, newBase);
      return carried === undefined ? onConflict : carried;
    };
    const change = seen.get(path);
    if (change) seen.set(path, { ...change, before: carry(change.before, change.before) });
    const file = touched.get(path);
    if (!file) continue;
    file.start = carry(file.start, newBase);
    file.sealed = carry(file.sealed, file.start);
    if (change) file.now = change.after;
    if (file.start !== file.now) task.unexported = true;
  }

  task.renames = task.baseTree === null ? [] : [...formerNames(root, task.baseTree, fork)];
  return [...seen.values()].filter(({ before, after }) => before !== after);
}
