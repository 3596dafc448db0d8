/** What Claude Code sends a hook. */
import { fields, list, type Read, readFields, text } from "../payload.js";

const FIELDS = {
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
  background_tasks: list,
};

export type Payload = Read<typeof FIELDS, "hook_event_name">;

export const parsePayload = (json: unknown): Payload | undefined => readFields(json, ["hook_event_name"], FIELDS);
