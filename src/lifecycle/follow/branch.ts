/** Taking a task along to another branch of the same worktree. */
import { blocks } from "../../contract/config.js";
import { grantedBy } from "../../contract/terms.js";
import { metBy } from "../../drift/steps.js";
import { ancestryOf, defaultBranchNames } from "../../git/bases.js";
import { type Birth, birthOf, copiesNamesake, isAncestor, isBornSince, shortName } from "../../git/branch.js";
import { resolveCommit } from "../../git/history.js";
import { diffTrees, listTree } from "../../git/objects.js";
import { gitRecords } from "../../git/run.js";
import { isFresh } from "../../observe/open-calls.js";
import { pathsWorkedOn, workOf } from "../../observe/rulings.js";
import { takeSnapshot, uncommitted } from "../../observe/snapshot.js";
import { foldersOf } from "../../seal/held.js";
import { dropClaim } from "../../state/claims.js";
import { loadConfig } from "../../state/load-config.js";
import type { Project } from "../../state/project.js";
import { bind, createTask, updateTask } from "../../state/store.js";
import type { Task } from "../../state/task-schema.js";
import { modeOf, NOTHING_PENDING, termsInForce } from "../../state/task.js";
import { hasLanded, stepsAreDone } from "../auto-complete.js";
import { continuation } from "./continuation.js";

/** Undefined where the branch is for other work, and the task stays behind. */
export function follow(project: Project, task: Task, branch: string): Task | undefined {
  const { root } = project;
  const birth = birthOf(root, branch);
  // Checking out someone's pushed branch makes a local one too.
  const isNew = isBornSince(birth, task.approvedAt) && !copiesNamesake(birth?.from, branch);
  const carries = (): boolean => carriesWork(root, task) && !isDefault(root, branch);
  if (!isNew && !carries()) return undefined;

  const tip = tipOf(root, task);
  const descends = descendsFrom(root, tip);
  const goesOn = isNew && descends && addsOnlyBase(root, task, branch, tip, birth);
  const isWanted = (): boolean => {
    if (goesOn) return hasOpenWork(root, task, tip);
    const isFirstBranch =
      birth?.from !== undefined && task.branch !== null && isDefault(root, task.branch) && hasOpenWork(root, task, tip);
    return !isNew || isFirstBranch || carries() || (!descends && holdsWorkOf(root, task, branch));
  };
  // Where the fence blocks, a new branch is no way out for the agent.
  const isForced = (): boolean =>
    isSwitching(task) && blocks(modeOf(task, loadConfig(project))) && !hasLanded(root, task);
  return isWanted() || isForced() ? moveTo(project, task, branch, goesOn) : undefined;
}

const isDefault = (root: string, branch: string): boolean => defaultBranchNames(root).includes(shortName(branch));

/** Whether the branch began with nobody else's commits on top of `tip`. */
function addsOnlyBase(
  root: string,
  { parents }: Task,
  branch: string,
  tip: string | null,
  birth: Birth | undefined,
): boolean {
  return (
    tip === null ||
    !birth ||
    birth.commit === tip ||
    ancestryOf(root, birth.commit, branch, parents).fork === birth.commit
  );
}

/** Whether uncommitted work of the task has come along. */
function carriesWork(root: string, task: Task): boolean {
  const wasUncommitted = new Set(uncommitted(task.snapshot));
  const work = workOf(task).filter(({ path }) => wasUncommitted.has(path));
  const dirty = work.length === 0 ? [] : takeSnapshot(root, task.snapshot).dirty;
  return work.some((file) =>
    dirty.some(({ path, now, head }) => path === file.path && now === file.now && now !== head),
  );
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
  const { kind, contract } = termsInForce(task);
  const named = kind === "explicit" ? grantedBy(contract).filter((selector) => !selector.includes("*")) : [];
  if (!stepsAreDone(task) || !named.every(metBy(pathsWorkedOn(task)))) return !hasLanded(root, task);
  const onTip = filesOf(root, tip);
  return workOf(task).some(({ path, now }) => (onTip.get(path) ?? null) !== now);
}

/** Whether one of the task's commits was picked onto this branch. Its segment came along. */
function holdsWorkOf(root: string, task: Task, branch: string): boolean {
  const tracked = gitRecords(root, ["ls-files", "-z", "--", ...foldersOf(task)]);
  const fork = tracked.length === 0 ? null : ancestryOf(root, "HEAD", branch, task.parents).fork;
  const onBase = fork === null ? undefined : listTree(root, fork, foldersOf(task));
  return tracked.some((path) => onBase?.has(path) === false);
}

function moveTo(project: Project, task: Task, branch: string, goesOn: boolean): Task {
  const { root } = project;
  const arrive = (draft: Task): void => {
    draft.branch = branch;
    if (!goesOn) leaveCommitsBehind(root, draft);
  };
  const isLeftBehind =
    task.branch !== null && resolveCommit(root, task.branch) !== undefined && !isDefault(root, task.branch);
  if (!isLeftBehind) return rebind(project, task, arrive);

  // The work may go on in the old branch as well. So it keeps the task too, but not the open calls.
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
