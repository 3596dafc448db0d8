import { approvalsOf } from "../../evidence/approvals.js";
import { readSegments } from "../../evidence/task-files.js";
import { requireTask } from "../../lifecycle/current.js";
import { filesOnDisk, readOnDisk } from "../../seal/held.js";
import { linesOf, readLedger } from "../../state/ledger.js";
import { openProject, type Project } from "../../state/project.js";
import { type Receipt, receiptSchema } from "../../state/receipts.js";
import { approvedId, type Task } from "../../state/task.js";
import { TaskfenceError } from "../../system/error.js";
import { count, someOf } from "../../system/text.js";
import { answer, type Common, EXIT } from "../terminal.js";

export function listCommand(options: Common & { limit?: number }): void {
  const project = openProject(options.root);
  const task = requireTask(project);
  const chain = [...linesOf(project, task, "receipts")];
  const shown = chain.slice(-(options.limit ?? Infinity));
  answer(
    options,
    shown.map(({ value, hash }) => ({ ...value, hash })),
    shown.map((line) => {
      const receipt = line.as(receiptSchema);
      return `${String(line.seq).padStart(4)}  ${receipt.at.slice(0, 19)}Z  ${receipt.type.padEnd(9)} ${summary(receipt)}`.trimEnd();
    }),
  );
}

function summary(receipt: Receipt): string {
  const changes = "changes" in receipt ? (receipt.changes ?? []).map(({ change, path }) => `${change} ${path}`) : [];
  switch (receipt.type) {
    case "approval":
      return receipt.terms.title;
    case "state":
      return [receipt.state, receipt.reason].filter(Boolean).join(": ");
    case "call": {
      const programs = (receipt.commands ?? []).map(({ program }) => program);
      const call = [receipt.host, receipt.tool, receipt.call, receipt.outcome].filter(Boolean).join(" ");
      return [call, someOf([...programs, ...changes])].filter(Boolean).join(": ");
    }
    default:
      return someOf(changes);
  }
}

export function verifyReceiptsCommand(options: Common): void {
  const project = openProject(options.root);
  const task = requireTask(project);
  const about = { task: { id: task.id } };
  const fault = faultIn(project, task);
  if (fault) {
    answer(options, { valid: false, ...about, message: fault.message, remedy: fault.remedy }, [
      fault.message,
      fault.remedy,
    ]);
    process.exitCode = EXIT.failedCheck;
    return;
  }
  const receipts = task.logs.receipts.count;
  answer(options, { valid: true, ...about, receipts }, [
    `The chain of task ${task.id} holds: ${count(receipts, "receipt")}.`,
  ]);
}

/** Checks the live ledger, and then the exported copy if there is one. That may be older than the ledger. */
function faultIn(project: Project, task: Task): TaskfenceError | undefined {
  const { root } = project;
  try {
    readLedger(project, task);
    const read = (path: string): Buffer | undefined => readOnDisk(root, path);
    return readSegments(filesOnDisk(root, task), read, approvalsOf(approvedId(task.id))).broken[0]?.fault;
  } catch (error) {
    if (error instanceof TaskfenceError && error.code === "damaged-state") return error;
    throw error;
  }
}
