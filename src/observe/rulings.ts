/** The judge, put to the files of a live task. */
import { type Config, DEFAULT_CONFIG } from "../contract/config.js";
import { byGravity, createJudge, isBreach, rule, type Ruling, type TaskChange } from "../contract/judge.js";
import { ownFilesOf } from "../contract/rights.js";
import { progressOf, type StepProgress } from "../drift/steps.js";
import { type Change, idOfVersion } from "../git/objects.js";
import {
  changedFiles,
  type HiddenFile,
  isChangedByAgent,
  modeOf,
  type Task,
  termsOf,
  type TouchedFile,
} from "../state/task.js";
import { once } from "../system/attempt.js";
import { someOf } from "../system/text.js";
import { isBystander } from "./bystanders.js";

export type TaskJudge = (change: TaskChange) => Ruling;

export function judgeOf(task: Task, config: Config): TaskJudge {
  const judge = createJudge(termsOf(task), config);
  const formerly = new Map(task.renames);
  const lost = new Set(task.files.flatMap(({ path, losesTests }) => (losesTests ? path : [])));
  return (change) =>
    rule(judge, { losesTests: lost.has(change.path), ...change, formerName: formerly.get(change.path) });
}

export function rulingOn(
  { path, existed, now }: Pick<TouchedFile, "path" | "existed" | "now">,
  judge: TaskJudge,
): Ruling {
  return judge({ path, existed, exists: now !== null, id: now === null ? undefined : idOfVersion(now) });
}

/** Whether it matters to the judge what the task's deleted files held. */
export function deletesMinorFiles(task: Task, config: Config): boolean {
  const judge = once(() => judgeOf(task, config));
  const isMinor = (path: string): boolean =>
    judge()({ path, existed: true, exists: false, losesTests: false }).scope === "minor";
  return changedFiles(task).some(({ path, now }) => now === null && isMinor(path));
}

/** Those of `changes` that the contract does not allow. */
export function straysAmong(task: Task, config: Config, changes: readonly Change[]): Change[] {
  if (changes.length === 0) return [];
  const judge = judgeOf(task, config);
  const existed = new Map(task.files.map((file) => [file.path, file.existed]));
  return changes.filter(
    ({ path, before, after }) =>
      rulingOn({ path, existed: existed.get(path) ?? before !== null, now: after }, judge).scope !== "allowed",
  );
}

/** On a path that is asked for with every right, so the ruling on the one that the task holds least. */
export function rulingOnRequest({ task, config }: { task: Task; config: Config }, path: string): Ruling {
  const judge = judgeOf(task, config);
  const others = [judge({ path, existed: false, exists: true }), judge({ path, existed: true, exists: false })];
  return others.reduce(
    (worst, each) => (byGravity(each, worst) > 0 ? each : worst),
    judge({ path, existed: true, exists: true }),
  );
}

/** The strays that stop the task. Only `strict` holds them against it. */
export const breaches = (task: Task, config: Config): Ruling[] =>
  modeOf(task, config) === "strict" ? agentsStrays(task, config) : [];

/** What the agent has changed outside the contract and not put back. */
export function agentsStrays(task: Task, config: Config): Ruling[] {
  const judge = judgeOf(task, config);
  const headThen = once(() => new Map(task.uncommitted));
  // An editor may itself have removed an untracked file of its own.
  const mayBeEditors = ({ path, now, isInDoubt }: TouchedFile): boolean =>
    now === null && isInDoubt === true && isBystander(path) && headThen().get(path) === null;
  const seen = changedFiles(task).filter((file) => file.changedBy.includes("agent") && !mayBeEditors(file));
  return [
    ...seen.map((file) => rulingOn(file, judge)).filter(isBreach),
    ...protectedAmong(task.hidden.filter(isChangedByAgent), judge),
  ];
}

/** What to say before a person rolls `paths` back, if one of them may be their own. */
export function doubtOver(task: Task, paths: readonly string[]): string | undefined {
  const unsure = new Set(task.files.flatMap(({ path, now, isInDoubt }) => (isInDoubt && now !== null ? path : [])));
  const named = paths.filter((path) => unsure.has(path));
  return named.length === 0
    ? undefined
    : `It cannot be known who changed ${someOf(named)}: a person may have saved there while the agent's call ran. If so, move the work aside first. A rollback keeps a copy.`;
}

/** Of ignored files, only protected ones can be drift. */
export function protectedAmong(files: readonly HiddenFile[], judge: TaskJudge): Ruling[] {
  return files
    .map(({ path, start, now }) => judge({ path, existed: start !== null, exists: now !== null }))
    .filter(({ scope }) => scope === "protected");
}

export function progress(task: Task): StepProgress[] {
  const deleted = task.files.flatMap(({ path, now }) => (now === null ? path : []));
  return progressOf(termsOf(task), pathsWorkedOn(task), deleted);
}

/** Under the names that the plan knows them by, too. */
export function pathsWorkedOn(task: Task): string[] {
  const formerly = new Map(task.renames);
  // Not `start !== now`: those become equal when the work is merged into the base, and its step must stay done.
  const changed = task.files.filter(({ changedBy }) => changedBy.length > 0);
  return changed.flatMap(({ path }) => [path, formerly.get(path) ?? path]);
}

/** Those of `files` that are the task's work: not its plan, and not what a person did outside it. */
export function workOf(task: Task, files: readonly TouchedFile[] = task.files): TouchedFile[] {
  const judge = judgeOf(task, DEFAULT_CONFIG);
  const isOwn = ownFilesOf(termsOf(task));
  return files.filter((file) => {
    if (file.changedBy.length === 0 || isOwn(file.path)) return false;
    return file.changedBy.includes("agent") || rulingOn(file, judge).scope === "allowed";
  });
}
