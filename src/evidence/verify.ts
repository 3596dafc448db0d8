import { selectorProblem } from "../contract/selector.js";
import type { Terms } from "../contract/terms.js";
import type { DriftEvent } from "../drift/events.js";
import { counted } from "../system/progress.js";
import { canonical } from "./chain.js";
import { FOLDER_NAME, type LogName, type Logs, type TaskState } from "./format.js";
import { BrokenEvidence, type Line, readChain } from "./read-chain.js";
import {
  type Approval,
  type CallReceipt,
  driftSchema,
  type Extent,
  RECEIPT_TYPES,
  receiptSchema,
  type Seal,
  sealLineSchema,
} from "./schema.js";
import type { UserSignature } from "./signers.js";
import { checkSignature } from "./ssh-keygen.js";
import { ed25519Fingerprint, isSignedBy, signingKeyOf } from "./sshsig.js";

// Each costs a run of ssh-keygen.
const MAX_SIGNATURES = 1000;

export type Revision = Approval & { seq: number; text: string; signatures: UserSignature[] };

/** A task's evidence, after every chain, seal and signature in it was found good. Whom to trust is not yet asked. */
export type Evidence = {
  /** The name of the folder. */
  id: string;
  revisions: [Revision, ...Revision[]];
  state: TaskState;
  /** The calls that were blocked or ran something unapproved. Those of a long task that went well are not kept. */
  notableCalls: (CallReceipt & { seq: number })[];
  drift: DriftEvent[];
  seals: (Seal & { seq: number })[];
  /** The last line of seals.jsonl, if it is a signature. No later line vouches for it. */
  lastSignature: UserSignature | undefined;
  extents: Record<LogName, Extent>;
};

type Receipts = Pick<Evidence, "revisions" | "state" | "notableCalls"> & { hashes: string[] };

/**
 * `folder` is how messages name the place of the logs, and ends in the task's folder name. Throws `BrokenEvidence`.
 * A live ledger may run on past its last seal: for that one, pass `sealed: false`.
 */
export function verifyEvidence(folder: string, logs: Logs, { sealed } = { sealed: true }): Evidence {
  const id = folder.slice(folder.lastIndexOf("/") + 1);
  const file = (log: LogName): string => `${folder}/${log}.jsonl`;
  const { hashes, ...receipts } = readReceipts(file("receipts"), logs.receipts, id);

  const drift: DriftEvent[] = [];
  const chains = { receipts: hashes, drift: [] as string[], seals: [] as string[] };
  for (const line of readChain(file("drift"), logs.drift)) {
    drift.push(line.as(driftSchema));
    chains.drift.push(line.hash);
  }

  const seals: Evidence["seals"] = [];
  let signatures = 0;
  let lastSignature: UserSignature | undefined;
  for (const line of readChain(file("seals"), logs.seals)) {
    chains.seals.push(line.hash);
    const entry = line.as(sealLineSchema);
    if (entry.type === "signature") {
      if (++signatures > MAX_SIGNATURES) throw line.broken(`a task may hold at most ${MAX_SIGNATURES} signatures.`);
      const signed = receipts.revisions.find(({ seq }) => seq === entry.approval);
      lastSignature = addSignature(line, entry.signature, signed);
      continue;
    }
    lastSignature = undefined;
    checkSealSignature(line, entry, receipts.revisions);
    if (entry.task !== id) throw line.broken("the seal was made for another task's folder.");
    if (entry.receipts.count <= (seals.at(-1)?.receipts.count ?? 0)) throw line.broken("the seal adds no receipt.");
    checkCovers(file("receipts"), chains.receipts, entry.receipts);
    checkCovers(file("drift"), chains.drift, entry.drift);
    seals.push({ ...entry, seq: line.seq });
  }

  const last = seals.at(-1);
  if (sealed && !last) throw new BrokenEvidence(file("seals"), 1, "the file holds no seal.");
  for (const log of sealed && last ? (["receipts", "drift"] as const) : []) {
    const covered = last?.[log].count ?? 0;
    if (covered < chains[log].length) {
      throw new BrokenEvidence(
        file(log),
        covered + 1,
        "no seal covers this line: it was added, or a seal was cut off.",
      );
    }
  }
  const extent = (log: LogName): Extent => ({ count: chains[log].length, hash: chains[log].at(-1) ?? null });
  return {
    id,
    ...receipts,
    drift,
    seals,
    lastSignature,
    extents: { receipts: extent("receipts"), drift: extent("drift"), seals: extent("seals") },
  };
}

