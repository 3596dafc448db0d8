import type { Config } from "../contract/config.js";
import { publishable } from "../evidence/privacy.js";
import { observe } from "../observe/observe.js";
import type { ScanOptions } from "../observe/open-calls.js";
import { skipUntouched } from "../observe/step-order.js";
import { exportIfDue } from "../seal/export.js";
import { seal } from "../seal/seal.js";
import { loadTaskKey } from "../state/keys.js";
import type { Project } from "../state/project.js";
import { updateTask } from "../state/store.js";
import { isOpen, isSigned, leftNoTrace, setState, type Task } from "../state/task.js";
import { TaskfenceError } from "../system/error.js";

export function complete(project: Project, id: string, config: Config, scan: ScanOptions): Task {
  return close(project, id, config, scan, (task) => {
    skipUntouched(task);
    setState(task, "completed");
  });
}

/** Completes a task so that the next can start. An approval that was stopped before its signature is not published. */
export function makeWay(project: Project, id: string, config: Config, scan: ScanOptions): void {
  const task = complete(project, id, config, scan);
  if (isSigned(task) || !leftNoTrace(task)) exportIfDue(project, task, config, scan);
}

export function revoke(project: Project, id: string, config: Config, scan: ScanOptions, reason: string): Task {
  return close(project, id, config, scan, (task) => {
    setState(task, "revoked", publishable(reason, project.places));
    task.unexported = true;
  });
}

export function checkOpen(task: Task): void {
  if (isOpen(task)) return;
  const state = task.state.replace("_", " ");
  throw new TaskfenceError(
    "task-closed",
    `Task ${task.id} is already ${state}.`,
    "Start a new one with `taskfence approve <plan>`.",
  );
}

function close(project: Project, id: string, config: Config, scan: ScanOptions, end: (task: Task) => void): Task {
  return updateTask(project, id, (task) => {
    checkOpen(task);
    const context = { root: project.root, task, config };
    observe(context, scan);
    task.calls = [];
    end(task);
    seal(context, loadTaskKey(project, task), task.files);
  }).task;
}
