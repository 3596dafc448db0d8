/** Opening a task and widening it: the two acts that a user's key signs. */
import { randomBytes } from "node:crypto";
import { pruneCheckpoints } from "../checkpoint/prune.js";
import { hasCheckpoint } from "../checkpoint/store.js";
import { takeCheckpoint } from "../checkpoint/take.js";
import type { Config } from "../contract/config.js";
import { addition } from "../contract/revise.js";
import { withEitherRight } from "../contract/rights.js";
import type { Terms } from "../contract/terms.js";
import { sha256 } from "../evidence/chain.js";
import { publishable, publishableArguments } from "../evidence/privacy.js";
import { type Ancestry, ancestryOf, forkFromAnyBranch } from "../git/bases.js";
import { currentBranch } from "../git/branch.js";
import { holdsPath } from "../git/history.js";
import type { Change } from "../git/objects.js";
import { rebasedFrom, stoppedOperation } from "../git/operation.js";
import { askGit } from "../git/run.js";
import { readStatus, type Status } from "../git/status.js";
import { watchIgnored } from "../observe/ignored.js";
import { kindsOf, observe, recordChanges } from "../observe/observe.js";
import type { ScanOptions } from "../observe/open-calls.js";
import { changesBetween, takeSnapshot } from "../observe/snapshot.js";
import { loadTaskKey, saveTaskKey } from "../state/keys.js";
import { prepareState, type Project } from "../state/project.js";
import { createTask, updateTask } from "../state/store.js";
import {
  addReceipt,
  approvedId,
  EMPTY_LOG,
  latestTerms,
  noWorkYet,
  type Snapshot,
  STATE_FORMAT,
  type Task,
} from "../state/task.js";
import { once } from "../system/attempt.js";
import { TaskfenceError } from "../system/error.js";
import type { Proposal } from "./proposal.js";

/** How the person gave the approval: at a prompt, with `--yes`, or in the agent host's plan dialog. */
export type Via = "prompt" | "flag" | "host";

/** The worktree as a new task would find it. `earlier` is what the branch has changed, committed or not. */
export type Start = Ancestry & {
  snapshot: Snapshot;
  status: Status;
  branch: string | null;
  earlier(): Change[];
  /** The paths that the branch has added or removed. */
  addedOrRemoved(): string[];
};

export function readStart({ root }: Project): Start {
  const status = readStatus(root);
  const snapshot = takeSnapshot(root, undefined, status);
  const branch = currentBranch(root);
  const { fork, base } = ancestryOf(root, snapshot.head, branch);
  const since = (commit: string | null): Change[] => changesBetween(root, { head: commit, dirty: [] }, snapshot);
  const earlier = once(() => since(fork ?? snapshot.head));
  const addedOrRemoved = (): string[] => {
    const guess = fork === null && branch !== null ? forkFromAnyBranch(root, branch) : undefined;
    const changes = guess === undefined ? earlier() : since(guess);
    return changes.filter(({ before, after }) => before === null || after === null).map(({ path }) => path);
  };
  return { snapshot, status, branch, fork, base, earlier, addedOrRemoved };
}

export function approve(
  project: Project,
  proposal: Proposal,
  config: Config,
  how: { via: Via; adopt: boolean; start?: Start },
): Task {
  prepareState(project);
  const start = how.start ?? readStart(project);
  const task = newTask(project, taskId(publishable(proposal.terms.title, project.places)), start);
  const before = start.earlier();
  const isPlan = ({ path }: Change): boolean => path === proposal.terms.planFile?.path;
  addApproval(project, task, proposal, how.via, how.adopt && !before.every(isPlan));

  // The plan's own file was written before its approval, and may be committed with the work.
  const adopted = how.adopt ? before : before.filter(isPlan);
  if (adopted.length > 0) addReceipt(task, { type: "external", changes: kindsOf(adopted) });
  recordChanges({ root: project.root, task, config }, adopted);
  launch(project, task, config, start, adopted);
  return task;
}

/** With no approval yet. */
export function newTask(project: Project, id: string, { snapshot, branch, fork, addedOrRemoved }: Start): Task {
  const base = fork ?? snapshot.head;
  return {
    format: STATE_FORMAT,
    id,
    branch,
    state: "active",
    approvedAt: Date.now(),
    startCommit: snapshot.head,
    revisions: [],
    taskKey: saveTaskKey(project, id),
    logs: { receipts: EMPTY_LOG, drift: EMPTY_LOG, seals: EMPTY_LOG },
    unexported: true,
    snapshot,
    fork,
    baseTree: base === null ? null : (askGit(project.root, ["rev-parse", `${base}^{tree}`]) ?? null),
    renames: [],
    created: [],
    addedOrRemoved: addedOrRemoved(),
    ...noWorkYet(),
  };
}

