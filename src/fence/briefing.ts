import { modeOf } from "../contract/config.js";
import { openTask } from "../lifecycle/current.js";
import { describeTerms } from "../report/terms.js";
import { loadConfig } from "../state/load-config.js";
import type { Project } from "../state/project.js";
import { latestTerms } from "../state/task.js";
import { visibleLines } from "../system/text.js";
import type { Answer } from "./call.js";

const MOST_LISTED = 20;

/** What a session is told at its start, since a task outlives the context in which it was approved. */
export function briefing(project: Project): Answer {
  const task = openTask(project);
  if (!task) return {};
  const terms = latestTerms(task);
  if (modeOf(loadConfig(project), terms) === "observe") return {};
  const lines = [
    `Taskfence: this branch's task is ${task.state}. Work inside it.`,
    ...describeTerms(terms, MOST_LISTED),
  ];
  return { tellAgent: visibleLines(lines) };
}
