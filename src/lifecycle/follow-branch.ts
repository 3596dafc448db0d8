/** Taking a task along to a new branch. */
import { isAncestor, isNewerThan } from "../git/branch.js";
import { resolveCommit } from "../git/history.js";
import { listTree } from "../git/objects.js";
import { workOf } from "../observe/rulings.js";
import { foldersOf } from "../seal/held.js";
import type { Project } from "../state/project.js";
import { bind, createTask, updateTask } from "../state/store.js";
import type { Task } from "../state/task.js";
import { stepsAreDone } from "./auto-complete.js";
import { continuation } from "./continuation.js";

/** A task follows `git checkout -b` until its steps are all committed. */
export function follows({ root }: Project, task: Task, branch: string): boolean {
  if (!isNewerThan(root, branch, task.approvedAt)) return false;
  const tip = task.branch === null ? task.snapshot.head : resolveCommit(root, task.branch);
  // A branch that is gone was renamed, or had no commit yet.
  if (tip === undefined) return task.snapshot.head === null || isAncestor(root, task.snapshot.head, "HEAD");
  if (tip !== null && !isAncestor(root, tip, "HEAD")) return false;
  const onTip = tip === null ? new Map<string, string>() : listTree(root, tip);
  return !(stepsAreDone(task) && workOf(task).every(({ path, now }) => (onTip.get(path) ?? null) === now));
}

export function moveTo(project: Project, task: Task, branch: string): Task {
  const tip = task.branch === null ? undefined : resolveCommit(project.root, task.branch);
  // The old branch has committed some of the work, and may need more. So it keeps the task too.
  if (tip !== undefined && listTree(project.root, tip, foldersOf(task)).size > 0) {
    const next = continuation(project, task, project, { branch });
    createTask(project, next);
    return next;
  }
  const moved = updateTask(project, task.id, (draft) => void (draft.branch = branch)).task;
  bind(project, moved);
  return moved;
}
