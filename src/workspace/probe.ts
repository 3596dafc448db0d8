/** A host passes over a hook that cannot start, so the fence is tried inside the sandbox before the agent is. */
import { randomBytes } from "node:crypto";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { publicKeyOf } from "../evidence/user-key.js";
import { userKey } from "../state/keys.js";
import { openProject } from "../state/project.js";
import { TaskfenceError } from "../system/error.js";
import { statOf } from "../system/file-times.js";
import { BACKENDS } from "./backends.js";
import { pluginHook } from "./plugin.js";
import { capture, findProgram } from "./programs.js";
import type { Workspace } from "./workspace.js";

// A stopped virtual machine has to start first.
const PROBE_TIMEOUT_MS = 180_000;
const AGENT_TIMEOUT_MS = 5000;

// Every mode refuses this call. It is never run, and a scratch project keeps it out of the task's receipts.
const FORBIDDEN = JSON.stringify({
  hook_event_name: "PreToolUse",
  tool_name: "Bash",
  tool_input: { command: "taskfence approve plan.md --yes" },
});

const SCRIPT = [
  "set -e",
  '[ -z "$3" ] || : > "$TASKFENCE_STATE_DIR/$3"',
  '[ -z "$4" ] || [ "$(head -c 1 "$4" 2>/dev/null)" = "" ] || echo key-is-readable',
  'scratch=$(mktemp -d "${TMPDIR:-/tmp}/probe.XXXXXX")',
  "trap 'rm -rf \"$scratch\"' EXIT",
  'git init --quiet --template= "$scratch"',
  'printf %s "$2" | CLAUDE_PROJECT_DIR="$scratch" node "$1" claude',
].join("; ");

/** Throws unless the hook works inside, the state is shared and the key is out of reach. Returns warnings. */
export function probe(workspace: Workspace): string[] {
  const backend = BACKENDS[workspace.sandbox];
  const key = workspace.sandbox === "none" ? undefined : userKey(openProject(workspace.clone));
  const keyFile = backend.hidesKey && key && "file" in key ? key.file.replace(/\.pub$/, "") : "";
  const mark = key ? `probe-${randomBytes(8).toString("hex")}` : "";
  const launch = backend.exec(workspace, ["sh", "-c", SCRIPT, "sh", pluginHook(workspace), FORBIDDEN, mark, keyFile]);
  const { stdout, stderr, error } = capture(launch, PROBE_TIMEOUT_MS);
  const isShared = !key || statOf(join(workspace.state, mark)) !== undefined;
  if (key) rmSync(join(workspace.state, mark), { force: true });

  const refuse = (problem: string, remedy: string): TaskfenceError =>
    new TaskfenceError("probe-failed", `The agent was not started. ${problem}`, remedy);
  if (!stdout?.includes('"permissionDecision":"deny"')) {
    throw refuse(
      `The fence does not work in the sandbox: ${error?.message ?? (stderr.trim().slice(0, 1000) || "its hook refused nothing.")}`,
      "Check that the sandbox starts, and that it has git and Node.js 20 or newer.",
    );
  }
  if (!isShared) throw refuse(`The sandbox does not share ${workspace.state}.`, "Check the sandbox's mounts.");
  if (stdout.includes("key-is-readable")) {
    throw refuse(`The sandbox can read your key, ${keyFile}.`, "Move the key to a folder that the sandbox cannot see.");
  }
  return key && backend.forwardsSshAgent && signsUnasked(publicKeyOf(key))
    ? [
        "Your signing key is in the SSH agent, which this sandbox can use, so the agent could sign its own approvals. " +
          "Take the key out with `ssh-add -d`, or sign with one that needs a touch.",
      ]
    : [];
}

function signsUnasked(publicKey: string): boolean {
  if (publicKey.startsWith("sk-") || !findProgram("ssh-add")) return false;
  return capture({ argv: ["ssh-add", "-L"] }, AGENT_TIMEOUT_MS).stdout.includes(publicKey);
}
