/** Why a file that only an amendment allows was asked for. The words may be an agent's. */
import type { AuditedTask } from "../audit/types.js";
import { matcher } from "../contract/selector.js";
import { grantedBy, type Terms } from "../contract/terms.js";
import { readContract } from "../contract/written.js";

/** Of the revisions that give a reason, the first that names the path counts, and else one with a wildcard for it. */
export function createReasons(
  revisions: readonly Pick<Terms, "contract" | "reason">[],
): (path: string) => string | undefined {
  const reasons = new Map(
    revisions
      .toReversed()
      .flatMap(({ reason, contract }) => (reason ? grantedBy(contract).map((each) => [each, reason] as const) : [])),
  );
  const wildcards = [...reasons]
    .filter(([each]) => each.includes("*"))
    .map(([each, reason]) => ({ reason, covers: matcher([each]) }));
  return (path) => reasons.get(path) ?? wildcards.find(({ covers }) => covers(path))?.reason;
}

/** The login whose comment names a path. */
export function createCommenters(tasks: readonly AuditedTask[]): (path: string) => string | undefined {
  const comments = tasks
    .filter(({ source }) => source === "comment")
    .flatMap(({ signer, revisions }) =>
      revisions.map(({ contract }) => ({ signer, covers: matcher(grantedBy(readContract(contract).contract)) })),
    );
  return (path) => comments.find(({ covers }) => covers(path))?.signer.principal;
}

export function lateNote(reason: string | undefined): string {
  return reason === undefined ? "No reason was given." : `Reason given: “${reason}”`;
}
