/** What Claude Code sends a hook, and what it accepts in return. */
import * as z from "zod/mini";
import type { Answer } from "../fence/call.js";
import type { HookReply } from "./reply.js";

const text = z.catch(z.optional(z.string()), undefined);
const fields = z.catch(z.record(z.string(), z.unknown()), {});

const payloadSchema = z.object({
  hook_event_name: z.string(),
  session_id: text,
  prompt_id: text,
  transcript_path: text,
  permission_mode: text,
  agent_id: text,
  cwd: text,
  prompt: text,
  tool_name: text,
  tool_use_id: text,
  tool_input: fields,
  tool_response: fields,
  error: text,
  source: text,
  command_name: text,
  command_args: text,
  background_tasks: z.catch(z.array(z.unknown()), []),
});

export type Payload = z.infer<typeof payloadSchema>;

/** `ask` is shown in the dialog in which the person decides on the call. `input` goes back to the host with it. */
export type ClaudeAnswer = Answer & { ask?: string; input?: Payload["tool_input"] };

export function parsePayload(input: string): Payload | undefined {
  try {
    return payloadSchema.parse(JSON.parse(input));
  } catch {
    return undefined;
  }
}

export function together(first: ClaudeAnswer, second: ClaudeAnswer): ClaudeAnswer {
  const both = { ...first, ...second };
  for (const key of ["tellAgent", "tellPerson"] as const) {
    if (first[key] !== undefined && second[key] !== undefined) both[key] = `${first[key]}\n${second[key]}`;
  }
  return both;
}

// There is no "allow" here: it would skip the permission prompt that the person has set up.
export function reply(event: string, answer: ClaudeAnswer): HookReply {
  const { deny, ask, input, tellAgent, tellPerson, remind } = answer;
  const specific = {
    ...(ask !== undefined && { permissionDecision: "ask", permissionDecisionReason: ask, updatedInput: input }),
    ...(deny !== undefined && { permissionDecision: "deny", permissionDecisionReason: deny }),
    ...(tellAgent !== undefined && { additionalContext: tellAgent }),
  };
  const output = {
    ...(remind !== undefined && { decision: "block", reason: remind }),
    ...(tellPerson !== undefined && { systemMessage: tellPerson }),
    ...(Object.keys(specific).length > 0 && { hookSpecificOutput: { hookEventName: event, ...specific } }),
  };
  return { stdout: Object.keys(output).length > 0 ? `${JSON.stringify(output)}\n` : "", stderr: "", exitCode: 0 };
}
