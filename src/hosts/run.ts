import { HOST_NAMES } from "../contract/hosts.generated.js";
import { parseJson } from "../system/attempt.js";
import { explain, TaskfenceError } from "../system/error.js";
import { writeTo } from "../system/stdio.js";
import { visible } from "../system/text.js";
import { dispatch } from "./dispatch.js";
import { HOSTS } from "./index.js";
import { fields } from "./payload.js";
import type { HookReply } from "./reply.js";
import { standAside } from "./windows.js";

/** Answers one event from `host`. */
export function runHook(host: string | undefined, root: string | undefined, input: string): void {
  const { stdout, stderr, exitCode } = answer(host ?? "", root, input);
  process.exitCode = exitCode;
  writeTo(1, stdout);
  writeTo(2, stderr);
}

function answer(name: string, root: string | undefined, input: string): HookReply {
  try {
    // Cursor may send a byte order mark.
    const json = fields(parseJson(input.replace(/^\ufeff/, "")));
    const named = HOSTS.find((each) => each.name === name);
    const host = named && (HOSTS.findLast((each) => each.isCaller?.(json, name)) ?? named);
    if (host) return process.platform === "win32" ? standAside() : dispatch(host, json, root, name);
    throw new TaskfenceError(
      "unknown-host",
      `There is no hook for "${name}".`,
      `Name one of: ${HOST_NAMES.join(", ")}.`,
    );
  } catch (error) {
    return { stdout: "", stderr: `${visible(`taskfence: ${explain(error)}`)}\n`, exitCode: 2 };
  }
}
