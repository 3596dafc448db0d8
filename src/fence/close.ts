import type { Config } from "../contract/config.js";
import { TaskfenceError } from "../error.js";
import { publishable } from "../evidence/privacy.js";
import { exportIfDue } from "./export.js";
import { loadTaskKey } from "./keys.js";
import { observe } from "./observe.js";
import type { Look } from "./observe.js";
import { skipUntouched } from "./order.js";
import type { Project } from "./project.js";
import { seal } from "./seal.js";
import { updateTask } from "./store.js";
import { isOpen, isSigned, leftNoTrace, setState } from "./task.js";
import type { Task } from "./task.js";

export function complete(project: Project, id: string, config: Config, look: Look): Task {
  return close(project, id, config, look, (task) => {
    skipUntouched(task);
    setState(task, "completed");
  });
}

/** Completes a task so that the next can start. An approval that was stopped before its signature is not published. */
export function makeWay(project: Project, id: string, config: Config, look: Look): void {
  const task = complete(project, id, config, look);
  if (isSigned(task) || !leftNoTrace(task)) exportIfDue(project, task, config, look);
}

export function revoke(project: Project, id: string, config: Config, look: Look, reason: string): Task {
  return close(project, id, config, look, (task) => {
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

function close(project: Project, id: string, config: Config, look: Look, end: (task: Task) => void): Task {
  return updateTask(project, id, (task) => {
    checkOpen(task);
    const scene = { root: project.root, task, config };
    observe(scene, look);
    task.calls = [];
    end(task);
    seal(scene, loadTaskKey(project, task), task.files);
  }).task;
}
