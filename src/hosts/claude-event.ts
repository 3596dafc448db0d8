/** What Claude Code sends a hook. */
import * as z from "zod/mini";
import { fields, text } from "./payload.js";
import type { DialogAnswer } from "./reply.js";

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

export type ClaudeAnswer = DialogAnswer;

export const parsePayload = (json: unknown): Payload | undefined => payloadSchema.safeParse(json).data;

export function together(first: ClaudeAnswer, second: ClaudeAnswer): ClaudeAnswer {
  const both = { ...first, ...second };
  for (const key of ["tellAgent", "tellPerson"] as const) {
    if (first[key] !== undefined && second[key] !== undefined) both[key] = `${first[key]}\n${second[key]}`;
  }
  return both;
}
