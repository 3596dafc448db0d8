/** How each task's checks went on the content that is being merged, by the task's own claim. */
import { type CheckReport, checksOf, withoutResult } from "../contract/checks.js";
import type { Config } from "../contract/config.js";
import { thenCommit } from "../contract/findings.js";
import { publicCheck } from "../evidence/privacy.js";
import type { CheckClaim } from "../evidence/schema.js";
import type { Comparison } from "../git/compare.js";
import { once } from "../system/attempt.js";
import { append } from "../system/lists.js";
import { contentOfChanges, digestOfContent, digestOfTree, underFormerNames } from "./change-content.js";
import type { JudgedFile } from "./files.js";
import type { StandingTask } from "./standing.js";
import type { AuditedTask, Finding } from "./types.js";

/** `work` leaves the evidence out. Git is asked nothing until a check turns out to have a result. */
export function createCheckReports(
  root: string,
  work: Comparison,
  tasks: readonly StandingTask[],
  files: readonly JudgedFile[],
  config: Config,
): (task: StandingTask) => CheckReport[] {
  const tree = once(() => digestOfTree(root, work.to));
  const changes = once(() => {
    const content = contentOfChanges(root, work.from, work.to, work.changes);
    const formerly = new Map(files.map(({ path, aliases }) => [path, aliases[0]]));
    return [content, underFormerNames(content, formerly)].map(digestOfContent);
  });
  const holds = ({ on }: CheckClaim): boolean =>
    on !== undefined && (on.tree === tree() || changes().includes(on.change));

  // A command gives the same result whichever of the branch's tasks ran it.
  const claims = new Map<string, CheckClaim[]>();
  for (const claim of tasks.flatMap((task) => task.claims)) append(claims, claim.command, claim);
  const reports = new Map<string, CheckReport>();
  for (const [command, all] of claims) {
    const result = all.sort(latestFirst).find(holds)?.result;
    reports.set(command, result ? { command, result } : withoutResult(command, all[0]?.result));
  }

  const ofConfig = once(() => ({ checks: config.checks.map(publicCheck) }));
  return ({ terms, isOnBase }) =>
    checksOf(terms, ofConfig())
      .map((command) => ({ ...(reports.get(command) ?? withoutResult(command, undefined)) }))
      .filter((check) => !isOnBase || hasRun(check));
}

const rank = ({ at = "", result }: CheckClaim): string => `${at} ${result === "failed" ? 1 : 0}`;
export const latestFirst = (one: CheckClaim, other: CheckClaim): number => (rank(one) < rank(other) ? 1 : -1);

const hasRun = ({ result }: CheckReport): boolean => result === "passed" || result === "failed";

/**
 * A release's tasks, the oldest first, each with the results that it had when it was merged. Nobody can run a check on
 * that content any more, and a later run of the same command overtakes a failure.
 */
export function asReleased(tasks: readonly AuditedTask[]): AuditedTask[] {
  const latest = new Map(tasks.flatMap(({ checks }) => checks.filter(hasRun).map((each) => [each.command, each])));
  const stands = (check: CheckReport): boolean => check.result === "passed" || latest.get(check.command) === check;
  return tasks.map((task) => ({ ...task, checks: task.checks.filter(stands) }));
}

export const isAboutCheck = ({ code }: Finding): boolean => code === "check-failed" || code === "check-missing";

/** The task that Taskfence's commands act on. */
export const latestTask = (tasks: readonly AuditedTask[]): AuditedTask | undefined =>
  tasks.findLast(({ source }) => source === undefined);

const UNRECORDED = "Only a task that was approved with `taskfence approve` can record a result. Have CI run it.";

/** One finding for each command. `taskfence check` runs the latest task's, so an earlier task's cannot be missing. */
export function checkFindings(tasks: readonly AuditedTask[]): Finding[] {
  const findings = new Map<string, Finding>();
  for (const task of tasks) {
    const isExpected = task.source !== undefined || task === latestTask(tasks);
    for (const check of task.checks) {
      if (check.result === "passed" || (check.result !== "failed" && !isExpected)) continue;
      const finding = { ...findingOn(check), task: task.id };
      if (task.source === undefined) findings.set(check.command, finding);
      else if (!findings.has(check.command)) findings.set(check.command, { ...finding, remedy: UNRECORDED });
    }
  }
  return [...findings.values()];
}

function findingOn({ command, result, lastRun }: CheckReport): Finding {
  const run = `run ${thenCommit("check")}`;
  const mend = `Mend what fails and commit it, ${run}.`;
  if (result === "failed") {
    const message = `The check \`${command}\` failed on the content that is being merged.`;
    return { code: "check-failed", severity: "warning", message, remedy: mend };
  }
  if (lastRun === "failed") {
    const message = `The check \`${command}\` failed when it last ran, and the work has changed since.`;
    return { code: "check-missing", severity: "notice", message, remedy: mend };
  }
  const [what, first] =
    result === "stale"
      ? ["last ran on other content than is being merged", "With all the work committed,"]
      : ["was not run", "On the branch, with the base's config merged in,"];
  const message = `The check \`${command}\` ${what}.`;
  return { code: "check-missing", severity: "notice", message, remedy: `${first} ${run}.` };
}
