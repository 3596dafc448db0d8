import { TaskfenceError } from "../error.js";
import { allowing, asAmendment } from "../fence/amendment.js";
import { amend, checkAmendable } from "../fence/approve.js";
import { BY_PERSON } from "../fence/call.js";
import { requireTask } from "../fence/current.js";
import { exportIfDue } from "../fence/export.js";
import { trustWarning } from "../fence/trust.js";
import { withModelSteps } from "../fence/model-help.js";
import { inside, realPath } from "../fence/paths.js";
import { openProject } from "../fence/project.js";
import { loadConfig } from "../fence/settings.js";
import { proposeFile } from "../fence/proposal.js";
import { signLatest } from "../fence/sign.js";
import { statusOf } from "../fence/status.js";
import { describeTerms } from "../report/terms.js";
import { exportedLines } from "./export.js";
import { locate } from "./locate.js";
import { answer, confirm, warn } from "./terminal.js";
import type { Common } from "./terminal.js";

export async function amendCommand(plan: string | undefined, options: Common & { allow?: string[] }): Promise<void> {
  if ((plan === undefined) === (options.allow === undefined)) {
    throw new TaskfenceError(
      "usage",
      "An amendment is either a new plan or more paths.",
      "Run `taskfence amend <plan>` or `taskfence amend --allow <path>`.",
    );
  }
  const project = openProject(options.root);
  const config = loadConfig(project);
  const current = requireTask(project);
  checkAmendable(current);
  const cwd = inside(project.root, realPath(process.cwd())) === undefined ? project.root : process.cwd();
  const proposal =
    plan === undefined
      ? allowing(project, current, options.allow ?? [], cwd, config)
      : asAmendment(current, withModelSteps(project, proposeFile(project, locate(plan, options), config), config));
  const via = await confirm(
    options,
    describeTerms(proposal.terms),
    `Amend task ${current.id} to this?`,
    proposal.warnings,
  );

  const { task, problem } = signLatest(project, amend(project, current.id, proposal, config, via, BY_PERSON));
  const exported = exportIfDue(project, task, config, BY_PERSON);
  answer(options, statusOf(project, exported?.task ?? task, config), [
    `Amended: task ${task.id} is ${task.state}.`,
    ...exportedLines(exported),
  ]);
  warn([problem, trustWarning(project, task)]);
}