function readReceipts(file: string, bytes: Buffer, id: string): Receipts {
  const hashes: string[] = [];
  const revisions: Revision[] = [];
  let notableCalls: Receipts["notableCalls"] = [];
  let state: TaskState = "active";
  for (const line of counted("Checking receipts", readChain(file, bytes))) {
    hashes.push(line.hash);
    // A later release may add kinds of receipt that change no verdict.
    if (typeof line.value.type === "string" && !RECEIPT_TYPES.includes(line.value.type)) continue;
    const receipt = line.as(receiptSchema);
    if (receipt.type === "approval") {
      if (receipt.task !== FOLDER_NAME.exec(id)?.[1]) throw line.broken("the approval is for another task.");
      if (selectorsOf(receipt.terms).some(selectorProblem))
        throw line.broken("the approval holds an invalid selector.");
      revisions.push({ ...receipt, seq: line.seq, text: line.text, signatures: [] });
    } else if (receipt.type === "state") {
      if (state === "revoked") throw line.broken("the task changes state after it was revoked.");
      state = receipt.state;
    } else if (receipt.type === "continued") {
      notableCalls = [];
    } else if (receipt.type === "call" && isNotable(receipt)) {
      notableCalls.push({ ...receipt, seq: line.seq });
    }
  }
  const [first, ...amendments] = revisions;
  if (first?.seq !== 0) throw new BrokenEvidence(file, 1, "the chain does not start with an approval.");
  return { hashes, revisions: [first, ...amendments], state, notableCalls };
}

function isNotable({ outcome, commands }: CallReceipt): boolean {
  return outcome === "blocked" || (commands ?? []).some(({ standing }) => standing === "unapproved");
}

function selectorsOf({ contract, leaveAlone, steps }: Terms): string[] {
  const stepFiles = steps.flatMap((step) => step.files);
  return [contract.write, contract.create, contract.delete, contract.protected, leaveAlone, stepFiles].flat();
}

function addSignature(line: Line, signature: string, revision: Revision | undefined): UserSignature {
  if (!revision) throw line.broken("the signature is for an approval that the chain does not hold.");
  const key = signingKeyOf(signature);
  if (revision.signatures.some((other) => other.key === key)) throw line.broken("this key has already signed.");
  const fingerprint =
    key === undefined
      ? undefined
      : (ed25519Fingerprint(key, revision.text, signature) ?? checkSignature(revision.text, signature));
  if (key === undefined || fingerprint === undefined) {
    throw line.broken(`the signature does not fit the approval on line ${revision.seq + 1} of receipts.jsonl.`);
  }
  const signed = { message: revision.text, signature, key, fingerprint };
  revision.signatures.push(signed);
  return signed;
}

function checkSealSignature(line: Line, seal: Seal, revisions: readonly Revision[]): void {
  const taskKey = revisions.findLast(({ seq }) => seq < seal.receipts.count)?.taskKey ?? "";
  if (!isSignedBy(taskKey, canonical({ ...line.value, signature: undefined }), seal.signature)) {
    throw line.broken("the seal is not what the approved task key signed.");
  }
}

function checkCovers(file: string, hashes: readonly string[], { count, hash }: Extent): void {
  if (count > hashes.length) {
    throw new BrokenEvidence(file, hashes.length + 1, `the file ends here, but a seal covers ${count} lines.`);
  }
  if ((hashes[count - 1] ?? null) !== hash) {
    throw new BrokenEvidence(file, count, "this line, or one before it, is not what was sealed.");
  }
}
