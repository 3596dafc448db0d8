/** Opening a task and widening it: the two acts that a user's key signs. */
import { randomBytes } from "node:crypto";
import { pruneCheckpoints } from "../checkpoint/prune.js";
import { takeCheckpoint } from "../checkpoint/take.js";
import type { Config } from "../contract/config.js";
import { addition } from "../contract/revise.js";
import { withEitherRight } from "../contract/rights.js";
import type { Terms } from "../contract/terms.js";
import { sha256 } from "../evidence/chain.js";
import { publishable, publishableArguments } from "../evidence/privacy.js";
import { type Ancestry, ancestryOf, forkFromAnyBranch } from "../git/bases.js";
import { currentBranch } from "../git/branch.js";
import type { Change } from "../git/objects.js";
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
  const { snapshot, status, branch, fork, earlier, addedOrRemoved } = how.start ?? readStart(project);
  const id = taskId(publishable(proposal.terms.title, project.places));
  const base = fork ?? snapshot.head;
  const task: Task = {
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
  const before = earlier();
  const isPlan = ({ path }: Change): boolean => path === proposal.terms.planFile?.path;
  addApproval(project, task, proposal, how.via, how.adopt && !before.every(isPlan));

  // The plan's own file was written before its approval, and may be committed with the work.
  const adopted = how.adopt ? before : before.filter(isPlan);
  if (adopted.length > 0) addReceipt(task, { type: "external", changes: kindsOf(adopted) });
  const taken = new Set(adopted.map(({ path }) => path));
  task.uncommitted = snapshot.dirty.flatMap(({ path, head, now }) =>
    head === now || taken.has(path) ? [] : [[path, head]],
  );
  const context = { root: project.root, task, config };
  watchIgnored(context, status.ignored, () => false);
  recordChanges(context, adopted);
  takeCheckpoint(project, id, { status, snapshot, base, own: before, adopted, contract: proposal.terms.contract });
  createTask(project, task);
  pruneCheckpoints(project);
  return task;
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
    const plan = "The same terms, with a new key to seal what came after the last one was destroyed.\n";
    addApproval(
      project,
      task,
      { plan, terms: latestTerms(task), added: addition(latestTerms(task), []), sources: [], warnings: [] },
      via,
      false,
    );
  }).task;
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
  task.revisions.push({ seq: task.logs.receipts.count, terms, signedBy: [] });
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
