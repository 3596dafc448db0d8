/** Gets each notice to its hearer, once. */
import { type Answer, type Call, keyOf } from "../../fence/call.js";
import { dropNote, leaveNote, readNote, type Subject } from "../../state/notes.js";
import type { Project } from "../../state/project.js";
import { attempt } from "../../system/attempt.js";
import type { Payload } from "./event.js";

const held = (call: Call): Subject => ["held", call.session, keyOf(call)];

/**
 * The host passes the agent no notice before a call, or after `/clear`. So it waits for the call's result, or for the
 * next prompt.
 */
export function holdNotice(project: Project, call: Call, { tellAgent, ...answer }: Answer): Answer {
  if (tellAgent === undefined) return answer;
  if (answer.deny !== undefined) return { ...answer, deny: `${answer.deny}\n${tellAgent}` };
  // What goes with a question is for after a no, and then no result comes.
  if (answer.ask === undefined) leaveNote(project, held(call), tellAgent);
  return answer;
}

export function heldNotice(project: Project, payload: Payload, call: Call): Answer {
  const tellAgent = attempt(() => readNote(project, held(call)));
  if (tellAgent === undefined) return {};
  dropNote(project, held(call));
  return isFirst(project, payload, "held") ? { tellAgent } : {};
}

/** Whether this is the first of Taskfence's hooks to get so far with an event. The host runs them side by side. */
export function isFirst(project: Project, { session_id, hook_event_name, timestamp }: Payload, what: string): boolean {
  const subject = ["first", session_id, hook_event_name, timestamp, what];
  return timestamp === undefined || (attempt(() => leaveNote(project, subject)) ?? true);
}

/** The host joins the words of all its hooks. A question that another has worded is still put, with no words. */
export function withoutRepeats(project: Project, payload: Payload, answer: Answer): Answer {
  const isRepeat = (key: keyof Answer): boolean =>
    answer[key] !== undefined && !isFirst(project, payload, JSON.stringify([key, answer[key], payload.tool_input]));
  return {
    ...answer,
    ...(isRepeat("ask") && { ask: "" }),
    ...(isRepeat("tellAgent") && { tellAgent: undefined }),
    ...(isRepeat("tellPerson") && { tellPerson: undefined }),
  };
}
