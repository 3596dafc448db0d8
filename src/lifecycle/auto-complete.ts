/** Completes a task once its work is merged, and destroys a closed task's key once its work is committed. */
import { DEFAULT_CONFIG } from "../contract/config.js";
import { isUnfinished } from "../drift/steps.js";
import { statedBase } from "../git/bases.js";
import { createMerge } from "../git/merge.js";
import { listTree } from "../git/objects.js";
import { observe } from "../observe/observe.js";
import { BY_PERSON } from "../observe/open-calls.js";
import { judgeOf, progress, rulingOn } from "../observe/rulings.js";
import { takeSnapshot, uncommitted } from "../observe/snapshot.js";
import { seal } from "../seal/seal.js";
import { destroyTaskKey, loadTaskKey } from "../state/keys.js";
import { loadConfig } from "../state/load-config.js";
import type { Project } from "../state/project.js";
import { updateTask } from "../state/store.js";
import { isOpen, setState, type Task } from "../state/task.js";

/** Completes a task whose work has reached the base, and destroys a key that has nothing left to seal. */
export function autoComplete(project: Project, current: Task): Task {
  let task = current;
  if (task.state === "active" && hasLanded(project.root, task)) {
    task = updateTask(project, task.id, (draft) => {
      const context = { root: project.root, task: draft, config: loadConfig(project) };
      observe(context, BY_PERSON);
      if (draft.state !== "active" || !hasLanded(project.root, draft)) return;
      setState(draft, "completed", "Its work is on the default branch.");
      seal(context, loadTaskKey(project, draft));
      // The base has the evidence already. Exporting the completion would leave the next branch with a stray change.
      draft.unexported = false;
    }).task;
  }
  const isSpent = !isOpen(task) && task.sealedReceipts === task.logs.receipts.count;
  if (isSpent && loadTaskKey(project, task) && isCommitted(project.root, task)) destroyTaskKey(project, task.id);
  return task;
}

/** The task's changes, without its plan and without what a person did outside it. */
export function workOf(task: Task): Task["files"] {
  const judge = judgeOf(task, DEFAULT_CONFIG);
  return task.files.filter((file) => {
    if (file.changedBy.length === 0 || isPlan(task, file.path)) return false;
    return file.changedBy.includes("agent") || rulingOn(file, judge).scope === "allowed";
  });
}

const isPlan = (task: Task, path: string): boolean => task.revisions.some(({ terms }) => terms.planFile?.path === path);
export const stepsAreDone = (task: Task): boolean => workOf(task).length > 0 && !progress(task).some(isUnfinished);

function isCommitted(root: string, task: Task): boolean {
  const work = workOf(task);
  const dirty = new Set(work.length > 0 ? uncommitted(takeSnapshot(root, task.snapshot)) : []);
  return work.every(({ path }) => !dirty.has(path));
}

// By content, since a squash or a rebase leaves none of the task's commits on the base.
function hasLanded(root: string, task: Task): boolean {
  const base = stepsAreDone(task) ? statedBase(root, task.branch) : undefined;
  if (base === undefined) return false;
  const onBase = listTree(root, base);
  const merge = createMerge(root);
  return workOf(task).every(({ path, start, now }) => {
    const version = onBase.get(path) ?? null;
    return merge(version, start, now) === version;
  });
}
