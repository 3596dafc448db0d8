import { isStray } from "../contract/judge.js";
import { canonical, linked } from "../evidence/chain.js";
import type { Extent, SealedFile } from "../evidence/schema.js";
import { signWithTaskKey, type TaskKey } from "../evidence/sshsig.js";
import type { TaskContext } from "../observe/observe.js";
import { judgeOf, rulingOn } from "../observe/rulings.js";
import { addReceipt, appendLine, isOpen, originOf, type TouchedFile } from "../state/task.js";
import { TaskfenceError } from "../system/error.js";
import { byPath } from "../system/lists.js";
import { carriedChanges } from "./earlier-tasks.js";

/** Seals what is new since the last seal, if anything is. `key` is undefined once it has been destroyed. */
export function seal(context: TaskContext, key: TaskKey | undefined, files = sealable(context)): void {
  const { task } = context;
  const due = files.filter(({ sealed, now }) => sealed !== now);
  const isBehind = task.sealedReceipts < task.logs.receipts.count;
  if (!key && isBehind) {
    throw new TaskfenceError(
      "key-missing",
      `The key of task ${task.id} is gone, so its work cannot be sealed.`,
      "Run `taskfence amend <plan>`, which makes a new one.",
    );
  }
  if (!key || (!isBehind && due.length === 0)) return;

  const carried = carriedChanges(context.root, task, due);
  // With a receipt of its own, no seal can be cut off the end of its file unnoticed.
  addReceipt(task, { type: "sealed" });
  const extent = ({ count, hash }: Extent): Extent => ({ count, hash });
  const body = linked(task.logs.seals, {
    type: "seal",
    task: task.id,
    receipts: extent(task.logs.receipts),
    drift: extent(task.logs.drift),
    files: due.map((file) => ({ ...sealFile(file), carried: carried.get(file.path) })).sort(byPath),
  });
  appendLine(task, "seals", { ...body, signature: signWithTaskKey(key, canonical(body)) });
  task.sealedReceipts = task.logs.receipts.count;
  if (due.length > 0) task.unexported = true;
}

export function hasUnsealedFiles(context: TaskContext): boolean {
  return sealable(context).some(({ sealed, now }) => sealed !== now);
}

/** A completed task still vouches for last touches inside its contract, such as a formatter's, but for no new work. */
export function sealable({ task, config }: TaskContext): TouchedFile[] {
  if (isOpen(task)) return task.files;
  if (task.state !== "completed") return [];
  const judge = judgeOf(task, config);
  return task.files.filter((file) => file.sealed !== file.start || !isStray(rulingOn(file, judge)));
}

function sealFile(file: TouchedFile): SealedFile {
  const { path, sealed: before, now: after, unsealedBy } = file;
  Object.assign(file, { sealed: after, unsealedBy: [] });
  return { path, before, after, origin: originOf(unsealedBy) };
}
