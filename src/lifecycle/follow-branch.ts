/** Taking a task along to a new branch. */
import { isAncestor, isNewerThan } from "../git/branch.js";
import { resolveCommit } from "../git/history.js";
import { listTree } from "../git/objects.js";
import { evidenceFolder } from "../seal/export.js";
import type { Project } from "../state/project.js";
import { bind, createTask, updateTask } from "../state/store.js";
import { type Task, unsealedSince } from "../state/task.js";
import { stepsAreDone, workOf } from "./auto-complete.js";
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
  if (tip !== undefined && listTree(project.root, tip, [evidenceFolder(task)]).size > 0) {
    return continueIn(project, task, branch);
  }
  const moved = updateTask(project, task.id, (draft) => void (draft.branch = branch)).task;
  bind(project, moved);
  return moved;
}

/** The old branch has committed the task's folder. Were both branches to append to it, they would conflict. */
function continueIn(project: Project, task: Task, branch: string): Task {
  // Seals that were made but never committed stay behind with the old folder, so their changes are stated again.
  const committed = listTree(project.root, task.branch ?? "HEAD");
  const files = task.files.map((file) => {
    const sealed = committed.get(file.path) ?? null;
    return sealed === file.sealed ? file : { ...file, ...unsealedSince(file, sealed) };
  });
  const next = continuation(project, task, project, { branch, files });
  createTask(project, next);
  return next;
}
