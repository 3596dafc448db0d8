import { renewKey } from "../../lifecycle/approve.js";
import { requireTask } from "../../lifecycle/current.js";
import { BY_PERSON } from "../../observe/open-calls.js";
import { describeTerms } from "../../report/terms.js";
import { exportAsItWas, exportIfDue } from "../../seal/export.js";
import type {} from "../../seal/held.js";
import { sign, signLatest } from "../../seal/sign.js";
import { trustWarning } from "../../seal/trust.js";
import { signaturesDue } from "../../seal/unsigned.js";
import { loadTaskKey, userKey } from "../../state/keys.js";
import { loadConfig } from "../../state/load-config.js";
import { openProject } from "../../state/project.js";
import { readTask } from "../../state/store.js";
import { evidenceFolder } from "../../state/task.js";
import { count } from "../../system/text.js";
import { answer, type Common, confirm, exportedLines, shipLines, warn } from "../terminal.js";

export async function signCommand(options: Common): Promise<void> {
  const project = openProject(options.root);
  const config = loadConfig(project);
  const task = requireTask(project);
  const key = userKey(project);
  const due = signaturesDue(project, task, key);
  const approvals = due.flatMap(({ unsigned }) => unsigned);
  const result = { task: { id: task.id }, signed: approvals.length };
  if (approvals.length === 0)
    return answer(options, result, [
      `You have already signed every approval of task ${task.id}.`,
      ...shipLines(options),
    ]);

  const preview = approvals.flatMap(({ seq, at, terms }) => [
    `${seq === 0 ? "Approval" : "Amendment"} of ${at}`,
    ...describeTerms(terms),
  ]);
  const doubt = "This was recorded inside the sandbox, where the agent could write it. Sign only what you approved.";
  const via = await confirm(options, preview, "Sign this as approved by you?", project.isSandboxed ? [doubt] : []);
  // Opening checks the state again, which a running agent may have changed while the question stood.
  openProject(options.root);
  const lines = due.flatMap((each) => {
    const signed = sign(each.project, each.task, key, each.unsigned);
    // The signatures go into a new segment, and a closed task may no longer have a key to seal one.
    const sealing = loadTaskKey(each.project, signed)
      ? signed
      : signLatest(each.project, renewKey(each.project, signed.id, via)).task;
    const written =
      signed.id === task.id
        ? exportIfDue(project, sealing, config, BY_PERSON)?.written
        : exportAsItWas(each.project, sealing);
    const exported = { folder: evidenceFolder(signed), written: written ?? [] };
    return [
      `Signed ${count(each.unsigned.length, "approval")} of task ${signed.id}.`,
      ...exportedLines(exported, options),
    ];
  });
  answer(options, result, [...lines, ...shipLines(options)]);
  warn([trustWarning(project, readTask(project, task.id))], options);
}
