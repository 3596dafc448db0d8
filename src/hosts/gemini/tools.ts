/** What each of Gemini CLI's tools does to a project. */
import { existsSync } from "node:fs";
import { isAbsolute } from "node:path";
import type { Action } from "../../fence/call.js";
import { realPath } from "../../system/paths.js";
import { HARMLESS, isAmong, isPath, lacking, reading, running, unknownTool, writing } from "../actions.js";
import type { Moment } from "../host.js";
import { fields, text } from "../payload.js";
import type { Payload } from "./event.js";
import { type Folders, locate, locatePlan } from "./files.js";

export const SHELL = "run_shell_command";

const READERS = "read_file read_many_files list_directory glob grep_search search_file_content";

// These plan, ask, search or delegate. A sub-agent's calls are hooked in their turn. The tracker is kept elsewhere.
const HARMLESS_TOOLS = `invoke_agent complete_task activate_skill ask_user enter_plan_mode exit_plan_mode
  update_topic write_todos get_internal_docs google_web_search web_fetch analyze_screenshot
  list_background_processes read_background_output list_mcp_resources read_mcp_resource
  tracker_create_task tracker_update_task tracker_get_task tracker_list_tasks tracker_add_dependency tracker_visualize`;

const NO_SUCH_FILE: Action = { kind: "malformed", problem: "no file has that path. Give the file's whole path" };

export function actionOf(payload: Payload, folders: Folders): Action {
  const { tool_name: tool, tool_input: input } = payload;
  if (tool === undefined) return lacking("tool name");
  if (tool === SHELL) return running(input.command);
  if (tool === "write_file" || tool === "replace") return editOf(payload, folders);
  if (isAmong(READERS, tool)) {
    return reading([input.file_path, input.dir_path, input.include].flat(), (path) => locate(folders, path));
  }
  return isAmong(HARMLESS_TOOLS, tool) ? HARMLESS : unknownTool(input);
}

function editOf(payload: Payload, folders: Folders): Action {
  const { file_path: path, content, old_string: old, new_string: fresh, allow_multiple } = payload.tool_input;
  if (!isPath(path)) return lacking("file_path");
  const file = fileOf(payload, path, folders);
  if (file === undefined) return NO_SUCH_FILE;
  if (payload.tool_name === "write_file") return writing(file, String, { content });
  // With nothing to replace, it makes a new file.
  return writing(file, String, old === "" ? { content: fresh } : { old, fresh, everywhere: allow_multiple });
}

/** Undefined where the host would search the project for a file whose path ends like this one. */
function fileOf({ tool_name, tool_input, tool_response }: Payload, path: string, folders: Folders): string | undefined {
  const named = locate(folders, path);
  // No hook is told of plan mode, where a bare name is a plan's. The call's end does say which file it was.
  const written = text(fields(tool_response.returnDisplay).filePath);
  if (written !== undefined) return written === realPath(named) ? named : written;
  if (tool_name === "write_file" || tool_input.old_string === "" || isAbsolute(path) || existsSync(named)) return named;
  const plan = locatePlan(folders, path);
  return plan !== undefined && existsSync(plan) ? plan : undefined;
}

// The host adds these lines after the output, and leaves the exit code out when it is 0.
const TRAILER =
  /(?:\nExit Code: (\d{1,3}))?(\nSignal: \w+)?(?:\nBackground PIDs: [\d, ]+)?\nProcess Group PGID: \d+(?:\n<\/untrusted_context>)?$/;
const TRAILER_LENGTH = 1000;

export function endOf({ tool_name, tool_response }: Payload): Moment {
  const { llmContent, error } = tool_response;
  const result = tool_name === SHELL ? (text(llmContent) ?? "") : "";
  const [trailer, code, signal] = TRAILER.exec(result.slice(-TRAILER_LENGTH)) ?? [];
  const hasFailed = Boolean(error ?? code ?? signal) || /^(<\w+>\n)?Command was [\w ]*cancelled/.test(result);
  const exit = code ?? (trailer === undefined || hasFailed ? undefined : 0);
  return { at: "after", outcome: hasFailed ? "failed" : "ran", exit: exit === undefined ? undefined : Number(exit) };
}
