/** What `new` and `do` share: running something in the sandbox, and the signing that follows. */
import { existsSync } from "node:fs";
import { currentTask } from "../lifecycle/current.js";
import { signaturesDue } from "../seal/unsigned.js";
import { userKey } from "../state/keys.js";
import { openProject } from "../state/project.js";
import { asTaskfenceError, explain, TaskfenceError } from "../system/error.js";
import { shellWord, someOf } from "../system/text.js";
import { gitChanges } from "../workspace/git-changes.js";
import { restoreLauncher } from "../workspace/plugin.js";
import type { Launch } from "../workspace/programs.js";
import { openWorkspace, uniqueName } from "../workspace/record.js";
import { runSession } from "../workspace/sessions.js";
import type { Workspace } from "../workspace/workspace.js";
import { signCommand } from "./commands/sign.js";
import { onSandboxTask } from "./sandbox-task.js";
import { Declined, print, warn } from "./terminal.js";

export const NO_SANDBOX = "This task has no sandbox. The agent can reach all that you can, your keys included.";

// A shell's code for a program that a signal has ended is above this.
const SIGNALLED = 128;

/** Commander joins the words after `--` to the operands. Those are the agent's. */
export function splitOperands(operands: readonly string[]): { words: string[]; extra: string[] } {
  const dashes = process.argv.indexOf("--");
  const end = operands.length - (dashes < 0 ? 0 : process.argv.length - dashes - 1);
  return { words: operands.slice(0, end), extra: operands.slice(end) };
}

/** For when no agent starts, and its arguments would be dropped. */
export function refuseArguments(extra: readonly string[], asked: string): void {
  if (extra.length === 0) return;
  throw new TaskfenceError(
    "usage",
    `The words after -- are for the agent, which does not start with ${asked}.`,
    "Leave them out.",
  );
}

/** The exit code is the session's, whatever comes of the signing. */
export async function inSandbox(workspace: Workspace, launch: Launch): Promise<void> {
  const code = await runSession(workspace, launch);
  process.exitCode = code;
  if (!existsSync(workspace.folder)) return;
  try {
    reviewGitSetup(openWorkspace(workspace));
    await offerToSign(workspace, process.stdin.isTTY && code <= SIGNALLED);
  } catch (error) {
    warn([explain(error)]);
  }
}

/** For when the person is about to use their own git in the clone. It never throws, since that may be to mend it. */
export function reviewGitSetup(workspace: Workspace): void {
  const risk = "Your own git would run any program that they name, so read them first.";
  try {
    restoreLauncher(workspace);
    const changes = gitChanges(workspace);
    if (changes.length > 0) warn([`The clone's git settings or hooks have changed: ${someOf(changes)}. ${risk}`]);
  } catch (error) {
    warn([`The clone's git settings and hooks could not be checked. ${asTaskfenceError(error).message} ${risk}`]);
  }
}

async function offerToSign(workspace: Workspace, mayAsk: boolean): Promise<void> {
  const project = openProject(workspace.clone);
  const current = currentTask(project);
  if (!current) return;
  const ship = `\`taskfence ship ${shellWord(uniqueName(workspace))}\``;
  if (signaturesDue(project, current, userKey(project)).length === 0)
    return print([`When the work is ready, ${ship} takes it to a pull request.`], process.stderr);
  try {
    if (mayAsk) return await onSandboxTask({ root: workspace.clone }, signCommand);
  } catch (error) {
    if (!(error instanceof Declined)) throw error;
  }
  print([`An approval is not signed yet. When the work is ready, ${ship} signs and pushes it.`], process.stderr);
}
