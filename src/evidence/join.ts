/** What several segments of one task say together. */
import type { Revision } from "./approvals.js";
import type { TaskState } from "./format.js";
import type { UserSignature } from "./signers.js";
import { byAge } from "./task-files.js";
import type { Segment } from "./verify.js";

/** Each approval once, in order, with all its signatures, and with its plan if one of `plansFrom` has that. */
export function revisionsIn(segments: readonly Segment[], plansFrom: readonly Segment[] = segments): Revision[] {
  const plans = new Map(plansFrom.flatMap((segment) => [...segment.plans]));
  const joined = new Map<string, Omit<Revision, "signatures"> & { signatures: Map<string, UserSignature> }>();
  for (const revision of segments.flatMap(({ revisions }) => revisions)) {
    const signatures = joined.get(revision.id)?.signatures ?? new Map<string, UserSignature>();
    for (const signed of revision.signatures) if (!signatures.has(signed.key)) signatures.set(signed.key, signed);
    const plan = revision.plan ?? plans.get(revision.planHash);
    joined.set(revision.id, { ...revision, plan, signatures });
  }
  // Copies of a task on two branches can each be amended, so `seq` alone does not settle the order.
  return Array.from(joined.values(), (each) => ({ ...each, signatures: [...each.signatures.values()] })).sort(
    (a, b) => a.seq - b.seq || ((a.at === b.at ? a.text < b.text : a.at < b.at) ? -1 : 1),
  );
}

/** A revocation is final. Otherwise the latest word counts. */
export function stateIn(segments: readonly Pick<Segment, "state" | "at" | "paths">[]): TaskState | undefined {
  return segments.some(({ state }) => state === "revoked") ? "revoked" : segments.toSorted(byAge).at(-1)?.state;
}
