import { unsavedWarnings } from "../../checkpoint/unsaved.js";
import { approve } from "../../lifecycle/approve.js";
import { autoComplete } from "../../lifecycle/auto-complete.js";
import { makeWay } from "../../lifecycle/close.js";
import { currentTask } from "../../lifecycle/current.js";
import { readStart } from "../../lifecycle/start.js";
import { statusAt, statusOf } from "../../lifecycle/status.js";
import { BY_PERSON } from "../../observe/open-calls.js";
import { uncommitted } from "../../observe/snapshot.js";
import { describeEitherRight, describeTerms } from "../../report/terms.js";
import { signLatest } from "../../seal/sign.js";
import { trustWarning } from "../../seal/trust.js";
import { ensureGitHook } from "../../setup/git-hook.js";
import { loadConfig } from "../../state/load-config.js";
import { openProject, publishes } from "../../state/project.js";
import { isOpen } from "../../state/task.js";
import { TaskfenceError } from "../../system/error.js";
import { count, someOf } from "../../system/text.js";
import { proposeArgument } from "../plan-argument.js";
import { answer, type Common, confirm, warn } from "../terminal.js";

export async function approveCommand(plan: string, options: Common & { adopt?: boolean }): Promise<void> {
  const project = openProject(options.root);
  const config = loadConfig(project);
  const proposal = await proposeArgument(project, plan, options, config);
  const current = currentTask(project);
  const previous = current && autoComplete(project, current);
  if (previous && isOpen(previous) && statusOf(project, previous, config).status === "violated") {
    throw new TaskfenceError(
      "task-violated",
      `Task ${previous.id} has changed files outside its plan.`,
      "Put them back with `taskfence rollback`, widen it with `taskfence amend`, or close it with `taskfence revoke`. `taskfence status` lists them.",
    );
  }

  const start = readStart(project);
  const theirs = new Set([proposal.terms.planFile?.path, ...(previous?.files.map(({ path }) => path) ?? [])]);
  const adopted = options.adopt ? start.earlier().map(({ path }) => path) : [];
  const leftOut = options.adopt ? [] : uncommitted(start.snapshot).filter((path) => !theirs.has(path));
  const via = await confirm(
    options,
    [
      ...describeTerms(proposal.terms),
      ...describeEitherRight(proposal.terms, start.addedOrRemoved()),
      ...(previous && isOpen(previous) ? [`This first completes task ${previous.id}.`] : []),
      ...(adopted.length > 0 ? [`It adopts ${count(adopted.length, "earlier change")}: ${someOf(adopted, 10)}.`] : []),
      "The plan's text becomes part of the evidence, which is committed to the branch.",
    ],
    "Approve this plan?",
    [
      ...proposal.warnings,
      ...unsavedWarnings(project.root, proposal.terms.contract, start.status),
      ...(leftOut.length > 0
        ? [`Changed before this approval, so not the task's work unless you add --adopt: ${someOf(leftOut)}.`]
        : []),
    ],
  );

  if (previous && isOpen(previous)) makeWay(project, previous.id, config, BY_PERSON);
  // While a question waits for its answer, the worktree can change.
  const how = { via, adopt: options.adopt ?? false, start: via === "flag" ? start : undefined };
  const { task, problem } = signLatest(project, approve(project, proposal, config, how));
  answer(options, statusAt(task, config, task.logs.receipts.count), [
    `Approved: task ${task.id} is active.`,
    publishes(project)
      ? "Each commit now picks up the evidence."
      : "When the work is done, run `taskfence export` and commit.",
  ]);
  warn([problem, trustWarning(project, task, how.start?.base()), ensureGitHook(project)]);
}
