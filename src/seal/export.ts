/** Brings the worktree's evidence up to date, for every task of the branch that has something left to say. */
import type { Config } from "../contract/config.js";
import { TASKFENCE_FOLDER } from "../contract/layout.js";
import { isSegmentFile, taskOfFile } from "../evidence/format.js";
import { gitPath } from "../git/hooks.js";
import { alterCommit } from "../git/index-file.js";
import type { Version } from "../git/objects.js";
import { stoppedOperation } from "../git/operation.js";
import { isLeftOut } from "../git/sparse.js";
import { readStatus } from "../git/status.js";
import { observe } from "../observe/observe.js";
import type { ScanOptions } from "../observe/open-calls.js";
import { workOf } from "../observe/rulings.js";
import { takeSnapshot } from "../observe/snapshot.js";
import { hasTaskKey, loadTaskKey } from "../state/keys.js";
import { readLedger } from "../state/ledger.js";
import { type Project, publishes } from "../state/project.js";
import { readTask, taskIds, updateTask } from "../state/store.js";
import { addReceipt, approvedId, evidenceFolder, isOpen, leftNoTrace, LOGS, type Task } from "../state/task.js";
import { attempt } from "../system/attempt.js";
import { TaskfenceError } from "../system/error.js";
import { othersBeside } from "./earlier-tasks.js";
import {
  checkFolders,
  damagedFiles,
  removeEvidence,
  restoreEvidence,
  writeEvidence,
  writeFixedFiles,
} from "./folder.js";
import { heldEvidence, isIntact, readOnDisk } from "./held.js";
import { seal } from "./seal.js";
import { currentTargets, earlierTargets, type Target } from "./targets.js";
import { isAsOnBase, type View, viewOf } from "./view.js";

type Outcome = {
  task: Task;
  written: string[];
  /** The files that the next commit should take up, and those that it should not. */
  waiting: string[];
  removed: string[];
  /** The paths that the newest segment seals. */
  sealed: string[];
  /** None of the task's evidence is committed yet. */
  isFirst: boolean;
};

/** `tasks` are those that were looked at, the current one first. */
export type Exported = Outcome & { folder: string; view: View; tasks: Task[] };

type Occasion = { project: Project; view: View; isAskedFor: boolean };

/** With `index`, it seals the commit that is being made from that index, and nothing that is left out of it. */
type How = { isAskedFor?: boolean; index?: string };

/** Reads the worktree, seals, and writes the evidence. */
export function exportTask(
  project: Project,
  id: string,
  config: Config,
  scan: ScanOptions,
  { isAskedFor = false, index }: How,
): Exported {
  const { root } = project;
  const { task, result: status } = updateTask(project, id, (draft) => {
    const status = readStatus(root);
    observe({ root, task: draft, config }, { ...scan, status, concludes: true });
    return status;
  });
  const view = viewOf(root, task, status, index);
  const earlier = earlierTasks(project, task, view);
  const own = exportOne({ project, view, isAskedFor }, task, currentTargets({ root, task, config }, view), earlier);

  // Where two tasks changed a file between commits, the earlier one seals its way to where the later one began.
  const handedOn = new Map<string, Version>();
  const outcomes = [own];
  for (const [at, each] of earlier.entries()) {
    const later = outcomes.at(-1) ?? own;
    const sealed = new Set(later.sealed);
    for (const { path, start, isRestarted } of later.task.files)
      if (sealed.has(path) && !isRestarted) handedOn.set(path, start);
    const beside = [task, ...earlier.toSpliced(at, 1)];
    outcomes.push(exportOne({ project, view, isAskedFor: false }, each, earlierTargets(each, view, handedOn), beside));
  }
  const all = (list: "written" | "removed" | "waiting" | "sealed"): string[] =>
    outcomes.flatMap((outcome) => outcome[list]);
  const fixed = isAskedFor || all("waiting").length > 0 ? writeFixedFiles(root) : [];
  // Outside a sparse checkout, `git add` refuses a new file, and fails the whole command for it.
  if (index === undefined && isLeftOut(root, TASKFENCE_FOLDER)) {
    alterCommit(
      root,
      gitPath(root, "index") ?? "",
      { added: [...fixed, ...all("waiting")], removed: all("removed") },
      [],
    );
  }
  return {
    task: own.task,
    tasks: outcomes.map((outcome) => outcome.task),
    folder: evidenceFolder(task),
    view,
    written: [...fixed, ...all("written")],
    removed: all("removed"),
    waiting: all("waiting"),
    sealed: all("sealed"),
    isFirst: outcomes.some(({ isFirst }) => isFirst),
  };
}

