/** Which task, if any, the checked-out branch is working on. */
import { birthOf, currentBranch, formerBranchNames, isBornSince, shortName } from "../git/branch.js";
import { claimOn } from "../state/claims.js";
import type { Project } from "../state/project.js";
import { bind, latestTaskId, readTask, taskIdOf } from "../state/store.js";
import { isOpen, type Task } from "../state/task.js";
import { TaskfenceError } from "../system/error.js";
import { absenceNotice } from "./absence.js";
import { follow, followRename } from "./follow/branch.js";
import { takeOver } from "./follow/take-over.js";

/** The branch's open task, or else its latest. A task on another branch sleeps. */
export function currentTask(project: Project): Task | undefined {
  const latestId = latestTaskId(project);
  if (latestId === undefined && !project.isRepository) return undefined;
  const branch = currentBranch(project.root);
  const moved = takenOver(project, branch);
  if (moved) return moved;

  const own = taskOf(project, branch);
  if (own && isOpen(own) && own.id !== latestId) bind(project, own);
  if (branch === null || (own && (isOpen(own) || own.id === latestId))) return own;

  const renamed = own ? undefined : renamedTask(project, branch);
  if (renamed) return followRename(project, renamed, branch);
  const latest = latestId === undefined ? undefined : openOnly(readTask(project, latestId));
  return (latest && follow(project, latest, branch)) ?? own;
}

function takenOver(project: Project, branch: string | null): Task | undefined {
  const claim = claimOn(project, branch);
  return claim && claim.root !== project.root ? takeOver(project, branch, claim) : undefined;
}

function taskOf(project: Project, branch: string | null): Task | undefined {
  const id = taskIdOf(project, branch);
  const task = id === undefined ? undefined : readTask(project, id);
  return task?.branch === branch ? task : undefined;
}

function renamedTask(project: Project, branch: string): Task | undefined {
  const { root } = project;
  for (const former of project.isRepository ? formerBranchNames(root, branch) : []) {
    const task = takenOver(project, former) ?? taskOf(project, former);
    // A branch that has taken the old name since may have a task of its own.
    if (task && isBornSince(birthOf(root, former), task.approvedAt)) return task;
  }
  return undefined;
}

export const openOnly = (task: Task | undefined): Task | undefined => (task && isOpen(task) ? task : undefined);
export const openTask = (project: Project): Task | undefined => openOnly(currentTask(project));

export function requireTask(project: Project): Task {
  const task = currentTask(project);
  if (task) return task;
  const asleep = sleepingTask(project);
  const elsewhere = absenceNotice(project);
  throw new TaskfenceError(
    "no-task",
    `There is no task on ${shortName(currentBranch(project.root))}.`,
    elsewhere ??
      (asleep
        ? `Switch to ${shortName(asleep.branch)} for task ${asleep.id}, or start one here with \`taskfence approve <plan>\`.`
        : "Start one with `taskfence approve <plan>`. Add --adopt if the work has already begun."),
  );
}

/** Where there is no current task: the open one that was last at work on another branch. */
export function sleepingTask(project: Project): Task | undefined {
  const id = latestTaskId(project);
  return id === undefined ? undefined : openOnly(readTask(project, id));
}
