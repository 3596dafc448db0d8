import { audit } from "../audit/audit.js";
import { readPolicy } from "../audit/policy.js";
import { isPolicyFile } from "../audit/setup.js";
import { SIGNERS_FILE, TASKS_FOLDER } from "../contract/layout.js";
import { asTaskfenceError } from "../error.js";
import { createTrust } from "../evidence/signers.js";
import { baseAt } from "../git/bases.js";
import { trialCommit } from "../git/staging.js";
import { ignoredAmong, projectFiles } from "../git/status.js";
import { evidenceFiles } from "./export.js";
import { verifyLedger } from "./ledger.js";
import type { Project } from "./project.js";
import { readLogs } from "./store.js";
import type { Task } from "./task.js";

/** What the task's pull request will most likely be compared with. */
function likelyBase({ root }: Project, task: Task): string | undefined {
  return baseAt(root, task.fork, task.branch) ?? task.startCommit ?? undefined;
}

/** What CI would fail if everything in the worktree were committed now. It runs the real audit on a trial commit. */
export function forecast(project: Project, task: Task): string[] {
  const { root } = project;
  if (ignoredAmong(root, evidenceFiles(task)).size > 0) {
    return [
      `Git ignores the evidence, so it would not be committed. Remove the rule that \`git check-ignore -v ${TASKS_FOLDER}\` shows.`,
    ];
  }
  const base = likelyBase(project, task);
  const { head, dirty } = task.snapshot;
  if (base === undefined || head === null) return [];
  try {
    const evidence = projectFiles(root, [TASKS_FOLDER]);
    const files = dirty.map(({ path, now }) => ({ path, version: now }));
    const trial = trialCommit(root, head, files, [...evidence, ...files.map(({ path }) => path).filter(isPolicyFile)]);
    return audit({ root, base, head: trial, branch: task.branch?.replace("refs/heads/", "") })
      .findings.filter(({ severity }) => severity === "error")
      .map(({ code, path, message, remedy }) => {
        const subject = path === undefined || message.startsWith(path) ? "" : `${path}: `;
        return `CI will fail with ${code}, if the base is ${base.replace(/^refs\/\w+\//, "")}. ${subject}${message} ${remedy ?? ""}`;
      });
  } catch (error) {
    return [`Could not try the audit: ${asTaskfenceError(error).message}`];
  }
}

/** Says so when the base names signers and the task's latest approval has none of their signatures. */
export function trustWarning(project: Project, task: Task): string | undefined {
  const base = likelyBase(project, task);
  try {
    const signers = base === undefined ? undefined : readPolicy(project.root, base, "On the base branch").signers;
    if (!signers) return undefined;
    const signatures = verifyLedger(project, task, readLogs(project, task)).revisions.at(-1)?.signatures ?? [];
    const trust = createTrust(signers);
    if (signatures.length === 0 || signatures.some((signed) => trust(signed) !== undefined)) return undefined;
    return `CI will not trust this approval. Add the line that \`taskfence key\` prints to ${SIGNERS_FILE}, in a pull request of its own.`;
  } catch (error) {
    const { message, remedy } = asTaskfenceError(error);
    return `${message} ${remedy}`;
  }
}
