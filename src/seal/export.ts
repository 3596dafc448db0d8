import { constants, mkdirSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Config } from "../contract/config.js";
import { TASKFENCE_FOLDER, TASKS_FOLDER } from "../contract/layout.js";
import { FIXED_FILES, LOGS } from "../evidence/format.js";
import { observe } from "../observe/observe.js";
import type { ScanOptions } from "../observe/open-calls.js";
import { loadTaskKey } from "../state/keys.js";
import { verifyLedger } from "../state/ledger.js";
import { type Project, publishes } from "../state/project.js";
import { readLogs, readTask, updateTask } from "../state/store.js";
import type { Task } from "../state/task.js";
import { TaskfenceError } from "../system/error.js";
import { statOf } from "../system/file-times.js";
import { closing } from "../system/write.js";
import { seal } from "./seal.js";

/** `written` lists the files that had to change. */
export type Exported = { task: Task; folder: string; written: string[] };

export const evidenceFolder = ({ id }: Task): string => `${TASKS_FOLDER}/${id}`;

/** Reads the worktree, seals, and writes the evidence. */
export function exportTask(project: Project, id: string, config: Config, scan: ScanOptions): Exported {
  checkFolders(project, readTask(project, id));
  const { task } = updateTask(project, id, (draft) => {
    const context = { root: project.root, task: draft, config };
    observe(context, scan);
    seal(context, loadTaskKey(project, draft));
  });
  return writeEvidence(project, task);
}

/**
 * An export that nobody asked for by name. It happens only where the repository has chosen to publish, and only when
 * there is news, so that a clean `git status` stays clean.
 */
export function exportIfDue(project: Project, task: Task, config: Config, scan: ScanOptions): Exported | undefined {
  return publishes(project) && task.unexported ? exportTask(project, task.id, config, scan) : undefined;
}

export function evidenceFiles(task: Task): string[] {
  return [...FIXED_FILES.keys(), ...LOGS.map((log) => `${evidenceFolder(task)}/${log}.jsonl`)];
}

export function writeEvidence(project: Project, task: Task): Exported {
  const logs = readLogs(project, task);
  verifyLedger(project, task, logs);
  const folder = evidenceFolder(task);
  const files = [
    ...[...FIXED_FILES].map(([path, text]) => [path, Buffer.from(text)] as const),
    ...LOGS.map((log) => [`${folder}/${log}.jsonl`, logs[log]] as const),
  ];
  const stale = files.filter(([path, content]) => {
    const file = join(project.root, path);
    return !statOf(file)?.isFile() || !readFileSync(file).equals(content);
  });
  for (const [path, content] of stale) writeAnew(join(project.root, path), content);
  const exported = updateTask(project, task.id, (draft) => {
    draft.exportedHead = task.snapshot.head;
    if (LOGS.every((log) => draft.logs[log].count === task.logs[log].count)) draft.unexported = false;
  });
  return { task: exported.task, folder, written: stale.map(([path]) => path) };
}

// A draft that a killed process left here would be committed, and fail the audit. Half a log is mended by the next
// export or commit, since the task counts as exported only once all are written.
function writeAnew(file: string, content: Buffer): void {
  mkdirSync(dirname(file), { recursive: true });
  rmSync(file, { force: true });
  const flags = constants.O_WRONLY | constants.O_CREAT | constants.O_TRUNC | constants.O_NOFOLLOW;
  closing(openSync(file, flags), (handle) => writeFileSync(handle, content));
}

// Through a symlink, the evidence would be written somewhere other than the branch.
export function checkFolders({ root }: Project, task: Task): void {
  for (const folder of [TASKFENCE_FOLDER, TASKS_FOLDER, evidenceFolder(task)]) {
    if (statOf(join(root, folder))?.isDirectory() === false) {
      throw new TaskfenceError(
        "not-a-folder",
        `${folder} is a file or a link, not a folder.`,
        "Move it aside, and export again.",
      );
    }
  }
}
