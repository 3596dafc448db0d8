/** What git's commit hooks do: seal the staged work, and add its evidence to the commit. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isEvidencePath, TASKS_FOLDER } from "../contract/layout.js";
import { LOGS } from "../evidence/format.js";
import { mergeHead } from "../git/branch.js";
import { addToCommit, stagedBelow, stagedChanges } from "../git/index-file.js";
import type { Change } from "../git/objects.js";
import { ignoredAmong } from "../git/status.js";
import { observe } from "../observe/observe.js";
import { fromCommandLine } from "../observe/open-calls.js";
import { checkFolders, evidenceFiles, evidenceFolder, writeEvidence } from "../seal/export.js";
import { hasUnsealedFiles, seal } from "../seal/seal.js";
import { sealStaged } from "../seal/staged.js";
import { loadTaskKey } from "../state/keys.js";
import { loadConfig } from "../state/load-config.js";
import { type Project, publishes } from "../state/project.js";
import { readLogs, readTask, taskFolder, updateTask } from "../state/store.js";
import { isOpen, type Task } from "../state/task.js";
import { statOf } from "../system/file-times.js";
import { autoComplete } from "./auto-complete.js";
import { currentTask } from "./current.js";

/** Seals what `index` holds and adds the evidence to it. Returns what the committer should know, if anything. */
export function beforeCommit(project: Project, index: string): string | undefined {
  const { root } = project;
  const current = publishes(project) ? currentTask(project) : undefined;
  if (!current) return undefined;
  // The index now holds the other side's changes too, and a conflict resolved by hand is not sealed unasked.
  if (mergeHead(root) !== undefined) {
    return isOpen(current) ? "To seal this merge, run `git commit --amend --no-edit` once it is made." : undefined;
  }
  // A task that has landed must not follow the next, unrelated commit with more evidence.
  const task = isOpen(current) ? autoComplete(project, current) : current;
  const staged = stagedChanges(root, index).filter(({ path }) => !isEvidencePath(path));
  exportForCommit(project, task, staged);

  const files = [...new Set(tasksInCommit(project, task, index, staged).flatMap(evidenceFiles))];
  if (ignoredAmong(root, files).size > 0) {
    return `Git ignores the evidence, so this commit has none. Remove the rule that \`git check-ignore -v ${TASKS_FOLDER}\` shows.`;
  }
  const present = files.filter((path) => statOf(join(root, path))?.isFile());
  addToCommit(root, index, present, staged);
  return undefined;
}

/** A closed task's key is kept only until its work is committed. */
export function afterCommit(project: Project): void {
  const task = currentTask(project);
  if (task && !isOpen(task)) autoComplete(project, task);
}

function exportForCommit(project: Project, current: Task, staged: readonly Change[]): void {
  const key = loadTaskKey(project, current);
  if (!key && !isOpen(current) && !current.unexported) return;
  checkFolders(project, current);
  const config = loadConfig(project);
  // The exported evidence may have gone with a `git clean`. Write it again only for a commit that holds the task's
  // work.
  const needsMending = holdsWork(current, staged) && !isExported(project, current);
  const { task, result: isDue } = updateTask(project, current.id, (draft) => {
    const context = { root: project.root, task: draft, config };
    observe(context, fromCommandLine());
    if (key) sealStaged(context, key, staged);
    // Receipts of calls that changed nothing are no reason to touch the evidence.
    if (!draft.unexported && !needsMending && !hasUnsealedFiles(context)) return false;
    seal(context, key);
    return true;
  });
  if (isDue) writeEvidence(project, task);
}

/** Whether the worktree has the latest seal, and logs that agree with the ledger as far as they go. */
function isExported(project: Project, task: Task): boolean {
  const logs = readLogs(project, task);
  return LOGS.every((log) => {
    const file = join(project.root, evidenceFolder(task), `${log}.jsonl`);
    if (!statOf(file)?.isFile()) return false;
    const copy = readFileSync(file);
    return copy.equals(log === "seals" ? logs.seals : logs[log].subarray(0, copy.length));
  });
}

/**
 * The tasks whose exported evidence belongs in the commit: this branch's, earlier ones included. One that was withdrawn
 * comes along only with its work, or to bring a committed copy up to date.
 */
function tasksInCommit(project: Project, current: Task, index: string, staged: readonly Change[]): Task[] {
  const folder = join(project.root, TASKS_FOLDER);
  return (statOf(folder)?.isDirectory() ? readdirSync(folder) : [])
    .filter((id) => existsSync(taskFolder(project, id)))
    .map((id) => (id === current.id ? current : readTask(project, id)))
    .filter((task) => {
      if (task.branch !== current.branch) return false;
      if (isOpen(task) || task.state === "completed" || holdsWork(task, staged)) return true;
      return stagedBelow(project.root, index, evidenceFolder(task)).length > 0;
    });
}

function holdsWork(task: Task, staged: readonly Change[]): boolean {
  const versions = new Map(staged.map(({ path, after }) => [path, after]));
  return task.files.some(({ path, start, sealed }) => sealed !== start && versions.get(path) === sealed);
}
