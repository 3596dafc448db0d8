/** What git's `post-rewrite` hook does. A rebase runs no `pre-commit`, and can leave no content that a task sealed. */
import { audit } from "../audit/audit.js";
import { isWithdrawn } from "../evidence/format.js";
import { ancestryOf } from "../git/bases.js";
import { rebasedBranch } from "../git/branch.js";
import { commitsBetween, objectsLeftBehind } from "../git/history.js";
import { gitPath } from "../git/hooks.js";
import { git } from "../git/run.js";
import { fromCommandLine } from "../observe/open-calls.js";
import { exportTask } from "../seal/export.js";
import { stagedWork } from "../seal/view.js";
import { loadTaskKey } from "../state/keys.js";
import { loadConfig } from "../state/load-config.js";
import { type Project, publishes } from "../state/project.js";
import { readTask, taskIdOf } from "../state/store.js";
import { addToIndex } from "./commit.js";

const SUBJECT = "chore: seal the rebased work";

/** Adds one commit of evidence if CI would otherwise find none. Returns what the person should know, if anything. */
export function afterRebase(project: Project): string | undefined {
  const { root } = project;
  const branch = publishes(project) && !project.isSandboxed ? rebasedBranch(root) : undefined;
  const id = branch && taskIdOf(project, branch);
  const task = id ? readTask(project, id) : undefined;
  if (!branch || task?.branch !== branch || isWithdrawn(task)) return undefined;
  const config = loadConfig(project);
  const base = config.requireEvidence === "never" ? undefined : ancestryOf(root, "HEAD", branch).base();
  if (base === undefined) return undefined;

  const withheld = objectsLeftBehind(root, branch, ["HEAD", base]);
  const { findings, tasks } = audit({ root, base, head: "HEAD", isAgents: true, withheld });
  if (!findings.some(({ code }) => code === "evidence-missing")) return undefined;
  if (!loadTaskKey(project, task)) {
    if (tasks.length === 0) return undefined;
    return "This rebase left nothing that the completed task sealed. Run `taskfence amend <plan>` and commit, or CI will find no evidence.";
  }

  const index = gitPath(root, "index") ?? "";
  const exported = exportTask(project, task.id, config, fromCommandLine(), { index });
  if (exported.sealed.length === 0 || stagedWork(exported.view).length > 0) return undefined;
  const problem = addToIndex(project, index, exported);
  if (problem !== undefined) return problem;
  const isSignedOff = commitsBetween(root, base, "HEAD").some(({ message }) => /^Signed-off-by: /m.test(message));
  git(root, ["commit", "--quiet", "--no-verify", ...(isSignedOff ? ["--signoff"] : []), "-m", SUBJECT]);
  return `The rebase changed all the content that the task had sealed, so one commit of evidence was added: "${SUBJECT}".`;
}
