/** When Gemini CLI can be trusted with a question, and when the end of a call is a yes. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Action, type Answer, tellBoth } from "../../fence/call.js";
import { dropNote, leaveNote, readNote, type Subject } from "../../state/notes.js";
import type { Project } from "../../state/project.js";
import { attempt, parseJson } from "../../system/attempt.js";
import { realPath } from "../../system/paths.js";
import { fields, list, text } from "../payload.js";
import type { Payload } from "./event.js";
import { type Folders, PROMPT_LOG } from "./files.js";

/** The host reads the files that a prompt mentions before it tells a hook of the prompt. */
const TYPED_WITHIN_MS = 30_000;

const inTerminal = ({ session_id }: Payload): Subject => ["typed", session_id];
const unshown = ({ session_id }: Payload, about: string | undefined): Subject => ["unshown", session_id, about];

/** A headless run that is asked a question stops there without a word, and nothing in its events sets it apart. */
export const canAsk = (project: Project, payload: Payload): boolean =>
  attempt(() => readNote(project, inTerminal(payload))) !== undefined;

/** Only the terminal interface logs a prompt. The log's session ids go stale, so it is matched by its words and time. */
export function noteTerminal(project: Project, payload: Payload, { temporary }: Folders): void {
  if (temporary === undefined || canAsk(project, payload)) return;
  const log = list(parseJson(attempt(() => readFileSync(join(temporary, PROMPT_LOG), "utf8"))));
  const wasTyped = log.map(fields).some(({ message, timestamp }) => {
    const age = Date.parse(payload.timestamp ?? "") - Date.parse(text(timestamp) ?? "");
    return age >= 0 && age < TYPED_WITHIN_MS && typeof message === "string" && payload.prompt?.startsWith(message);
  });
  if (wasTyped) leaveNote(project, inTerminal(payload));
}

/** A session can be resumed without a terminal. */
export const forgetTerminal = (project: Project, payload: Payload): void => dropNote(project, inTerminal(payload));

/** What a dialog's `Notification` names: the command, or the file. */
function subjectOf(action: Action): string | undefined {
  if (action.kind === "shell") return action.line;
  return action.kind === "edit" ? action.files.map(({ path }) => realPath(path))[0] : undefined;
}

/** For the start of a call, with the fence's answer to it. */
export function awaitDialog(project: Project, payload: Payload, action: Action, { ask }: Answer): void {
  const about = subjectOf(action);
  if (about !== undefined) (ask === undefined ? dropNote : leaveNote)(project, unshown(payload, about));
}

export function noteDialog(project: Project, payload: Payload): void {
  dropNote(project, unshown(payload, text(payload.details.command ?? payload.details.filePath)));
}

/**
 * The host skips the dialog of a call that it expects to fail, such as a replacement of text that is not there, and
 * still reports its end. The fence would take that for a yes, so it gets this answer in place of the fence's.
 */
export function unanswered(project: Project, payload: Payload, action: Action): Answer | undefined {
  if (readNote(project, unshown(payload, subjectOf(action))) === undefined) return undefined;
  if (payload.tool_response.error !== undefined) return {};
  return tellBoth(
    "Taskfence saw no dialog for its question, so that call added nothing to the task. If one was shown, run `taskfence doctor gemini`.",
  );
}
