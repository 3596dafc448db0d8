/** What several segments of one task say together. */
import type { Revision } from "./approvals.js";
import type { TaskState } from "./format.js";
import { byAge } from "./task-files.js";
import type { Segment } from "./verify.js";

/** Each approval once, in order, with all its signatures, and with its plan if one of `plansFrom` has that. */
export function revisionsIn(segments: readonly Segment[], plansFrom: readonly Segment[] = segments): Revision[] {
  const plans = new Map(plansFrom.flatMap((segment) => [...segment.plans]));
  const joined = new Map<string, Revision>();
  for (const revision of segments.flatMap(({ revisions }) => revisions)) {
    const earlier = joined.get(revision.text)?.signatures ?? [];
    const added = revision.signatures.filter(({ key }) => earlier.every((signed) => signed.key !== key));
    const plan = revision.plan ?? plans.get(revision.planHash);
    joined.set(revision.text, { ...revision, plan, signatures: [...earlier, ...added] });
  }
  // Copies of a task on two branches can each be amended, so `seq` alone does not settle the order.
  return [...joined.values()].sort((a, b) => a.seq - b.seq || (a.at + a.text < b.at + b.text ? -1 : 1));
}

/** A revocation is final. Otherwise the latest word counts. */
export function stateIn(segments: readonly Segment[]): TaskState | undefined {
  return segments.some(({ state }) => state === "revoked") ? "revoked" : segments.toSorted(byAge).at(-1)?.state;
}
