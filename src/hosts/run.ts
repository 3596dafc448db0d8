import { asTaskfenceError, TaskfenceError } from "../system/error.js";
import { writeTo } from "../system/stdio.js";
import { visible } from "../system/text.js";
import { claudeHook } from "./claude/adapter.js";
import { codexHook } from "./codex/adapter.js";
import { copilotHook } from "./copilot/adapter.js";
import { HOSTS } from "./names.js";
import type { Host } from "./names.js";
import { parseJson } from "./payload.js";
import { ompHook, opencodeHook, piHook } from "./plugin-hosts.js";
import type { Hook, HookReply } from "./reply.js";
import { standAside } from "./windows.js";

const HOOKS: Record<Host, Hook> = {
  claude: (json, root) => (isFromCopilot(json) ? copilotHook : claudeHook)(json, root),
  codex: codexHook,
  opencode: opencodeHook,
  pi: piHook,
  omp: ompHook,
  copilot: copilotHook,
};

/** It dates every event and numbers no call, and Claude Code does the opposite. */
function isFromCopilot(json: unknown): boolean {
  return json instanceof Object && "timestamp" in json && !("tool_use_id" in json || "permission_mode" in json);
}

/** Answers one event from `host`. */
export function runHook(host: string | undefined, root: string | undefined, input: string): void {
  const { stdout, stderr, exitCode } = answer(host ?? "", root, input);
  process.exitCode = exitCode;
  writeTo(1, stdout);
  writeTo(2, stderr);
}

function answer(name: string, root: string | undefined, input: string): HookReply {
  try {
    const host = HOSTS.find((each) => each === name);
    if (!host)
      throw new TaskfenceError("unknown-host", `There is no hook for "${name}".`, `Name one of: ${HOSTS.join(", ")}.`);
    return process.platform === "win32" ? standAside() : HOOKS[host](parseJson(input), root);
  } catch (error) {
    const { message, remedy } = asTaskfenceError(error);
    return { stdout: "", stderr: `${visible(`taskfence: ${message} ${remedy}`)}\n`, exitCode: 2 };
  }
}
