import type { Revision } from "../../evidence/approvals.js";
import { stoppedOperation, unfinished } from "../../git/operation.js";
import { openTask } from "../../lifecycle/current.js";
import { findResumable } from "../../lifecycle/resumable.js";
import { resume } from "../../lifecycle/resume.js";
import { statusOf } from "../../lifecycle/status.js";
import { BY_PERSON } from "../../observe/open-calls.js";
import { describeTerms } from "../../report/terms.js";
import { exportIfDue } from "../../seal/export.js";
import { signAll } from "../../seal/sign.js";
import { trustWarning } from "../../seal/trust.js";
import { ensureGitHook } from "../../setup/git-hook.js";
import { readLedger } from "../../state/ledger.js";
import { loadConfig } from "../../state/load-config.js";
import { openRepository } from "../../state/project.js";
import { answer, type Common, confirm, exportedLines, warn } from "../terminal.js";

export async function resumeCommand(options: Common): Promise<void> {
  const project = openRepository(options.root);
  const config = loadConfig(project);
  const stopped = stoppedOperation(project.root);
  if (stopped?.isAway) throw unfinished(stopped, "so the worktree does not show the branch");
  const running = openTask(project);
  const resumable = findResumable(project, running);
  const { held, carried, refused, isTrusted } = resumable;
  const doubts = refused.map(
    ({ at }) =>
      `The amendment of ${at} is signed by no key that the base has ever trusted, so it is left out. CI fails the branch until its author signs it, or its commit is taken out.`,
  );
  if (running && carried.length === readLedger(project, running).revisions.length) {
    warn(doubts);
    return answer(options, statusOf(project, running, config), [`Task ${held.id} is already running here.`]);
  }

  const preview = carried.flatMap((revision) => [
    `${revision.seq === 0 ? "Approval" : "Amendment"} of ${revision.at}, ${signedBy(revision, isTrusted(revision))}`,
    ...(revision.plan ?? "")
      .trimEnd()
      .split("\n")
      .map((line) => `  | ${line}`),
    ...describeTerms(revision.terms),
  ]);
  const via = await confirm(options, preview, "Sign this as approved by you, and carry the task on?", doubts);

  const { task, problem } = signAll(project, resume(project, resumable, config, via));
  const exported = exportIfDue(project, task, config, BY_PERSON);
  answer(options, statusOf(project, exported?.task ?? task, config), [
    `Resumed: task ${held.id} is ${task.state}.`,
    ...exportedLines(exported),
  ]);
  warn([problem, trustWarning(project, task), ensureGitHook(project)]);
}

function signedBy({ signatures }: Revision, isTrusted: boolean): string {
  if (signatures.length === 0) return "which nobody signed";
  const keys = signatures.map(({ fingerprint }) => fingerprint).join(" and ");
  return `signed by ${keys}, which the base ${isTrusted ? "trusts" : "does not list"}`;
}
