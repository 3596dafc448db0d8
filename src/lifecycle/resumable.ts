/** The task in a branch's evidence that `resume` would take over, and which of its approvals. Nothing here changes anything. */
import type { HeldTask } from "../audit/collect.js";
import { readPolicy } from "../audit/policy.js";
import { SIGNERS_FILE } from "../contract/layout.js";
import type { Revision } from "../evidence/approvals.js";
import { isWithdrawn } from "../evidence/format.js";
import { createTrust } from "../evidence/signers.js";
import { everHeld } from "../git/history.js";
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
  isTrusted(revision: Revision): boolean;
};

/** `running` is the task's open record on this branch, if it has one. */
export function findResumable(project: Project, running: Task | undefined): Resumable {
  const evidence = evidenceOfBranch(project);
  const { base, broken, tasks } = evidence;
  if (base === undefined) {
    throw new TaskfenceError(
      "no-base",
      "It is not known where this branch leaves its base.",
      "Name the base with `git config taskfence.base <branch>`.",
    );
  }
  if (broken[0]) throw new TaskfenceError("evidence-tampered", broken[0].message, broken[0].remedy);
  const held = latestOf(evidence);
  if (!held) {
    throw new TaskfenceError(
      "no-task",
      "This branch's commits hold no task.",
      "Run `taskfence approve --adopt <plan>`.",
    );
  }
  if (running && approvedId(running.id) !== held.id) {
    throw new TaskfenceError("usage", `Task ${running.id} is open on this branch.`, "Run `taskfence complete` first.");
  }

  const { signers } = readPolicy(project.root, base, "On the base branch");
  const trust = createTrust(signers ?? []);
  const isTrusted = ({ signatures }: Revision): boolean => signatures.some((signed) => trust(signed) !== undefined);
  // A completed task is taken up again only where CI may fail it: for its signer, or after its own author's rebase.
  const isWanting = (signers !== undefined && !held.revisions.every(isTrusted)) || hasTask(project, held.id);
  if (isWithdrawn(held) || (held.state === "completed" && !isWanting)) {
    throw new TaskfenceError(
      "task-closed",
      `Task ${held.id} is ${held.state.replace("_", " ")}.`,
      "Start a new one with `taskfence approve --adopt <plan>`.",
    );
  }

  // Anyone who can push can add an amendment, and must not have it signed along with the rest.
  const [first] = held.revisions;
  const wasListed = (revision: Revision): boolean =>
    isTrusted(revision) || revision.signatures.some(({ key }) => everHeld(project.root, base, SIGNERS_FILE, key));
  const firstKey = first.signatures[0]?.key;
  const isByFirst = ({ signatures }: Revision): boolean => signatures[0]?.key === firstKey && !wasListed(first);
  const local = running ? readLedger(project, running).revisions : [];
  const isOwn = ({ text }: Revision): boolean => local.some((each) => each.text === text);
  const unpublished = local.filter(({ text }) => held.revisions.every((each) => each.text !== text));
  const carried = held.revisions.filter(
    (each) =>
      each === first ||
      isOwn(each) ||
      wasListed(each) ||
      isByFirst(each) ||
      (signers === undefined && each.signatures.length > 0),
  );
  return {
    held,
    others: tasks.filter((task) => task !== held),
    carried: [...carried, ...unpublished].sort((a, b) => a.seq - b.seq),
    refused: held.revisions.filter((each) => !carried.includes(each)),
    isTrusted,
  };
}
