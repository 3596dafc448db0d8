import { BY_PERSON } from "../fence/call.js";
import { requireTask } from "../fence/current.js";
import { exportIfDue } from "../fence/export.js";
import { trustWarning } from "../fence/forecast.js";
import { userKey } from "../fence/keys.js";
import { loadConfig, openProject } from "../fence/project.js";
import { sign, unsignedBy } from "../fence/sign.js";
import { describeTerms } from "../report/terms.js";
import { count } from "../text.js";
import { exportedLines } from "./export.js";
import { answer, confirm, warn } from "./terminal.js";
import type { Common } from "./terminal.js";

export async function signCommand(options: Common): Promise<void> {
  const project = openProject(options.root);
  const config = loadConfig(project);
  const task = requireTask(project);
  const key = userKey(project);
  const unsigned = unsignedBy(project, task, key);
  const result = { task: { id: task.id }, signed: unsigned.length };
  if (unsigned.length === 0)
    return answer(options, result, [`You have already signed every approval of task ${task.id}.`]);

  const preview = unsigned.flatMap(({ seq, approval }) => [
    `${seq === 0 ? "Approval" : "Amendment"} of ${approval.at}`,
    ...describeTerms(approval.terms),
  ]);
  await confirm(options, preview, "Sign this as approved by you?");
  const signed = sign(project, task, key, unsigned);
  const exported = exportIfDue(project, signed, config, BY_PERSON);
  answer(options, result, [
    `Signed ${count(unsigned.length, "approval")} of task ${task.id}.`,
    ...exportedLines(exported),
  ]);
  warn([trustWarning(project, signed)]);
}