/** Takes the checkpoint, and puts the task to work. */
export function launch(project: Project, task: Task, config: Config, start: Start, adopted: Change[]): void {
  const { root } = project;
  const { snapshot, status, fork, earlier } = start;
  const taken = new Set(task.files.map(({ path }) => path));
  task.uncommitted = snapshot.dirty.flatMap(({ path, head, now }) =>
    head === now || taken.has(path) ? [] : [[path, head]],
  );
  watchIgnored({ root, task, config }, status.ignored, () => false);
  const { contract } = latestTerms(task);
  if (!hasCheckpoint(project, task.id)) {
    takeCheckpoint(project, task.id, {
      status,
      snapshot,
      base: fork ?? snapshot.head,
      own: earlier(),
      adopted,
      contract,
    });
  }
  const origin = stoppedOperation(root)?.isAway ? rebasedFrom(root) : undefined;
  if (origin !== undefined) startBeforeRebase(root, task, origin);
  createTask(project, task);
  pruneCheckpoints(project);
}

/** In a stopped rebase, the commits that are yet to be replayed came before the approval too. */
function startBeforeRebase(root: string, task: Task, origin: string): void {
  const untracked = task.snapshot.dirty.filter(({ path, head }) => head === null && !holdsPath(root, origin, path));
  Object.assign(task, {
    snapshot: { head: origin, dirty: untracked },
    fork: ancestryOf(root, origin, task.branch).fork,
    files: [],
  });
}

export function amend(
  project: Project,
  id: string,
  proposal: Proposal,
  config: Config,
  via: Via,
  scan: ScanOptions,
): Task {
  return updateTask(project, id, (task) => {
    checkAmendable(task);
    const context = { root: project.root, task, config };
    if (!loadTaskKey(project, task)) task.taskKey = saveTaskKey(project, id);
    addApproval(project, task, proposal, via, false);
    observe(context, scan);
  }).task;
}

/** Only an approval can name a key. So a task whose key is destroyed gets its terms approved again, to seal once more. */
export function renewKey(project: Project, id: string, via: Via): Task {
  return updateTask(project, id, (task) => {
    task.taskKey = saveTaskKey(project, id);
    approveAgain(
      project,
      task,
      "The same terms, with a new key to seal what came after the last one was destroyed.\n",
      via,
    );
  }).task;
}

/** An amendment that adds nothing but the task's present key. `plan` says why. */
export function approveAgain(project: Project, task: Task, plan: string, via: Via): void {
  const terms = latestTerms(task);
  addApproval(project, task, { plan, terms, added: addition(terms, []), sources: [], warnings: [] }, via, false);
}

export function checkAmendable({ id, state }: Task): void {
  if (state !== "revoked" && state !== "rolled_back") return;
  throw new TaskfenceError(
    "task-closed",
    `Task ${id} was ${state.replace("_", " ")}.`,
    "Start a new one with `taskfence approve <plan>`.",
  );
}

function addApproval(project: Project, task: Task, proposal: Proposal, via: Via, adopted: boolean): void {
  const { plan } = proposal;
  const terms = withEitherRight(proposal.terms, task.addedOrRemoved ?? []);
  task.revisions.push({ seq: task.logs.receipts.count + (task.seqShift ?? 0), terms, signedBy: [] });
  const { taskKey, baseTree } = task;
  addReceipt(task, {
    type: "approval",
    task: approvedId(task.id),
    taskKey,
    plan,
    planHash: sha256(plan),
    terms: publicTerms(project, proposal.added ?? terms),
    via,
    adopted,
    baseTree,
  });
  task.unexported = true;
}

function publicTerms({ places }: Project, terms: Terms): Terms {
  const clean = (text: string): string => publishable(text, places);
  const commands = terms.contract.commands.map(({ argv, cwd }) => ({ argv: publishableArguments(argv, places), cwd }));
  const steps = terms.steps.map((step) => ({ ...step, title: clean(step.title) }));
  return { ...terms, title: clean(terms.title), steps, contract: { ...terms.contract, commands } };
}

function taskId(title: string): string {
  const words = title
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z0-9]+/g) ?? ["task"];
  const slug = words.join("-").slice(0, 40).replace(/-$/, "");
  return `${new Date().toISOString().slice(0, 10)}-${slug}-${randomBytes(3).toString("hex")}`;
}
