/** What `complete` and `revoke` share. */
import type { Config } from "../contract/config.js";
import { autoComplete } from "../lifecycle/auto-complete.js";
import { checkOpen } from "../lifecycle/close.js";
import { requireTask } from "../lifecycle/current.js";
import { statusOf, type TaskStatus } from "../lifecycle/status.js";
import { BY_PERSON } from "../observe/open-calls.js";
import { exportIfDue } from "../seal/export.js";
import { loadConfig } from "../state/load-config.js";
import { openProject, type Project } from "../state/project.js";
import type { Task } from "../state/task.js";
import { answer, type Common, exportedLines, shipLines } from "./terminal.js";

export function taskToClose({ root }: Common): { project: Project; config: Config; task: TaskStatus["task"] } {
  const project = openProject(root);
  const config = loadConfig(project);
  const current = requireTask(project);
  checkOpen(current);
  // The status shows the id that all copies of a task share, and only this one is to be closed.
  return { project, config, task: { ...statusOf(project, current, config).task, id: current.id } };
}

export function showClosed(options: Common, project: Project, closed: Task, config: Config, hints: string[]): void {
  const exported = exportIfDue(project, closed, config, BY_PERSON);
  const task = autoComplete(project, exported?.task ?? closed);
  const lines = [
    `Task ${task.id} is ${task.state}.`,
    ...exportedLines(exported, options),
    ...hints,
    ...shipLines(options),
  ];
  answer(options, statusOf(project, task, config), lines);
}
