/** Finds and removes the evidence of tasks that the base has merged. Git's history keeps it. */
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { TASKS_FOLDER } from "../contract/layout.js";
import { isUnfinished, progressOf } from "../drift/steps.js";
import { approvalsOf } from "../evidence/approvals.js";
import { FOLDER_NAME, isSystemFile, taskOfFile } from "../evidence/format.js";
import { revisionsIn, stateIn } from "../evidence/join.js";
import { readSegments } from "../evidence/task-files.js";
import { listFolders } from "../git/objects.js";
import { readStatus } from "../git/status.js";
import { progress } from "../observe/rulings.js";
import { removeEvidence } from "../seal/folder.js";
import { readOnDisk } from "../seal/held.js";
import type { Project } from "../state/project.js";
import { readTask, taskIds } from "../state/store.js";
import { approvedId, isOpen } from "../state/task.js";
import { statOf } from "../system/file-times.js";
import { append } from "../system/lists.js";
import { realPath } from "../system/paths.js";
import { autoComplete } from "./auto-complete.js";
import { currentTask } from "./current.js";

const TREE = "040000";
// Steps are often left undone for good.
const ABANDONED_AFTER_MS = 30 * 24 * 3600_000;

/** Names of folders in the worktree. `kept` are on the base too, but their task is not over. */
export type Merged = { spent: string[]; kept: string[] };

// Under a sparse checkout, git would not report a folder that is a link, and removing files through it is unsafe.
const isOwnFolder = (folder: string): boolean => realPath(folder) === folder && statOf(folder)?.isDirectory() === true;

/** The task folders that `base` holds exactly as HEAD and the worktree do. */
export function mergedEvidence(project: Project, base: string): Merged {
  const { root } = project;
  const { head, entries } = readStatus(root);
  if (head === null) return { spent: [], kept: [] };
  const onBase = listFolders(root, base, [TASKS_FOLDER]);
  const edited = new Set(
    entries.filter(({ path }) => !isSystemFile(path)).map(({ path }) => path.split("/", 3).join("/")),
  );
  const folders = [...listFolders(root, head, [TASKS_FOLDER])]
    .filter(([path, version]) => version.startsWith(TREE) && isOwnFolder(join(root, path)))
    .map(([path, version]) => ({
      name: path.slice(TASKS_FOLDER.length + 1),
      isMerged: onBase.get(path) === version && !edited.has(path),
    }))
    .filter(({ name }) => FOLDER_NAME.test(name));

  // The audit of a task's next pull request reads its earlier folders, to know which steps are done.
  const unmerged = folders.filter(({ isMerged }) => !isMerged).map(({ name }) => name);
  const merged = folders.filter(({ isMerged }) => isMerged).map(({ name }) => name);
  const goingOn = new Set(
    [...unmerged, ...unfinished(project), ...unfinishedElsewhere(project, merged)].map(approvedId),
  );
  return {
    spent: merged.filter((name) => !goingOn.has(approvedId(name))),
    kept: merged.filter((name) => goingOn.has(approvedId(name))),
  };
}

/** The branch's own open task, and those on other branches that have steps left. */
function unfinished(project: Project): string[] {
  const current = currentTask(project);
  if (current) autoComplete(project, current);
  // A task that moved to a new branch has a record for each branch. The one with the most receipts is the latest.
  const tasks = taskIds(project)
    .map((id) => readTask(project, id))
    .sort((a, b) => a.logs.receipts.count - b.logs.receipts.count);
  return [...new Map(tasks.map((task) => [approvedId(task.id), task])).values()]
    .filter((task) => isOpen(task) && (task.id === current?.id || progress(task).some(isUnfinished)))
    .map(({ id }) => id);
}

/** Of the tasks in `folders` that this machine does not run, those whose evidence is recent, and shows steps left. */
function unfinishedElsewhere(project: Project, folders: readonly string[]): string[] {
  const { root } = project;
  const own = new Set(taskIds(project).map(approvedId));
  const files = new Map<string, string[]>();
  for (const name of folders.filter((each) => !own.has(approvedId(each)))) {
    for (const path of filesIn(root, name).filter(taskOfFile)) append(files, approvedId(name), path);
  }
  return [...files].flatMap(([id, paths]) => {
    const { segments } = readSegments(paths, (path) => readOnDisk(root, path), approvalsOf(id));
    const state = stateIn(segments);
    const isRecent = Date.now() - Date.parse(segments.at(-1)?.at ?? "") < ABANDONED_AFTER_MS;
    const revisions = revisionsIn(segments).map(({ terms }) => terms);
    const changed = segments.flatMap((segment) => segment.files.map(({ path }) => path));
    return isRecent && state && isOpen({ state }) && progressOf(revisions, changed).some(isUnfinished) ? id : [];
  });
}

const filesIn = (root: string, name: string): string[] =>
  readdirSync(join(root, TASKS_FOLDER, name)).map((file) => `${TASKS_FOLDER}/${name}/${file}`);

export function removeFolders({ root }: Project, names: readonly string[]): void {
  for (const name of names.filter((each) => isOwnFolder(join(root, TASKS_FOLDER, each)))) {
    removeEvidence(
      root,
      filesIn(root, name).filter((path) => taskOfFile(path) || isSystemFile(path)),
    );
  }
}
