/**
 * Translates the events of VS Code's own agent to the fence's, and the answers back. The fence never asks here: the end
 * of a call is reported even when the person has skipped it, so a no would look like a yes.
 */
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Action, Answer, Call } from "../../fence/call.js";
import type { Project } from "../../state/project.js";
import { attempt } from "../../system/attempt.js";
import { shellWord } from "../../system/text.js";
import {
  editing,
  HARMLESS,
  isAmong,
  lacking,
  type Locate,
  patching,
  reading,
  running,
  swapsIn,
  unknownTool,
  writing,
} from "../actions.js";
import type { HostEvent, Moment } from "../host.js";
import { fields, type Input, list, type Read, readFields, text } from "../payload.js";
import { hookOutput, type HookReply, jsonReply } from "../reply.js";
import { folderFor, followTerminal, terminalFolder, undoMove } from "../terminal.js";

/** VS Code gives a hook 30 seconds. */
const DEADLINE_SECONDS = 25;

const READERS = `read_file view_image list_dir get_errors test_search copilot_getNotebookSummary read_notebook_cell_output`;

// These plan, ask, search, remember or delegate. The calls of a sub-agent are hooked in their turn.
const HARMLESS_TOOLS = `semantic_search file_search grep_search search_workspace_symbols read_project_structure
  get_changed_files get_search_view_results get_vscode_api get_project_setup_info vscode_listCodeUsages list_code_usages
  test_failure testFailure get_terminal_output await_terminal kill_terminal terminal_selection terminal_last_command
  get_task_output fetch_webpage github_repo github_text_search open_browser_page read_page screenshot_page
  manage_todo_list memory resolve_memory_file_uri session_store_sql skill tool_search switch_agent task_complete
  runSubagent search_subagent explore_subagent execution_subagent vscode_askQuestions vscode_reviewPlan
  vscode_get_confirmation vscode_get_confirmation_with_options vscode_get_terminal_confirmation
  create_directory create_new_workspace create_new_jupyter_notebook`;

// They run the project's own code, or change files that the call does not name.
const OPAQUE_TOOLS = "runTests run_task run_notebook_cell vscode_renameSymbol";

const FIELDS = {
  cwd: text,
  session_id: text,
  agent_id: text,
  tool_name: text,
  tool_use_id: text,
  tool_input: fields,
  tool_response: text,
};

const SKIPPED = "The user chose to skip the tool call";

type Payload = Read<typeof FIELDS, "hook_event_name">;

export function vscodeEvent(json: unknown): HostEvent | undefined {
  const payload = readFields(json, ["hook_event_name"], FIELDS);
  if (!payload) return undefined;
  const { tool_name: tool, tool_input: input } = payload;
  const moment = momentOf(payload);
  // A command in the background gets a terminal of its own.
  const isInShell = tool === "run_in_terminal" && input.isBackground !== true && input.mode !== "async";
  const callIn = (project: Project): Omit<Call, "host"> => {
    const names = { id: payload.tool_use_id, session: payload.session_id };
    const start = payload.cwd ?? project.root;
    return {
      ...names,
      tool: tool ?? "unnamed",
      agent: payload.agent_id ?? "main",
      overlaps: true,
      cwd: (isInShell && terminalFolder(project, names)) || start,
      action: actionOf(tool, input, (path) => resolve(start, attempt(() => fileURLToPath(path)) ?? path)),
      isHostFile: () => false,
    };
  };
  return {
    folder: folderFor(fileOf(input), payload.cwd),
    moment,
    deadline: DEADLINE_SECONDS,
    callIn,
    answer(project, usual) {
      const answer = usual();
      if (payload.tool_response?.includes(SKIPPED)) undoMove(project, callIn(project));
      return moment.at === "before" && isInShell ? followTerminal(project, callIn(project), answer) : answer;
    },
    reply: (answer) => reply(payload.hook_event_name, answer),
  };
}

/** The first that a call names. */
function fileOf({ filePath, replacements, files, input }: Input): unknown {
  const patched = /^\*\*\* \w+ File: (.+)$/m.exec(text(input) ?? "")?.[1];
  return filePath ?? fields(list(replacements)[0]).filePath ?? list(files)[0] ?? patched;
}

function momentOf({ hook_event_name: event }: Payload): Moment {
  if (event === "PreToolUse") return { at: "before" };
  // No field has a command's exit code, and a tool that throws has no end.
  if (event === "PostToolUse") return { at: "after", outcome: "ran" };
  if (event === "Stop") return { at: "stop", mayRemind: true };
  if (event === "SessionStart") return { at: "session" };
  return { at: event === "UserPromptSubmit" ? "prompt" : "other" };
}

function actionOf(tool: string | undefined, input: Input, locate: Locate): Action {
  const { filePath, content, oldString: old, newString: fresh, command } = input;
  if (tool === undefined) return lacking("tool name");
  if (tool === "create_file") return writing(filePath, locate, { content });
  if (tool === "replace_string_in_file") return writing(filePath, locate, { old, fresh });
  if (tool === "insert_edit_into_file" || tool === "edit_notebook_file") return writing(filePath, locate);
  if (tool === "multi_replace_string_in_file") return replacing(input.replacements, locate);
  if (tool === "editFiles") return writingAll(list(input.files), locate);
  if (tool === "apply_patch") return patching(input.input, locate);
  if (tool === "run_in_terminal") return running(command);
  if (tool === "create_and_run_task") return running(lineOfTask(fields(input.task)));
  // One word answers a program's question. More may be a command for a shell that is waiting.
  if (tool === "send_to_terminal" && /\S\s+\S/.test(text(command) ?? "")) return running(command);
  if (tool === "send_to_terminal" || isAmong(OPAQUE_TOOLS, tool)) return { kind: "opaque", code: text(command) ?? "" };
  if (isAmong(READERS, tool)) return reading([filePath, input.path, ...list(input.filePaths)], locate);
  return isAmong(HARMLESS_TOOLS, tool) ? HARMLESS : unknownTool(input);
}

function replacing(replacements: unknown, locate: Locate): Action {
  const paths = [...new Set(list(replacements).map((each) => fields(each).filePath))];
  const several = swapsIn(replacements, "oldString", "newString");
  return paths.length === 1 ? writing(paths[0], locate, { several }) : writingAll(paths, locate);
}

const writingAll = (paths: readonly unknown[], locate: Locate): Action =>
  editing(
    paths.map((path) => ({ path: text(path) ?? "", effect: "write" })),
    locate,
  );

function lineOfTask({ command, args }: Input): string | undefined {
  return typeof command === "string"
    ? [command, ...list(args).map((word) => shellWord(String(word)))].join(" ")
    : undefined;
}

/** Claude Code's form, but for the end of a turn, where the decision goes inside. */
function reply(event: string, answer: Answer): HookReply {
  const { remind: reason, tellPerson } = answer;
  if (reason === undefined) return hookOutput(event, answer);
  return jsonReply({
    systemMessage: tellPerson,
    hookSpecificOutput: { hookEventName: event, decision: "block", reason },
  });
}
