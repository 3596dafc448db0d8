/** Translates Claude Code's hook events to the fence's, and the answers back. */
import type { Call } from "../../fence/call.js";
import { unjudged } from "../../fence/fail-closed.js";
import { afterCall, beforeCall } from "../../fence/gate.js";
import { endTurn, startTurn } from "../../fence/turn.js";
import { assumeProject } from "../../state/project.js";
import type { Project } from "../../state/project.js";
import { failure, hookOutput, jsonReply, notAnEvent } from "../reply.js";
import type { HookReply } from "../reply.js";
import { typedCommand, withSlashCommands } from "./commands.js";
import { parsePayload, together } from "./event.js";
import type { ClaudeAnswer, Payload } from "./event.js";
import { isClaudeFile, isPlanBeingWritten } from "./files.js";
import { afterApproval, afterClearing, beforeDialog, isPlanDialog, startSession } from "./plan.js";
import { actionOf } from "./tools.js";

export function claudeHook(json: unknown, root: string | undefined): HookReply {
  const payload = parsePayload(json);
  // `cwd` follows the agent's `cd`, and the variable does not.
  const project = assumeProject(root ?? (process.env.CLAUDE_PROJECT_DIR || payload?.cwd) ?? ".");
  if (!project) return jsonReply({});
  if (!payload) return notAnEvent(project, "Claude Code");
  const event = payload.hook_event_name;
  const call = callOf(payload, project);
  try {
    const carried = afterClearing(project, payload);
    return hookOutput(event, withSlashCommands(together(carried, handle(project, payload, call))));
  } catch (error) {
    const message = failure(error);
    return hookOutput(event, event === "PreToolUse" ? unjudged(project, call, message) : { tellPerson: message });
  }
}

function handle(project: Project, payload: Payload, call: Call): ClaudeAnswer {
  switch (payload.hook_event_name) {
    case "SessionStart":
      return startSession(project, payload);
    case "UserPromptSubmit":
      // A background task's end arrives as a prompt too, while other agents may be in mid-call.
      if (!payload.prompt?.startsWith("<task-notification>")) startTurn(project, call);
      return {};
    case "UserPromptExpansion":
      return typedCommand(project, payload);
    case "PreToolUse":
      return isPlanDialog(payload) ? beforeDialog(project, payload) : beforeCall(project, call);
    case "PostToolUse":
      return isPlanDialog(payload) ? afterApproval(project, payload) : afterCall(project, call, { outcome: "ran" });
    case "PostToolUseFailure": {
      const exit = /^Exit code (\d{1,3})\b/.exec(payload.error ?? "")?.[1];
      return afterCall(project, call, { outcome: "failed", exit: exit === undefined ? undefined : Number(exit) });
    }
    case "Stop":
      // With work in the background the turn is only paused, and in plan mode nothing can be changed.
      return endTurn(project, call, {
        mayRemind: payload.background_tasks.length === 0 && payload.permission_mode !== "plan",
      });
    case "SubagentStop":
      return endTurn(project, call, { mayRemind: false });
    default:
      return {};
  }
}

function callOf(payload: Payload, { root }: Project): Call {
  const { tool_name: tool, cwd = root } = payload;
  return {
    host: "claude",
    tool: tool ?? "unnamed",
    id: payload.tool_use_id,
    // The session id changes when context is cleared, and then the old session's last call would seem to run on.
    agent: payload.agent_id ?? "main",
    cwd,
    action:
      tool === undefined ? { kind: "malformed", problem: "it names no tool" } : actionOf(tool, payload.tool_input, cwd),
    isHostFile: (path) => isClaudeFile(path) || isPlanBeingWritten(path, payload, root),
  };
}
