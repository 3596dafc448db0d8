/** Completes a task once its work is merged, and destroys a closed task's key once its work is committed. */
import { isUnfinished } from "../drift/steps.js";
import { isWithdrawn, taskOfFile } from "../evidence/format.js";
import { statedBase } from "../git/bases.js";
import { createMerge } from "../git/merge.js";
import { listTree } from "../git/objects.js";
import { stoppedOperation } from "../git/operation.js";
import { readStatus } from "../git/status.js";
import { observe } from "../observe/observe.js";
import { BY_PERSON } from "../observe/open-calls.js";
import { progress, workOf } from "../observe/rulings.js";
import { takeSnapshot, uncommitted } from "../observe/snapshot.js";
import { destroyTaskKey, hasTaskKey } from "../state/keys.js";
import { loadConfig } from "../state/load-config.js";
import type { Project } from "../state/project.js";
import { readTask, taskIds, updateTask } from "../state/store.js";
import { approvedId, isOpen, leftNoTrace, setState, type Task, type TouchedFile } from "../state/task.js";
import { attempt } from "../system/attempt.js";

/** Completes a task whose work has reached the base, and destroys a key that has nothing left to seal. */
export function autoComplete(project: Project, current: Task): Task {
  if (stoppedOperation(project.root)) return current;
  let task = current;
  if (task.state === "active" && hasLanded(project.root, task)) {
    task = updateTask(project, task.id, (draft) => {
      const context = { root: project.root, task: draft, config: loadConfig(project) };
      observe(context, BY_PERSON);
      if (draft.state !== "active" || !hasLanded(project.root, draft)) return;
      setState(draft, "completed", "Its work is on the default branch.");
      // The base has the evidence already. Exporting the completion would leave the next branch with a stray change.
      draft.unexported = false;
    }).task;
  }
  destroyIfSpent(project, task);
  return task;
}

/** For the closed tasks of `branch`. One that cannot be read keeps its key, and must not stop the others. */
export function destroySpentKeys(project: Project, branch: string | null): void {
  for (const id of taskIds(project).filter((each) => hasTaskKey(project, each))) {
    const task = attempt(() => readTask(project, id));
    if (task?.branch === branch) destroyIfSpent(project, task);
  }
}

function destroyIfSpent(project: Project, task: Task): void {
  if (isOpen(task) || !hasTaskKey(project, task.id)) return;
  const isSpent = task.unexported ? isWithdrawn(task) && leftNoTrace(task) : isCommitted(project.root, task);
  if (isSpent) destroyTaskKey(project, task.id);
}

export const stepsAreDone = (task: Task): boolean => workOf(task).length > 0 && !progress(task).some(isUnfinished);

/** A withdrawal must be committed too. */
function isCommitted(root: string, task: Task): boolean {
  const status = readStatus(root);
  const evidence = status.entries.filter(({ path }) => taskOfFile(path) === approvedId(task.id));
  if (isWithdrawn(task) && evidence.length > 0) return false;
  const dirty = new Set(uncommitted(takeSnapshot(root, task.snapshot, status)));
  return workOf(task).every(({ path }) => !dirty.has(path));
}

// By content, since a squash or a rebase leaves none of the task's commits on the base.
export function hasLanded(root: string, task: Task): boolean {
  const base = stepsAreDone(task) ? statedBase(root, task.branch) : undefined;
  if (base === undefined) return false;
  const onBase = listTree(root, base);
  const merge = createMerge(root);
  const isOnBase = ({ path, start, now }: TouchedFile): boolean => {
    const version = onBase.get(path) ?? null;
    return merge(version, start, now) === version;
  };
  // Work that is not merged nearly always shows it in its first file.
  const work = workOf(task);
  return work.slice(0, 1).every(isOnBase) && merge.each(work, isOnBase).every(Boolean);
}
