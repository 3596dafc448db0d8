/** What Gemini CLI sends a hook. Calls carry no id, but every hook that gets one event gets the same `timestamp`. */
import { fields, type Read, readFields, text } from "../payload.js";

const FIELDS = {
  session_id: text,
  transcript_path: text,
  timestamp: text,
  cwd: text,
  source: text,
  prompt: text,
  tool_name: text,
  tool_input: fields,
  tool_response: fields,
  /** In a `Notification`, the dialog that is about to open. */
  details: fields,
};

export type Payload = Read<typeof FIELDS, "hook_event_name">;

export const parsePayload = (json: unknown): Payload | undefined => readFields(json, ["hook_event_name"], FIELDS);
