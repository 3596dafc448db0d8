import { randomBytes } from "node:crypto";
import { linked } from "../evidence/chain.js";
import { readChain } from "../evidence/read-chain.js";
import { sealLineSchema } from "../evidence/schema.js";
import { loadTaskKey, saveTaskKey } from "../state/keys.js";
import type { Project } from "../state/project.js";
import { readLogs } from "../state/store.js";
import { addReceipt, appendLine, approvedId, EMPTY_LOG, type Task } from "../state/task.js";

/**
 * A copy of `task` under a new evidence folder, to be saved in the project `to`. It has the same receipts, so that the
 * user's signatures still hold, and no seals or drift yet.
 */
export function continuation(from: Project, task: Task, to: Project, changes: Partial<Task>): Task {
  const logs = readLogs(from, task);
  const next: Task = {
    ...structuredClone({ ...task, ...changes }),
    id: `${approvedId(task.id)}.${randomBytes(3).toString("hex")}`,
    logs: { receipts: { ...task.logs.receipts, tail: logs.receipts.toString() }, drift: EMPTY_LOG, seals: EMPTY_LOG },
  };
  for (const line of readChain("seals.jsonl", logs.seals)) {
    const entry = line.as(sealLineSchema);
    if (entry.type === "signature") appendLine(next, "seals", linked(next.logs.seals, entry));
  }
  addReceipt(next, { type: "continued" });
  const key = loadTaskKey(from, task);
  if (key) saveTaskKey(to, next.id, key);
  return next;
}
