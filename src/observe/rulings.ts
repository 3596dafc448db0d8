/** The judge, put to the files of a live task. */
import { modeOf } from "../contract/config.js";
import type { Config } from "../contract/config.js";
import { createJudge } from "../contract/judge.js";
import type { Judge, Judgement } from "../contract/judge.js";
import { changeKind } from "../contract/terms.js";
import type { ChangeKind } from "../contract/terms.js";
import { progressOf, stepsOf } from "../drift/steps.js";
import type { StepProgress } from "../drift/steps.js";
import { idOfVersion } from "../git/objects.js";
import { changedFiles, isChangedByAgent, latestTerms, termsOf } from "../state/task.js";
import type { HiddenFile, Task, TouchedFile } from "../state/task-schema.js";

export type Ruling = Judgement & { path: string; change: ChangeKind };

export const isStray = ({ scope }: Judgement): boolean => scope === "outside" || scope === "protected";

/** What `strict` refuses. */
const isBreach = (judgement: Judgement): boolean => isStray(judgement) && !judgement.doubtful;

/** Like the audit, it lets a file that the base has moved keep the rights of its old name. */
export function judgeOf(task: Task, config: Config): Judge {
  const judge = createJudge(termsOf(task), config);
  const formerly = new Map(task.renames);
  return (path, change, id) => {
    const now = judge(path, change, id);
    const name = formerly.get(path);
    const then = name === undefined || now.scope === "protected" ? now : judge(name, change, id);
    return then.scope === "allowed" || then.scope === "protected" ? then : now;
  };
}

export function rulingOn({ path, existed, now }: TouchedFile, judge: Judge): Ruling {
  const change = changeKind(existed, now !== null);
  return { path, change, ...judge(path, change, now === null ? undefined : idOfVersion(now)) };
}

/** What the agent has changed outside the contract and not put back. Only `strict` holds it against the task. */
export function breaches(task: Task, config: Config): Ruling[] {
  if (modeOf(config, latestTerms(task)) !== "strict") return [];
  const judge = judgeOf(task, config);
  const seen = changedFiles(task).filter(({ changedBy }) => changedBy.includes("agent"));
  return [
    ...seen.map((file) => rulingOn(file, judge)).filter(isBreach),
    ...protectedAmong(task.hidden.filter(isChangedByAgent), judge),
  ];
}

/** Of ignored files, only protected ones can be drift. */
export function protectedAmong(files: readonly HiddenFile[], judge: Judge): Ruling[] {
  return files
    .map(({ path, start, now }) => {
      const change = changeKind(start !== null, now !== null);
      return { path, change, ...judge(path, change) };
    })
    .filter(({ scope }) => scope === "protected");
}

export function progress(task: Task): StepProgress[] {
  return progressOf(stepsOf(termsOf(task)), pathsWorkedOn(task));
}

/** Under the names that the plan knows them by, too. */
export function pathsWorkedOn(task: Task): string[] {
  const formerly = new Map(task.renames);
  // Not `start !== now`: those become equal when the work is merged into the base, and its step must stay done.
  const changed = task.files.filter(({ changedBy }) => changedBy.length > 0);
  return changed.flatMap(({ path }) => [path, formerly.get(path) ?? path]);
}
