/** OpenCode's question on leaving plan mode shows no contract, so it approves nothing. The plan must be approved first. */
import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { redact, relativize } from "../../evidence/privacy.js";
import type { Answer } from "../../fence/call.js";
import { openTask } from "../../lifecycle/current.js";
import { type Project, publishes } from "../../state/project.js";
import { readLog } from "../../state/store.js";
import type { Task } from "../../state/task.js";
import { parseJson } from "../../system/attempt.js";
import { inside } from "../../system/paths.js";
import { decodeText, shellWord, visible } from "../../system/text.js";
import { isPath } from "../actions.js";
import { fields } from "../payload.js";

/** `name` is that of the session's plan file, which lies in one of `folders`. */
export function checkPlanExit(project: Project, folders: readonly string[], name: unknown): Answer {
  const file = isPath(name) ? folders.map((folder) => join(folder, basename(name))).find(existsSync) : undefined;
  const plan = file === undefined ? "" : decodeText(readFileSync(file), file);
  const task = openTask(project);
  if (!task && !publishes(project) && !plan.includes("taskfence-contract")) return {};
  if (file === undefined) return { deny: "Taskfence found no plan file. Write the plan, then call plan_exit again." };
  if (task && approvedPlans(project, task).includes(redact(relativize(plan, project.places)).text)) return {};
  const command = `taskfence approve ${shellWord(inside(project.root, file) ?? file)}`;
  return {
    deny: visible(
      `Taskfence: this plan ${task ? "is not the approved one" : "is not approved yet"}. ` +
        `Ask the user to run \`${command}\` in a terminal, then call plan_exit again.`,
    ),
  };
}

/** As they were published. */
function approvedPlans(project: Project, task: Task): unknown[] {
  const lines = readLog(project, task, "receipts").toString().split("\n");
  return task.revisions.map(({ seq }) => fields(parseJson(lines[seq])).plan);
}
