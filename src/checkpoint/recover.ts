import { resolveCommit } from "../git/history.js";
import { listTree, type Version } from "../git/objects.js";
import { openProject } from "../state/project.js";
import type { Task } from "../state/task.js";
import { loadCheckpoint } from "./store.js";

/**
 * The task's snapshot is stated against a commit, which a reset and `git gc` can destroy. This states it again file by
 * file, from the checkpoint and the changes seen since, so that the next scan has something to compare with.
 */
export function recoverSnapshot(root: string, task: Task): void {
  const checkpoint = loadCheckpoint(openProject(root), task.id);
  if (task.fork !== null && resolveCommit(root, task.fork) === undefined) task.fork = null;

  const oldBase = new Map(checkpoint.base?.files);
  const base = task.fork === null ? oldBase : listTree(root, task.fork);
  const versions = new Map<string, Version>([
    ...base,
    ...checkpoint.own.filter(([path]) => base.get(path) === oldBase.get(path)),
    ...[...task.files, ...task.snapshot.dirty].map(({ path, now }) => [path, now] as const),
  ]);
  task.snapshot = { head: null, dirty: [...versions].map(([path, now]) => ({ path, head: null, now })) };
}
