import type { Answer } from "../fence/call.js";
import { explain } from "../system/error.js";
import { visible } from "../system/text.js";

/** What a hook process prints and exits with. */
export type HookReply = { stdout: string; stderr: string; exitCode: number };

/** `input` goes back to the host with a question. */
export type DialogAnswer = Answer & { input?: Record<string, unknown> };

/** Prints nothing where there is nothing to say. */
export function jsonReply(output: object): HookReply {
  const json = JSON.stringify(output);
  return { stdout: json === "{}" ? "" : `${json}\n`, stderr: "", exitCode: 0 };
}

/** Claude Code's form, which Codex took over. It has no "allow", which would skip the person's permission prompt. */
export function hookOutput(event: string, answer: DialogAnswer): HookReply {
  const { deny, ask, input, tellAgent, tellPerson, remind } = answer;
  const specific = {
    ...(ask !== undefined && { permissionDecision: "ask", permissionDecisionReason: ask, updatedInput: input }),
    ...(deny !== undefined && { permissionDecision: "deny", permissionDecisionReason: deny }),
    ...(tellAgent !== undefined && { additionalContext: tellAgent }),
  };
  return jsonReply({
    ...(remind !== undefined && { decision: "block", reason: remind }),
    systemMessage: tellPerson,
    ...(Object.keys(specific).length > 0 && { hookSpecificOutput: { hookEventName: event, ...specific } }),
  });
}

/** What the model is to hear, in a host where a hook has no other way to the person. */
export function throughModel({ deny, tellAgent, tellPerson }: Answer): string | undefined {
  return tellAgent ?? (deny === undefined && tellPerson ? `${tellPerson} Tell the user.` : undefined);
}

export function failure(error: unknown): string {
  return visible(`Taskfence could not check this: ${explain(error)}`);
}
