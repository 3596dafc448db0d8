/** Taking a task along to another branch of the same worktree. */
import { grantedBy, kindOf } from "../../contract/terms.js";
import { metBy } from "../../drift/steps.js";
import { ancestryOf, defaultBranchNames } from "../../git/bases.js";
import { isAncestor, isNewerThan, shortName } from "../../git/branch.js";
import { resolveCommit } from "../../git/history.js";
import { diffTrees, listTree } from "../../git/objects.js";
import { gitRecords } from "../../git/run.js";
import { isFresh } from "../../observe/open-calls.js";
import { pathsWorkedOn, workOf } from "../../observe/rulings.js";
import { takeSnapshot } from "../../observe/snapshot.js";
import { filesOnDisk, foldersOf } from "../../seal/held.js";
import { dropClaim } from "../../state/claims.js";
import { loadConfig } from "../../state/load-config.js";
import type { Project } from "../../state/project.js";
import { bind, createTask, updateTask } from "../../state/store.js";
import type { Task } from "../../state/task-schema.js";
import { latestTerms, modeOf, NOTHING_PENDING, termsOf } from "../../state/task.js";
import { hasLanded, stepsAreDone } from "../auto-complete.js";
import { continuation } from "./continuation.js";

/** Undefined where the new branch is for other work, and the task stays behind. */
export function follow(project: Project, task: Task, branch: string): Task | undefined {
  const { root } = project;
  if (!isNewerThan(root, branch, task.approvedAt)) return undefined;
  const tip = tipOf(root, task);
  const goesOn = descendsFrom(root, tip);
  const isWanted = goesOn ? hasOpenWork(root, task, tip) : holdsWorkOf(root, task, branch);
  // Under `strict`, a new branch is no way out for the agent.
  const isForced = (): boolean =>
    isSwitching(task) && modeOf(task, loadConfig(project)) === "strict" && !hasLanded(root, task);
  return isWanted || isForced() ? moveTo(project, task, branch, goesOn) : undefined;
}

/** A task that followed a new branch, and committed nothing there, is at home again on the one that it came from. */
export function comeBack(project: Project, task: Task, branch: string): Task | undefined {
  const { root } = project;
  const tip = tipOf(root, task);
  const onTip = filesOf(root, tip);
  const isCommitted = workOf(task).some(({ path, start }) => (onTip.get(path) ?? null) !== start);
  if (isCommitted || defaultBranchNames(root).includes(shortName(branch))) return undefined;
  return moveTo(project, task, branch, descendsFrom(root, tip));
}

export function followRename(project: Project, task: Task, branch: string): Task {
  return rebind(project, task, (draft) => void (draft.branch = branch));
}

/** Whether an agent's command that checks another branch out may be running. */
export const isSwitching = ({ calls }: Task): boolean => calls.some((call) => call.switches && isFresh(call));

// A branch that is gone was renamed, or had no commit yet.
const tipOf = (root: string, { branch, snapshot }: Task): string | null =>
  (branch === null ? undefined : resolveCommit(root, branch)) ?? snapshot.head;

const descendsFrom = (root: string, tip: string | null): boolean => tip === null || isAncestor(root, tip, "HEAD");

const filesOf = (root: string, tip: string | null): Map<string, string> =>
  tip === null || resolveCommit(root, tip) === undefined ? new Map() : listTree(root, tip);

function hasOpenWork(root: string, task: Task, tip: string | null): boolean {
  const { contract } = latestTerms(task);
  const named =
    kindOf(termsOf(task)) === "explicit" ? grantedBy(contract).filter((selector) => !selector.includes("*")) : [];
  if (!stepsAreDone(task) || !named.every(metBy(pathsWorkedOn(task)))) return !hasLanded(root, task);
  const onTip = filesOf(root, tip);
  return workOf(task).some(({ path, now }) => (onTip.get(path) ?? null) !== now);
}

/** Whether one of the task's commits was picked onto this branch. Its segment came along. */
function holdsWorkOf(root: string, task: Task, branch: string): boolean {
  const onDisk = filesOnDisk(root, task);
  const fork = onDisk.length === 0 ? null : ancestryOf(root, "HEAD", branch, task.parents).fork;
  if (fork === null) return false;
  const onBase = listTree(root, fork, foldersOf(task));
  return gitRecords(root, ["ls-files", "-z", "--", ...foldersOf(task)]).some((path) => !onBase.has(path));
}

function moveTo(project: Project, task: Task, branch: string, goesOn: boolean): Task {
  const { root } = project;
  const arrive = (draft: Task): void => {
    draft.branch = branch;
    if (!goesOn) leaveCommitsBehind(root, draft);
  };
  const tip = task.branch === null ? undefined : resolveCommit(root, task.branch);
  if (tip === undefined || listTree(root, tip, foldersOf(task)).size === 0) return rebind(project, task, arrive);

  // The old branch has committed some of the work, and may need more. So it keeps the task too, but not the open calls.
  const next = continuation(project, task, project, {});
  arrive(next);
  createTask(project, next);
  updateTask(project, task.id, (draft) => void (draft.calls = []));
  return next;
}

function rebind(project: Project, task: Task, change: (draft: Task) => void): Task {
  const moved = updateTask(project, task.id, change).task;
  dropClaim(project, task);
  bind(project, moved);
  return moved;
}

/** The new branch has another history. Of the task's work, it has what is uncommitted, and what was picked onto it. */
function leaveCommitsBehind(root: string, task: Task): void {
  const { head, dirty } = takeSnapshot(root);
  const before = new Map(task.snapshot.dirty.map((file) => [file.path, file]));
  const carried = dirty.flatMap((file) =>
    before.get(file.path)?.head === file.head ? (before.get(file.path) ?? []) : [],
  );
  const { fork } = ancestryOf(root, head, task.branch, task.parents);
  const picked = new Map(
    fork === null || head === null ? [] : diffTrees(root, fork, head).map((change) => [change.path, change]),
  );
  task.files = task.files.flatMap((file) => {
    if (carried.some(({ path }) => path === file.path)) return file;
    const change = picked.get(file.path);
    return change
      ? { ...file, start: change.before, sealed: change.before, now: change.after, isRestarted: undefined }
      : [];
  });
  Object.assign(task, { snapshot: { head, dirty: carried }, fork, startCommit: head, ...NOTHING_PENDING });
}
