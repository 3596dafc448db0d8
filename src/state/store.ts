import {
  constants,
  existsSync,
  fstatSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  writeSync,
} from "node:fs";
import { join } from "node:path";
import { FOLDER_NAME } from "../evidence/format.js";
import { currentBranch } from "../git/branch.js";
import { TaskfenceError } from "../system/error.js";
import { fingerprint } from "../system/fingerprint.js";
import { pause } from "../system/stdio.js";
import { shellWord } from "../system/text.js";
import { closing, replaceFile } from "../system/write.js";
import { createValue, type Held, readValue, replaceValue } from "./atomic-value.js";
import { type Claim, claimOn, updateClaim } from "./claims.js";
import { leaveSignpost } from "./project-move.js";
import { checkState, type Project, storeOf } from "./project.js";
import { isTask } from "./task-schema.js";
import { isOpen, type LogName, LOGS, STATE_FORMAT, type Task } from "./task.js";

const MAX_BACKOFF_MS = 2000;

export const taskFolder = (project: Project, id: string): string => join(project.store, "tasks", id);

export function createTask(project: Project, task: Task): void {
  const folder = taskFolder(project, task.id);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  createValue(folder, JSON.stringify(task));
  writeTails(project, task);
  if (!project.isSandboxed) leaveSignpost(project.root, project.store);
  bind(project, task);
}

export function readTask(project: Project, id: string): Task {
  return load(project, id).task;
}

/**
 * Applies `change` to the task, all or nothing. When another process gets there first, `change` runs again on the
 * newer state, so it must do nothing but alter the task that it is given.
 */
export function updateTask<T>(project: Project, id: string, change: (task: Task) => T): { task: Task; result: T } {
  for (let attempt = 1; ; attempt++) {
    const { held, task } = load(project, id);
    writeTails(project, task);
    for (const log of LOGS) task.logs[log].tail = "";
    const untouched = JSON.stringify(task);
    const wasOpen = isOpen(task);
    const result = change(task);
    const text = JSON.stringify(task);
    if (text === untouched) return { task, result };
    if (replaceValue(taskFolder(project, id), held, text)) {
      const grown = LOGS.filter((log) => task.logs[log].tail !== "");
      writeTails(project, task, grown);
      if (isOpen(task) !== wasOpen && taskIdOf(project, task.branch) === id) updateClaim(project, task);
      return { task, result };
    }
    pause(Math.random() * Math.min(MAX_BACKOFF_MS, 20 * 2 ** attempt));
  }
}

/** A log as far as this version of the task goes. */
export function readLog(project: Project, task: Task, log: LogName): Buffer {
  writeTails(project, task, [log]);
  return readFileSync(logFile(project, task, log)).subarray(0, task.logs[log].bytes);
}

/** Makes this the task of its branch, and the one that a new branch may take up. */
export function bind(project: Project, task: Task): void {
  mkdirSync(join(project.store, "branches"), { recursive: true, mode: 0o700 });
  replaceFile(branchFile(project, task.branch), task.id, project.store);
  replaceFile(join(project.store, "latest"), task.id, project.store);
  updateClaim(project, task);
}

export function latestTaskId(project: Project): string | undefined {
  return pointer(join(project.store, "latest"));
}

export function taskIds(project: Project): string[] {
  const folder = join(project.store, "tasks");
  return existsSync(folder) ? readdirSync(folder).filter((id) => hasTask(project, id)) : [];
}

/** An approval that was interrupted leaves a folder with no logs, which is no task. */
export const hasTask = (project: Project, id: string): boolean =>
  LOGS.some((log) => existsSync(join(taskFolder(project, id), `${log}.jsonl`)));

/** The open task that the repository records for the current branch, if the state folder no longer has it. */
export function lostClaim(project: Project): Claim | undefined {
  const claim = project.isRepository ? claimOn(project, currentBranch(project.root)) : undefined;
  const holders = claim ? [project, { ...project, store: storeOf(claim.root) }] : [];
  return claim?.isOpen && holders.every((holder) => !hasTask(holder, claim.id)) ? claim : undefined;
}

export function taskIdOf(project: Project, branch: string | null): string | undefined {
  return pointer(branchFile(project, branch));
}

export function damagedState(project: Project, problem: string, cause?: unknown): TaskfenceError {
  return new TaskfenceError(
    "damaged-state",
    `Taskfence's state for this project is damaged: ${problem}`,
    `Move ${shellWord(project.store)} aside, then run \`taskfence approve --adopt <plan>\` to carry on. Your files are not affected.`,
    cause,
  );
}

const branchFile = (project: Project, branch: string | null): string =>
  join(project.store, "branches", fingerprint(branch ?? "HEAD"));
const logFile = (project: Project, task: Task, log: LogName): string =>
  join(taskFolder(project, task.id), `${log}.jsonl`);

function pointer(file: string): string | undefined {
  return existsSync(file) ? readFileSync(file, "utf8") : undefined;
}

function load(project: Project, id: string): { held: Held; task: Task } {
  if (!project.isSandboxed) checkState();
  if (!FOLDER_NAME.test(id)) throw damagedState(project, `"${id}" is not the id of a task.`);
  const held = readValue(taskFolder(project, id));
  if (!held) throw damagedState(project, `the record of task ${id} is gone.`);
  let task: Task;
  try {
    task = JSON.parse(held.text) as Task;
  } catch (cause) {
    throw damagedState(project, `the record of task ${id} is not JSON.`, cause);
  }
  if (!Number.isInteger(task?.format)) throw damagedState(project, `the record of task ${id} has no format.`);
  if (task.format !== STATE_FORMAT) {
    throw new TaskfenceError("newer-state", `A newer Taskfence wrote task ${id}.`, "Upgrade this copy of Taskfence.");
  }
  // The schema takes longer to load than a hook's whole answer. Outside a sandbox, what Taskfence wrote needs no check.
  const isTrusted = held.isAsWritten && !project.isSandboxed;
  if (task.id !== id || !(isTrusted || isTask(task))) {
    throw damagedState(project, `the record of task ${id} is not as Taskfence writes it.`);
  }
  return { held, task };
}

// The state is saved first and holds its own new lines. Each has a fixed offset, so any process can finish writing
// them for one that died, and two doing so at once write the same bytes.
function writeTails(project: Project, task: Task, logs: readonly LogName[] = LOGS): void {
  for (const log of logs) {
    const { bytes, tail } = task.logs[log];
    const lines = Buffer.from(tail);
    const flags = constants.O_WRONLY | constants.O_CREAT | constants.O_NOFOLLOW;
    closing(openSync(logFile(project, task, log), flags, 0o600), (file) => {
      const start = bytes - lines.length;
      let { size } = fstatSync(file);
      if (size < start) throw damagedState(project, `${log}.jsonl of task ${task.id} was cut short.`);
      if (size >= bytes) return;
      while (size < bytes) size += writeSync(file, lines, size - start, bytes - size, size);
      fsyncSync(file);
    });
  }
}
