/** Which task, if any, the checked-out branch is working on. */
import { DEFAULT_CONFIG } from "../contract/config.js";
import { TaskfenceError } from "../error.js";
import { currentBranch, isAncestor, isNewerThan, shortName } from "../git/branch.js";
import { DEFAULT_BRANCHES, existingRefs, resolveCommit } from "../git/history.js";
import { createMerge } from "../git/merge.js";
import { listTree } from "../git/objects.js";
import { BY_PERSON } from "./call.js";
import { continuation } from "./continuation.js";
import { evidenceFolder } from "./export.js";
import { destroyTaskKey, loadTaskKey } from "./keys.js";
import { observe } from "./observe.js";
import type { Project } from "./project.js";
import { loadConfig } from "./settings.js";
import { judgeOf, progress, rulingOn } from "./rulings.js";
import { seal } from "./seal.js";
import { takeSnapshot, uncommitted } from "./snapshot.js";
import { bind, createTask, latestTaskId, readTask, taskIdOf, updateTask } from "./store.js";
import { isOpen, setState } from "./task.js";
import type { Task } from "./task.js";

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
  return branch !== null && follows(project, latest, branch) ? moveTo(project, latest, branch) : own;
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

/** Completes a task whose work has reached the default branch, and destroys a key that has nothing left to seal. */
export function settle(project: Project, current: Task): Task {
  let task = current;
  if (task.state === "active" && hasLanded(project.root, task)) {
    task = updateTask(project, task.id, (draft) => {
      const scene = { root: project.root, task: draft, config: loadConfig(project) };
      observe(scene, BY_PERSON);
      if (draft.state !== "active" || !hasLanded(project.root, draft)) return;
      setState(draft, "completed", "Its work is on the default branch.");
      seal(scene, loadTaskKey(project, draft));
      // The base has the evidence that matters. Writing more would leave the next branch with a stray change.
      draft.unexported = false;
    }).task;
  }
  const isSpent = !isOpen(task) && task.sealedReceipts === task.logs.receipts.count;
  if (isSpent && loadTaskKey(project, task) && isCommitted(project.root, task)) destroyTaskKey(project, task.id);
  return task;
}

/** The task's changes, without its plan and without what a person did outside it. */
function workOf(task: Task): Task["files"] {
  const judge = judgeOf(task, DEFAULT_CONFIG);
  return task.files.filter((file) => {
    if (file.changedBy.length === 0 || isPlan(task, file.path)) return false;
    return file.changedBy.includes("agent") || rulingOn(file, judge).scope === "allowed";
  });
}

const isPlan = (task: Task, path: string): boolean => task.revisions.some(({ terms }) => terms.planFile?.path === path);
const stepsAreDone = (task: Task): boolean =>
  workOf(task).length > 0 && progress(task).every(({ status }) => status !== "skipped");

function isCommitted(root: string, task: Task): boolean {
  const work = workOf(task);
  const dirty = new Set(work.length > 0 ? uncommitted(takeSnapshot(root, task.snapshot)) : []);
  return work.every(({ path }) => !dirty.has(path));
}

// By content, since a squash or a rebase leaves none of the task's commits on the default branch.
function hasLanded(root: string, task: Task): boolean {
  const [base] = stepsAreDone(task) ? existingRefs(root, DEFAULT_BRANCHES) : [];
  if (base === undefined) return false;
  const onBase = listTree(root, base);
  const merge = createMerge(root);
  return workOf(task).every(({ path, start, now }) => {
    const version = onBase.get(path) ?? null;
    return merge(version, start, now) === version;
  });
}

/** A task follows `git checkout -b` until its steps are all committed. */
function follows({ root }: Project, task: Task, branch: string): boolean {
  if (!isOpen(task) || !isNewerThan(root, branch, task.approvedAt)) return false;
  const tip = task.branch === null ? task.snapshot.head : resolveCommit(root, task.branch);
  // A branch that is gone was renamed, or had no commit yet.
  if (tip === undefined) return task.snapshot.head === null || isAncestor(root, task.snapshot.head, "HEAD");
  if (tip !== null && !isAncestor(root, tip, "HEAD")) return false;
  const onTip = tip === null ? new Map<string, string>() : listTree(root, tip);
  return !(stepsAreDone(task) && workOf(task).every(({ path, now }) => (onTip.get(path) ?? null) === now));
}

function moveTo(project: Project, task: Task, branch: string): Task {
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
    return sealed === file.sealed ? file : { ...file, sealed, unsealedBy: [...file.changedBy] };
  });
  const next = continuation(project, task, project, { branch, files });
  createTask(project, next);
  return next;
}
