import { modeOf } from "../contract/config.js";
import { describeTerms } from "../report/terms.js";
import { visibleLines } from "../text.js";
import type { Answer } from "./call.js";
import { openTask } from "./current.js";
import type { Project } from "./project.js";
import { loadConfig } from "./settings.js";
import { latestTerms } from "./task.js";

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
