import { LOGS } from "../evidence/format.js";
import { BrokenEvidence } from "../evidence/read-chain.js";
import { type Evidence, verifyEvidence } from "../evidence/verify.js";
import type { Project } from "./project.js";
import { damagedState, readLogs, taskFolder } from "./store.js";
import type { Task } from "./task.js";

/** Checks the live ledger against itself and against the length and last hash in the task's state. */
export function verifyLedger(project: Project, task: Task, logs = readLogs(project, task)): Evidence {
  const folder = taskFolder(project, task.id);
  try {
    const evidence = verifyEvidence(folder, logs, { sealed: false });
    for (const log of LOGS) {
      const { count, hash } = evidence.extents[log];
      if (count !== task.logs[log].count || hash !== task.logs[log].hash)
        throw new BrokenEvidence(`${folder}/${log}.jsonl`, count, "the file does not end as the task's state records.");
    }
    return evidence;
  } catch (error) {
    throw error instanceof BrokenEvidence ? damagedState(project, error.message, error) : error;
  }
}