/**
 * An export that nobody asked for by name. It happens only where the repository has chosen to publish, and only when
 * there is news, so that a clean `git status` stays clean.
 */
export function exportIfDue(project: Project, task: Task, config: Config, scan: ScanOptions): Exported | undefined {
  return isDue(project, task) ? exportTask(project, task.id, config, scan, {}) : undefined;
}

const isDue = (project: Project, task: Task): boolean =>
  task.unexported && publishes(project) && !stoppedOperation(project.root);

/** The same for a task that is not the current one, and so must not scan the worktree again. Returns what it wrote. */
export function exportAsItWas(project: Project, task: Task): string[] {
  if (!isDue(project, task)) return [];
  const status = readStatus(project.root);
  const view = viewOf(project.root, { ...task, snapshot: takeSnapshot(project.root, undefined, status) }, status);
  return exportOne({ project, view, isAskedFor: false }, task, earlierTargets(task, view, new Map()), []).written;
}

/** The branch's closed tasks that can still seal, or whose evidence waits for a commit. The latest comes first. */
function earlierTasks(project: Project, current: Task, { status }: View): Task[] {
  const waiting = new Set([...status.keys()].map(taskOfFile));
  return taskIds(project)
    .filter(
      (id) => approvedId(id) !== approvedId(current.id) && (waiting.has(approvedId(id)) || hasTaskKey(project, id)),
    )
    .flatMap((id) => attempt(() => readTask(project, id)) ?? [])
    .filter((task) => task.branch === current.branch && !isOpen(task))
    .sort((a, b) => b.approvedAt - a.approvedAt);
}

function exportOne(occasion: Occasion, task: Task, targets: readonly Target[], beside: readonly Task[]): Outcome {
  const { project, view, isAskedFor } = occasion;
  const { root } = project;
  checkFolders(root, task);
  const ledger = readLedger(project, task);
  const held = heldEvidence(view, task, ledger, isAskedFor);
  const damaged = isAskedFor ? damagedFiles(held) : [];
  const isSpoiled = (path: string): boolean => isSegmentFile(path) && held.committed.has(path) && view.status.has(path);
  const mended = isAskedFor ? held.segments.map(({ path }) => path).filter(isSpoiled) : [];
  restoreEvidence(root, held, mended);
  const outcome = { task, written: mended, sealed: [], isFirst: held.committed.size === 0 };

  const key = loadTaskKey(project, task);
  if (!key) {
    const drafts = held.drafts.filter((path) => (isSegmentFile(path) ? isIntact(root, path) : readOnDisk(root, path)));
    const isLacking = damaged.length > 0 || (held.segments.length + drafts.length === 0 && !leftNoTrace(task));
    if (isOpen(task) || (isAskedFor && isLacking)) throw keyMissing(task);
    // What it wrote before its key went can only be committed as it is, or left out along with its work.
    const hasWork = workOf(task).some(({ path }) => view.staged?.has(path) || !isAsOnBase(view, path));
    const isWanted = !outcome.isFirst || hasWork || drafts.some((path) => ledger.segments.get(path)?.isAskedFor);
    return { ...outcome, waiting: isWanted ? drafts : [], removed: isWanted ? [] : drafts };
  }

  const others = othersBeside(view, task, beside);
  const { summary, bytes } = seal({ task, ledger, held, view, targets, others, isAskedFor }, key) ?? {};
  // The ledger hears of a segment before the worktree does, so that a kill in between loses nothing.
  const saved = updateTask(project, task.id, (draft) => {
    if (LOGS.every((log) => draft.logs[log].count === task.logs[log].count)) draft.unexported = false;
    if (!bytes) return;
    draft.exportedHead = view.head;
    addReceipt(draft, { type: "sealed", segment: summary });
  }).task;
  if (summary && bytes) writeEvidence(root, summary.path, bytes);

  const replaced = held.drafts.filter((path) => path !== summary?.path && !damaged.includes(path));
  const reset = replaced.filter((path) => held.committed.has(path));
  const removed = [...damaged, ...replaced.filter((path) => !reset.includes(path))];
  restoreEvidence(root, held, reset);
  removeEvidence(root, removed);
  return {
    ...outcome,
    task: saved,
    written: [...mended, ...(summary && bytes ? [summary.path] : [])],
    removed,
    waiting: [...held.foreign, ...reset, ...(summary ? [summary.path] : [])],
    sealed: summary?.files.map(({ path }) => path) ?? [],
  };
}

const keyMissing = ({ id }: Task): TaskfenceError =>
  new TaskfenceError(
    "key-missing",
    `The key of task ${id} is gone, so its work cannot be sealed.`,
    "Run `taskfence amend <plan>`, which makes a new one.",
  );
