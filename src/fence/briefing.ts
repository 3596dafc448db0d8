import { openTask } from "../lifecycle/current.js";
import { describeTerms } from "../report/terms.js";
import { loadConfig } from "../state/load-config.js";
import type { Project } from "../state/project.js";
import { modeOf, termsInForce } from "../state/task.js";
import { visibleLines } from "../system/text.js";
import type { Answer, Call } from "./call.js";
import { tellOfAbsence } from "./warnings.js";

const MOST_LISTED = 20;

/** What a session is told at its start, since a task outlives the context in which it was approved. */
export function briefing(project: Project, call: Call): Answer {
  const task = openTask(project);
  if (!task) return tellOfAbsence(project, call, true);
  if (modeOf(task, loadConfig(project)) === "observe") return {};
  const lines = [
    `Taskfence: this branch's task is ${task.state}. Work inside it.`,
    ...describeTerms(termsInForce(task), MOST_LISTED),
  ];
  return { tellAgent: visibleLines(lines) };
}
