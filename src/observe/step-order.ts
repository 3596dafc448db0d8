/** Follows the order in which the steps are done. Order is logged and remarked on, and never refused. */
import type { Step } from "../contract/terms.js";
import { CALLS_TO_SKIP, passedOver } from "../drift/events.js";
import { isUnfinished, metBy, promisedBy } from "../drift/steps.js";
import { addDrift, type Task } from "../state/task.js";
import { pathsWorkedOn, progress } from "./rulings.js";

/** Something to tell the agent. Two with the same `about` are told once. */
export type Notice = { about: string; text: string };

// A step is known by its title as well as its number, since an amendment can renumber the steps.
const nameOf = ({ id, title }: Step): string => `${id}, "${title.replace(/\.$/, "")}"`;
const timesPassed = (task: Task, step: Step): number => task.passed?.[nameOf(step)] ?? 0;

/** Counts a call that changed `paths` against each step that it passed over. */
export function countPassing(task: Task, paths: readonly string[]): void {
  if (paths.length === 0) return;
  // Putting a file back is no work on its step.
  const worked = paths.filter(metBy(pathsWorkedOn(task)));
  for (const step of passedOver(worked, progress(task))) pass(task, step, timesPassed(task, step) + 1);
}

/** At a task's end, every untouched step is a `SKIP`. */
export function skipUntouched(task: Task): void {
  for (const step of progress(task)) if (step.status === "skipped") pass(task, step, CALLS_TO_SKIP);
}

function pass(task: Task, step: Step, times: number): void {
  if (timesPassed(task, step) >= CALLS_TO_SKIP) return;
  task.passed = { ...task.passed, [nameOf(step)]: times };
  if (times >= CALLS_TO_SKIP) addDrift(task, { verdict: "SKIP", blocked: false, step: step.id });
}

export function orderNotices(task: Task): Notice[] {
  if (!task.passed) return [];
  return progress(task)
    .filter((step) => step.status === "skipped" && timesPassed(task, step) > 0)
    .map((step) => {
      const [name, files] = [nameOf(step), promisedBy(step)];
      return timesPassed(task, step) < CALLS_TO_SKIP
        ? { about: `jump ${name}`, text: `Step ${name}, comes earlier and is still open (${files}).` }
        : { about: `skip ${name}`, text: `Step ${name}, looks skipped (${files}). Do it, or tell the user why not.` };
    });
}

/** What is left of each step that is not done. */
export function stepsLeft(task: Task): string[] {
  const isMet = metBy(pathsWorkedOn(task));
  return progress(task)
    .filter(isUnfinished)
    .map((step) => {
      const left = step.files.filter((selector) => !isMet(selector) && !step.undoes?.includes(selector));
      return `Step ${nameOf(step)}: no change to ${promisedBy({ ...step, files: left })}.`;
    });
}
