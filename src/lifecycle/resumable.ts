/** The task in a branch's evidence that `resume` would take over, and which of its approvals. Nothing here changes anything. */
import type { HeldTask } from "../audit/collect.js";
import { basePolicy } from "../audit/organisation.js";
import { SIGNERS_FILE } from "../contract/layout.js";
import { isAddition } from "../contract/revise.js";
import type { Terms } from "../contract/terms.js";
import type { Revision } from "../evidence/approvals.js";
import { isWithdrawn, stateName } from "../evidence/format.js";
import { createAdmission } from "../evidence/signers.js";
import { policyClone } from "../git/policy-clone.js";
import { everHeld } from "../git/history.js";
import { askGit } from "../git/run.js";
import { readLedger } from "../state/ledger.js";
import type { Project } from "../state/project.js";
import { hasTask } from "../state/store.js";
import type { Task } from "../state/task-schema.js";
import { approvedId } from "../state/task.js";
import { TaskfenceError } from "../system/error.js";
import { evidenceOfBranch, latestOf } from "./absence.js";

/** `carried` are the approvals to be signed, and `refused` the amendments that nobody of standing gave. */
export type Resumable = {
  held: HeldTask;
  others: HeldTask[];
  carried: Revision[];
  refused: Revision[];
  /** It is open here, and knows all of `carried`. */
  isRunning: boolean;
  isTrusted(revision: Revision): boolean;
};

/** `earlier` are the tasks that CI fails for their signer. `running` is the branch's open task, if it has one. */
export function findResumable(
  project: Project,
  running: Task | undefined,
): { earlier: Resumable[]; latest: Resumable } {
  const evidence = evidenceOfBranch(project);
  const { base, broken, tasks } = evidence;
  if (base === undefined) {
    throw new TaskfenceError(
      "no-base",
      "It is not known where this branch leaves its base.",
      askGit(project.root, ["rev-parse", "--is-shallow-repository"]) === "true"
        ? "Fetch the history: `git remote set-branches origin '*' && git fetch --unshallow`."
        : "Fetch the base, or name it with `git config taskfence.base <branch>`.",
    );
  }
  if (broken[0]) throw new TaskfenceError("evidence-tampered", broken[0].message, broken[0].remedy);
  const last = latestOf(evidence);
  if (!last) {
    throw new TaskfenceError(
      "no-task",
      "This branch's commits hold no task.",
      "Run `taskfence approve --adopt <plan>`.",
    );
  }
  if (running && approvedId(running.id) !== last.id) {
    throw new TaskfenceError("usage", `Task ${running.id} is open on this branch.`, "Run `taskfence complete` first.");
  }

  const { signers, organisation } = basePolicy(project.root, base);
  const keeper = (organisation?.hasSigners && policyClone(project.root)) || { folder: project.root, commit: base };
  const admit = createAdmission(signers ?? []);
  const isTrusted = ({ signatures }: Revision): boolean =>
    signatures.some((signed) => admit(signed).name !== undefined);
  const isAbandoned = (task: HeldTask): boolean =>
    signers !== undefined && !task.isOnBase && !isWithdrawn(task) && !task.revisions.every(isTrusted);
  // A completed task is taken up again only where CI may fail it: for its signer, or after its own author's rebase.
  const isClosed = isWithdrawn(last) || (last.state === "completed" && !hasTask(project, last.id));
  const held = isClosed ? tasks.findLast(isAbandoned) : last;
  if (!held) {
    throw new TaskfenceError(
      "task-closed",
      `Task ${last.id} is ${stateName(last.state)}.`,
      "Start a new one with `taskfence approve --adopt <plan>`.",
    );
  }

  const wasListed = (revision: Revision): boolean =>
    isTrusted(revision) ||
    revision.signatures.some(({ key }) => everHeld(keeper.folder, keeper.commit, SIGNERS_FILE, key));

  const resumableOf = (task: HeldTask): Resumable => {
    const [first] = task.revisions;
    const local = running && task === held ? readLedger(project, running).revisions : [];
    const isSame =
      (one: Revision) =>
      (other: Revision): boolean =>
        one.text === other.text;
    const isByFirst = ({ signatures }: Revision): boolean =>
      signatures[0]?.key === first.signatures[0]?.key && !wasListed(first);
    // Anyone who can push can add an amendment, and must not have it signed along with the rest.
    const isSound = (each: Revision): boolean =>
      each === first ||
      addsNothing(each.terms) ||
      local.some(isSame(each)) ||
      wasListed(each) ||
      isByFirst(each) ||
      (signers === undefined && each.signatures.length > 0);
    const sound = task.revisions.filter(isSound);
    const unpublished = local.filter((each) => !task.revisions.some(isSame(each)));
    return {
      held: task,
      others: tasks.filter((each) => each !== task),
      carried: [...sound, ...unpublished].sort((a, b) => a.seq - b.seq),
      refused: task.revisions.filter((each) => !sound.includes(each)),
      isRunning: local.length > 0 && sound.length + unpublished.length <= (running?.revisions.length ?? 0),
      isTrusted,
    };
  };
  const earlier = tasks.filter((task) => task !== held && isAbandoned(task));
  return { earlier: earlier.map(resumableOf), latest: resumableOf(held) };
}

/** As when someone else has resumed the task. */
const addsNothing = (terms: Terms): boolean =>
  isAddition(terms) && terms.contract.write.length === 0 && !terms.planFile && !terms.eitherRight;
