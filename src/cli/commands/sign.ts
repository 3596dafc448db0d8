import { requireTask } from "../../lifecycle/current.js";
import { BY_PERSON } from "../../observe/open-calls.js";
import { describeTerms } from "../../report/terms.js";
import { exportIfDue } from "../../seal/export.js";
import { sign } from "../../seal/sign.js";
import { trustWarning } from "../../seal/trust.js";
import { exportAsItWas, signaturesDue } from "../../seal/unsigned.js";
import { userKey } from "../../state/keys.js";
import { loadConfig } from "../../state/load-config.js";
import { openProject } from "../../state/project.js";
import { readTask } from "../../state/store.js";
import { count } from "../../system/text.js";
import { answer, type Common, confirm, exportedLines, warn } from "../terminal.js";

export async function signCommand(options: Common): Promise<void> {
  const project = openProject(options.root);
  const config = loadConfig(project);
  const task = requireTask(project);
  const key = userKey(project);
  const due = signaturesDue(project, task, key);
  // An agent's worktree has a copy of the same approvals.
  const approvals = [...new Map(due.flatMap(({ unsigned }) => unsigned).map((each) => [each.text, each])).values()];
  const result = { task: { id: task.id }, signed: approvals.length };
  if (approvals.length === 0)
    return answer(options, result, [`You have already signed every approval of task ${task.id}.`]);

  const preview = approvals.flatMap(({ seq, approval }) => [
    `${seq === 0 ? "Approval" : "Amendment"} of ${approval.at}`,
    ...describeTerms(approval.terms),
  ]);
  const doubt = "This was recorded inside the sandbox, where the agent could write it. Sign only what you approved.";
  await confirm(options, preview, "Sign this as approved by you?", project.isSandboxed ? [doubt] : []);
  // Opening checks the state again, which a running agent may have changed while the question stood.
  openProject(options.root);
  const lines = due.flatMap((each) => {
    const signed = sign(each.project, each.task, key, each.unsigned);
    const exported =
      signed.id === task.id
        ? exportIfDue(project, signed, config, BY_PERSON)
        : exportAsItWas(each.project, signed, config);
    return [`Signed ${count(each.unsigned.length, "approval")} of task ${signed.id}.`, ...exportedLines(exported)];
  });
  answer(options, result, lines);
  warn([trustWarning(project, readTask(project, task.id))]);
}
