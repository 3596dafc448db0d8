/** Keeps a task within what the audit reads, so that nobody signs what CI could not open. */
import { TaskfenceError } from "../system/error.js";
import { createAllowance } from "./allowance.js";
import { type Revision, spendOnTerms } from "./approvals.js";
import { checkReadable, shapeOf } from "./line-shape.js";

type Approved = Pick<Revision, "terms" | "plan">;

// The rest is for the task's work, for the approvals that its segments repeat, and for other tasks.
const SHARE = 0.8;
// Each may be signed by a few keys that only ssh-keygen can check.
const MAX_REVISIONS = 500;
const REMEDY = "Approve a new task, with a shorter plan if need be.";

/** Throws unless a task that has the `earlier` revisions can take the `next` one too. */
export function checkApprovable(earlier: readonly Approved[], next: Approved): void {
  if (earlier.length >= MAX_REVISIONS) {
    throw new TaskfenceError(
      "too-large",
      `The task is at the limit of ${MAX_REVISIONS} approvals and amendments.`,
      REMEDY,
    );
  }
  checkReadable(JSON.stringify(next), "The plan", REMEDY);
  const spend = createAllowance(SHARE, "The task", REMEDY);
  for (const { terms, plan = "" } of [...earlier, next]) {
    const shape = shapeOf(JSON.stringify(terms));
    spendOnTerms(terms, spend);
    spend("planBytes", JSON.stringify(plan).length);
    if (typeof shape === "string") continue;
    spend("values", shape.values);
    spend("longStrings", shape.longStrings);
  }
}
