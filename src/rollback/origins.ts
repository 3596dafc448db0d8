/** Who has changed a file since the checkpoint. */
import type { Checkpoint } from "../checkpoint/store.js";
import { goneIgnored } from "../checkpoint/theirs.js";
import type { Origin } from "../evidence/schema.js";
import { readLedger } from "../state/ledger.js";
import type { Project } from "../state/project.js";
import { isChangedByAgent, isOpen, type Task } from "../state/task.js";
import { isAtOrBelow } from "../system/segments.js";

/** `saved` is the task as stored, and `task` the same after a fresh scan. A change that nobody saw is `external`. */
export function createOrigins(
  project: Project,
  saved: Task,
  task: Task,
  checkpoint: Checkpoint,
): (path: string) => Origin[] {
  const files = new Map(task.files.map((file) => [file.path, file]));
  const savedFiles = new Map(saved.files.map((file) => [file.path, file]));
  const adopted = new Set(checkpoint.adopted);
  const hidden = new Map(task.hidden.map((file) => [file.path, file]));
  const [gone, theirs] = [goneIgnored(task), new Set(task.theirs?.map(({ path }) => path))];
  const stashed = new Set(task.heldBack?.flatMap(({ path, isAgents }) => (isAgents ? path : [])));
  let receipted: Map<string, Set<Origin>> | undefined;

  return (path) => {
    const file = files.get(path);
    const ignored = hidden.get(path);
    if (stashed.has(path) && !file?.changedBy.length) return ["agent"];
    if (!file && isAtOrBelow(gone, path)) return ["agent"];
    if (!file && ignored?.made !== undefined) {
      const isShared = !isChangedByAgent(ignored) || (ignored.now !== null && theirs.has(path));
      return isShared ? ["agent", "external"] : ["agent"];
    }
    if (!file) return ["external"];
    if (file.changedBy.length > 0 && !adopted.has(path)) return file.changedBy;

    // `changedBy` counts from `start`, which for an adopted file lies before the checkpoint, and it is emptied when
    // git sees no difference, though line endings or permissions may have one. The receipts know better.
    receipted ??= readOrigins(project, saved, adopted.size > 0);
    const origins = new Set(receipted.get(path));
    const isUnreceipted = file.now !== savedFiles.get(path)?.now || (!isOpen(task) && file.now !== file.sealed);
    if (isUnreceipted || origins.size === 0) origins.add("external");
    return [...origins];
  };
}

function readOrigins(project: Project, task: Task, hasAdoption: boolean): Map<string, Set<Origin>> {
  const origins = new Map<string, Set<Origin>>();
  const { receipts } = readLedger(project, task);
  const adoption = hasAdoption ? receipts.find(({ type }) => type === "external") : undefined;
  for (const receipt of receipts) {
    if (receipt === adoption || (receipt.type !== "call" && receipt.type !== "external")) continue;
    for (const { path } of receipt.changes ?? []) {
      origins.set(path, (origins.get(path) ?? new Set<Origin>()).add(receipt.type === "call" ? "agent" : "external"));
    }
  }
  return origins;
}
