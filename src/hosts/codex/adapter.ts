/** Translates Codex's hook events to the fence's, and the answers back. */
import type { Action } from "../../fence/call.js";
import { failsClosed } from "../../fence/fail-closed.js";
import { assumeProject, findProject } from "../../state/project.js";
import { latestTaskId } from "../../state/store.js";
import { from, HARMLESS, isAmong, lacking, patching, reading, running, UNKNOWN } from "../actions.js";
import type { HostEvent, Moment } from "../host.js";
import { fields, type Read, readFields, text } from "../payload.js";
import { hookOutput } from "../reply.js";

/** Well inside the ten minutes that Codex gives a hook. */
const DEADLINE_SECONDS = 60;

// These plan, ask, search or delegate. The calls of a sub-agent or a script are hooked in their turn.
const HARMLESS_TOOLS = `update_plan request_user_input request_permissions tool_search web_search exec wait sleep
  list_agent_models list_mcp_resources list_mcp_resource_templates read_mcp_resource get_goal create_goal update_goal
  spawn_agent wait_agent close_agent resume_agent interrupt_agent list_agents send_input send_message followup_task`;

const FIELDS = {
  cwd: text,
  session_id: text,
  agent_id: text,
  tool_name: text,
  tool_use_id: text,
  parent_tool_use_id: text,
  tool_input: fields,
};

type Payload = Read<typeof FIELDS, "hook_event_name">;

export function codexEvent(json: unknown): HostEvent | undefined {
  const payload = readFields(json, ["hook_event_name"], FIELDS);
  if (!payload) return undefined;
  return {
    folder: sessionFolder(payload.cwd ?? "."),
    moment: momentOf(payload),
    deadline: DEADLINE_SECONDS,
    callIn: ({ root }) => ({
      tool: payload.tool_name ?? "unnamed",
      id: payload.tool_use_id,
      agent: payload.agent_id ?? "main",
      session: payload.session_id,
      overlaps: true,
      // Codex takes a patch out of the command that holds it, and reports no end of that command.
      replaces: payload.parent_tool_use_id,
      cwd: payload.cwd ?? root,
      action: actionOf(payload, payload.cwd ?? root),
      isHostFile: () => false,
    }),
    reply: (answer) => hookOutput(payload.hook_event_name, answer),
  };
}

/** `cwd` is the call's own folder, which can lie anywhere. The hook starts in the session's. */
function sessionFolder(cwd: string): string {
  const own = findProject(".");
  if (!own) return cwd;
  return latestTaskId(own) !== undefined || failsClosed(own) || !assumeProject(cwd) ? "." : cwd;
}

function momentOf({ hook_event_name: event, agent_id }: Payload): Moment {
  if (event === "PreToolUse") return { at: "before" };
  // A command's exit code is not reported.
  if (event === "PostToolUse") return { at: "after", outcome: "ran" };
  if (event === "Stop" || event === "SubagentStop") return { at: "stop", mayRemind: event === "Stop" };
  if (event === "SessionStart") return { at: "session" };
  return { at: event === "UserPromptSubmit" && agent_id === undefined ? "prompt" : "other" };
}

function actionOf({ tool_name: tool, tool_input: input }: Payload, cwd: string): Action {
  if (tool === undefined) return lacking("tool name");
  if (tool === "Bash") return running(input.command);
  if (tool === "apply_patch") return patching(input.command, from(cwd));
  if (tool === "view_image") return reading(input.path, from(cwd));
  // A namespace is joined to the tool's name with nothing between.
  return isAmong(HARMLESS_TOOLS, tool.replace(/^(collaboration|multi_agent_v1)/, "")) ? HARMLESS : UNKNOWN;
}
