/** Which task, if any, the checked-out branch is working on. */
import { currentBranch, shortName } from "../git/branch.js";
import type { Project } from "../state/project.js";
import { bind, latestTaskId, readTask, taskIdOf } from "../state/store.js";
import { isOpen, type Task } from "../state/task.js";
import { TaskfenceError } from "../system/error.js";
import { follows, moveTo } from "./follow-branch.js";

/** The branch's open task, or else its latest. A task on another branch sleeps. */
export function currentTask(project: Project): Task | undefined {
  const latestId = latestTaskId(project);
  if (latestId === undefined) return undefined;
  const branch = currentBranch(project.root);
  const id = taskIdOf(project, branch);
  const found = id === undefined ? undefined : readTask(project, id);
  const own = found?.branch === branch ? found : undefined;
  if (own && isOpen(own) && own.id !== latestId) bind(project, own);
  if (own && (isOpen(own) || own.id === latestId)) return own;
  const latest = readTask(project, latestId);
  return branch !== null && isOpen(latest) && follows(project, latest, branch) ? moveTo(project, latest, branch) : own;
}

export const openOnly = (task: Task | undefined): Task | undefined => (task && isOpen(task) ? task : undefined);
export const openTask = (project: Project): Task | undefined => openOnly(currentTask(project));

export function requireTask(project: Project): Task {
  const task = currentTask(project);
  if (task) return task;
  const asleep = sleepingTask(project);
  throw new TaskfenceError(
    "no-task",
    `There is no task on ${shortName(currentBranch(project.root))}.`,
    asleep
      ? `Switch to ${shortName(asleep.branch)} for task ${asleep.id}, or start one here with \`taskfence approve <plan>\`.`
      : "Start one with `taskfence approve <plan>`. Add --adopt if the work has already begun.",
  );
}

/** Where there is no current task: the open one that was last at work on another branch. */
export function sleepingTask(project: Project): Task | undefined {
  const id = latestTaskId(project);
  return id === undefined ? undefined : openOnly(readTask(project, id));
}
