/** A task's live ledger: its three logs in the state folder, from which its segments are made. */
import { fromSigned, type SignedTerms } from "../contract/written.js";
import type { DriftEvent } from "../drift/events.js";
import { approvalsOf, type Revision } from "../evidence/approvals.js";
import { canonical } from "../evidence/chain.js";
import { sealLineSchema } from "../evidence/format-1.js";
import { FORMAT_VERSION } from "../evidence/format.js";
import { BrokenEvidence, type Line, orBroken, readChain } from "../evidence/read-chain.js";
import { driftSchema } from "../evidence/schema.js";
import { attempt } from "../system/attempt.js";
import type { Project } from "./project.js";
import { type Receipt, receiptSchema, type Summary } from "./receipts.js";
import { damagedState, readLog, taskFolder } from "./store.js";
import { approvedId, type LogName, STATE_FORMAT, type Task } from "./task.js";

export type Ledger = {
  revisions: Revision[];
  receipts: Receipt[];
  drift: DriftEvent[];
  /** The segments that this ledger has written, by path. */
  segments: Map<string, Summary>;
  /** The lines that each of its seals in format 1 covered, by the time of the last of them. */
  oldSeals: Map<string, Summary["covers"]>;
};

/** Checks the logs against themselves, and against the length and last hash in the task's state. */
export function readLedger(project: Project, task: Task): Ledger {
  const ledger = orBroken(() => read(project, task));
  if (ledger instanceof BrokenEvidence) throw damagedState(project, ledger.message, ledger);
  return ledger;
}

export function* linesOf(project: Project, task: Task, log: LogName): Generator<Line> {
  const file = `${taskFolder(project, task.id)}/${log}.jsonl`;
  let last: Line | undefined;
  for (last of readChain(file, readLog(project, task, log), STATE_FORMAT)) yield last;
  if ((last?.hash ?? null) !== task.logs[log].hash) {
    throw new BrokenEvidence(file, (last?.seq ?? 0) + 1, "the file does not end as the task's state records.");
  }
}

const asSigned = ({ seqShift = 0 }: Task, line: object, seq: number): object => ({
  ...line,
  v: FORMAT_VERSION,
  seq: seq + seqShift,
  plan: undefined,
  prev: undefined,
});

// In any string, the quotes would be escaped.
const APPROVAL = '"type":"approval"';

function approvalLines(log: Buffer): Record<string, unknown>[] {
  const lines = [];
  for (let at = log.indexOf(APPROVAL), end = 0; at >= 0; at = log.indexOf(APPROVAL, end)) {
    end = log.indexOf("\n", at);
    lines.push(JSON.parse(log.toString("utf8", log.lastIndexOf("\n", at) + 1, end)) as Record<string, unknown>);
  }
  return lines;
}

/** The approval that this process has just added to `task`. It is taken from memory, where nobody else can write. */
export function freshApproval(task: Task): Pick<Revision, "seq" | "text"> {
  const line = approvalLines(Buffer.from(task.logs.receipts.tail)).at(-1);
  if (line?.type !== "approval") throw new Error(`Task ${task.id} has no fresh approval.`);
  const seq = Number(line.seq);
  return { seq: seq + (task.seqShift ?? 0), text: canonical(asSigned(task, line, seq)) };
}

/** What each approval published. The rest of the ledger is not read, so this stays quick in a long task. */
export function readPublished(project: Project, task: Task): Pick<Revision, "terms" | "plan">[] {
  const published = attempt(() =>
    approvalLines(readLog(project, task, "receipts")).flatMap((line) => {
      const receipt = line as Receipt;
      const all = receipt.type === "resumed" ? receipt.approvals : [{ approval: receipt, plan: String(line.plan) }];
      return all.map(({ approval, plan }) => ({ terms: fromSigned((approval as { terms: SignedTerms }).terms), plan }));
    }),
  );
  // The full reading names the damage.
  return published ?? readLedger(project, task).revisions;
}

function read(project: Project, task: Task): Ledger {
  const approvals = approvalsOf(approvedId(task.id));
  const drift = Array.from(linesOf(project, task, "drift"), (line) => line.as(driftSchema));
  const ledger: Ledger = { revisions: [], receipts: [], drift, segments: new Map(), oldSeals: new Map() };
  for (const line of linesOf(project, task, "receipts")) {
    const receipt = line.as(receiptSchema);
    ledger.receipts.push(receipt);
    if (receipt.type === "sealed" && receipt.segment) ledger.segments.set(receipt.segment.path, receipt.segment);
    if (receipt.type === "continued") ledger.segments.clear();
    for (const { approval, signatures, plan } of receipt.type === "resumed" ? receipt.approvals : []) {
      const revision = approvals.read(line, approval);
      for (const signature of signatures) approvals.addSignature(line, revision, signature);
      ledger.revisions.push({ ...revision, plan });
    }
    if (receipt.type !== "approval") continue;
    const signed = receipt.planHash ? asSigned(task, line.value, line.seq) : line.value;
    ledger.revisions.push({ ...approvals.read(line, signed), plan: receipt.plan });
  }
  for (const line of linesOf(project, task, "seals")) {
    const entry = line.as(sealLineSchema);
    if (entry.type === "signature") {
      const revision = ledger.revisions.find(({ seq }) => seq === entry.approval);
      if (!revision) throw line.broken("the signature is for an approval that the ledger does not hold.");
      approvals.addSignature(line, revision, entry.signature);
      continue;
    }
    const at = ledger.receipts[entry.receipts.count - 1]?.at ?? "";
    ledger.oldSeals.set(at, { receipts: [[0, entry.receipts.count]], drift: [[0, entry.drift.count]] });
  }
  return ledger;
}
