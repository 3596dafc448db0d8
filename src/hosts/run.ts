import { text } from "node:stream/consumers";
import { asTaskfenceError, TaskfenceError } from "../error.js";
import { visible } from "../text.js";
import { claudeHook } from "./claude.js";
import { codexHook } from "./codex.js";
import { copilotHook, isFromCopilot } from "./copilot.js";
import { OMP } from "./omp.js";
import { OPENCODE } from "./opencode.js";
import { parseJson } from "./payload.js";
import { PI } from "./pi.js";
import { relayedHook } from "./relay.js";
import type { HookReply } from "./reply.js";
import { standAside } from "./windows.js";

type Hook = (json: unknown, root: string | undefined) => HookReply;

const HOOKS = new Map<string, Hook>([
  ["claude", (json, root) => (isFromCopilot(json) ? copilotHook : claudeHook)(json, root)],
  ["codex", codexHook],
  ...[OPENCODE, PI, OMP].map((host): [string, Hook] => [host.name, (json, root) => relayedHook(host, json, root)]),
  ["copilot", copilotHook],
]);

export const HOSTS = [...HOOKS.keys()];

/** Answers one event from `host`, read on standard input. */
export async function runHook(host: string | undefined, root: string | undefined): Promise<void> {
  const { stdout, stderr, exitCode } = await answer(host ?? "", root);
  if (stdout !== "") process.stdout.write(stdout);
  if (stderr !== "") process.stderr.write(stderr);
  process.exitCode = exitCode;
}

async function answer(host: string, root: string | undefined): Promise<HookReply> {
  try {
    const hook = HOOKS.get(host);
    if (!hook)
      throw new TaskfenceError("unknown-host", `There is no hook for "${host}".`, `Name one of: ${HOSTS.join(", ")}.`);
    const input = await text(process.stdin);
    return process.platform === "win32" ? standAside() : hook(parseJson(input), root);
  } catch (error) {
    const { message, remedy } = asTaskfenceError(error);
    return { stdout: "", stderr: `${visible(`taskfence: ${message} ${remedy}`)}\n`, exitCode: 2 };
  }
}
