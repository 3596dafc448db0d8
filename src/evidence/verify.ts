/** The verifier of one segment. It needs no other, and does not ask whom to trust. */
import type { DriftEvent } from "../drift/events.js";
import type { Spend } from "./allowance.js";
import type { Approvals, Revision } from "./approvals.js";
import { canonical, sha256 } from "./chain.js";
import { FORMAT_VERSION, type TaskState } from "./format.js";
import { BrokenEvidence, type Line, readChain } from "./read-chain.js";
import {
  type Calls,
  callsSchema,
  type CheckClaim,
  checkSchema,
  driftSchema,
  headerSchema,
  planSchema,
  type SealedFile,
  sealSchema,
  signaturesSchema,
} from "./schema.js";
import { isSignedBy } from "./sshsig.js";

/** A piece of a task's evidence whose chain, seal and signatures were found good. */
export type Segment = {
  /** The files that hold it. */
  paths: string[];
  /** The path of the segment before it. */
  follows: string | undefined;
  revisions: [Revision, ...Revision[]];
  /** The texts of plans, by their hashes. */
  plans: Map<string, string>;
  calls: Calls[];
  /** Those that made any call, since format 1 keeps only some in `calls`. */
  hosts: Set<string>;
  drift: DriftEvent[];
  claims: CheckClaim[];
  at: string;
  state: TaskState;
  files: SealedFile[];
};

export const segmentName = (bytes: Uint8Array): string => `${sha256(bytes)}.jsonl`;

/** A segment of which all but the seal's signature is checked. That is the dearest check, and `checkSeal` makes it. */
export type Unsealed = { segment: Segment; checkSeal(): void };

/** `path` ends in the task's id and the segment's name. Throws `BrokenEvidence`. */
export function readSegment(path: string, bytes: Buffer, approvals: Approvals, spend: Spend): Unsealed {
  const [name, task] = path.split("/").reverse();
  const { first, last, linesOf } = sorted(readChain(path, bytes, FORMAT_VERSION, spend));
  if (!first || !last) throw new BrokenEvidence(path, 1, "the file is empty.");
  const header = first.as(headerSchema);
  if (header.task !== task) throw first.broken("the segment was made for another task.");
  if (last.value.type !== "seal") throw last.broken("the last line is no seal: it was added, or the seal was cut off.");

  const revisions = readRevisions(first, linesOf("approval"), approvals);
  const { signature, ...seal } = last.as(sealSchema);
  checkEntries(last, seal.files);
  const checkSeal = (): void => checkSealLine(last, signature, revisions.at(-1));
  if (name !== segmentName(bytes)) {
    checkSeal();
    throw first.broken("the file's name is not the hash of its content.");
  }

  const plans = linesOf("plan").map((line) => line.as(planSchema).text);
  const calls = linesOf("calls").map((line) => line.as(callsSchema));
  const segment = {
    ...seal,
    paths: [path],
    follows: header.follows === null ? undefined : path.slice(0, -name.length) + header.follows,
    revisions,
    plans: new Map(plans.map((text) => [sha256(text), text])),
    calls,
    hosts: new Set(calls.map(({ host }) => host)),
    drift: linesOf("drift").map((line) => line.as(driftSchema)),
    claims: linesOf("check").map((line) => line.as(checkSchema)),
  };
  return { segment, checkSeal };
}

/** A later release may add kinds of line that change no verdict. They are not kept. */
function sorted(chain: Iterable<Line>): { first?: Line; last?: Line; linesOf(type: string): Line[] } {
  const byType = new Map<unknown, Line[]>(["approval", "plan", "calls", "drift", "check"].map((type) => [type, []]));
  const ends: { first?: Line; last?: Line } = {};
  for (const line of chain) {
    byType.get(line.value.type)?.push(line);
    ends.first ??= line;
    ends.last = line;
  }
  return { ...ends, linesOf: (type) => byType.get(type) ?? [] };
}

function readRevisions(header: Line, lines: readonly Line[], approvals: Approvals): Segment["revisions"] {
  let previous = -1;
  const [first, ...amendments] = lines.map((line) => {
    const revision = approvals.read(line, line.value.approval);
    if (revision.seq <= previous) throw line.broken("the approvals are out of order.");
    previous = revision.seq;
    for (const signature of line.as(signaturesSchema).signatures) approvals.addSignature(line, revision, signature);
    return revision;
  });
  if (first?.seq !== 0) throw (lines[0] ?? header).broken("the segment lacks the task's first approval.");
  return [first, ...amendments];
}

// A writer needs two. Accounting walks all of a file's entries many times.
const MAX_ENTRIES = 4;

export function checkEntries(line: Line, files: readonly SealedFile[]): void {
  const counts = new Map<string, number>();
  for (const { path } of files) {
    const count = (counts.get(path) ?? 0) + 1;
    if (count > MAX_ENTRIES) throw line.broken(`the seal has over ${MAX_ENTRIES} entries for one path.`);
    counts.set(path, count);
  }
}

/** The seal's line holds the hash of the one before, so its signature covers them all. */
export function checkSealLine(line: Line, signature: string, approval: Revision | undefined): void {
  line.spend("signatures");
  if (!isSignedBy(approval?.taskKey ?? "", canonical({ ...line.value, signature: undefined }), signature)) {
    throw line.broken("the seal is not what the approved task key signed.");
  }
}
