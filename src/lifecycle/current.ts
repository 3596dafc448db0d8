/** Which task, if any, the checked-out branch is working on. */
import { currentBranch, formerBranchNames, isNewerThan, shortName } from "../git/branch.js";
import { resolveCommit } from "../git/history.js";
import { claimOn } from "../state/claims.js";
import type { Project } from "../state/project.js";
import { bind, latestTaskId, readTask, taskIdOf } from "../state/store.js";
import { isOpen, type Task } from "../state/task.js";
import { TaskfenceError } from "../system/error.js";
import { absenceNotice } from "./absence.js";
import { comeBack, follow, followRename } from "./follow/branch.js";
import { takeOver } from "./follow/take-over.js";

/** The branch's open task, or else its latest. A task on another branch sleeps. */
export function currentTask(project: Project): Task | undefined {
  const latestId = latestTaskId(project);
  if (latestId === undefined && !project.isRepository) return undefined;
  const branch = currentBranch(project.root);
  const claim = claimOn(project, branch);
  const moved = claim && claim.root !== project.root ? takeOver(project, branch, claim) : undefined;
  if (moved || latestId === undefined) return moved;

  const found = taskOf(project, branch);
  const own = found?.branch === branch ? found : undefined;
  if (own && isOpen(own) && own.id !== latestId) bind(project, own);
  if (branch === null || (own && (isOpen(own) || own.id === latestId))) return own;

  const renamed = own ? undefined : renamedTask(project, branch);
  if (renamed) return followRename(project, renamed, branch);
  const returned = found && isOpen(found) ? comeBack(project, found, branch) : undefined;
  const latest = readTask(project, latestId);
  return returned ?? (isOpen(latest) ? follow(project, latest, branch) : undefined) ?? own;
}

function taskOf(project: Project, branch: string | null): Task | undefined {
  const id = taskIdOf(project, branch);
  return id === undefined ? undefined : readTask(project, id);
}

function renamedTask(project: Project, branch: string): Task | undefined {
  for (const former of formerBranchNames(project.root, branch)) {
    const task = taskOf(project, former);
    // A branch that has taken the old name since may have a task of its own.
    if (
      task?.branch === former &&
      (resolveCommit(project.root, former) === undefined || isNewerThan(project.root, former, task.approvedAt))
    )
      return task;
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
