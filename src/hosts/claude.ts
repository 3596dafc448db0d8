/** Translates Claude Code's hook events to the fence's, and the answers back. */
import * as z from "zod/mini";
import { asTaskfenceError, TaskfenceError } from "../error.js";
import type { Answer, Call } from "../fence/call.js";
import { afterCall, beforeCall, endTurn, failsClosed } from "../fence/gate.js";
import { findProject } from "../fence/project.js";
import type { Project } from "../fence/project.js";
import { visible } from "../text.js";
import { actionOf, isClaudeFile } from "./claude-tools.js";
import type { HookReply } from "./reply.js";

const text = z.catch(z.optional(z.string()), undefined);

const payloadSchema = z.object({
  hook_event_name: z.string(),
  agent_id: text,
  cwd: text,
  tool_name: text,
  tool_use_id: text,
  tool_input: z.catch(z.record(z.string(), z.unknown()), {}),
  error: text,
});

type Payload = z.infer<typeof payloadSchema>;

export function claudeHook(input: string, root: string | undefined): HookReply {
  const payload = parsePayload(input);
  // `cwd` follows the agent's `cd`, and the variable does not.
  const project = findProject(root ?? (process.env.CLAUDE_PROJECT_DIR || payload?.cwd) ?? ".");
  if (!project) return reply("", {});
  if (!payload) {
    const message = failure(
      new TaskfenceError(
        "invalid-payload",
        "The hook's input is not a Claude Code event.",
        "Run this command only as a Claude Code hook.",
      ),
    );
    return { stdout: "", stderr: `${message}\n`, exitCode: failsClosed(project) ? 2 : 0 };
  }
  const event = payload.hook_event_name;
  const call = callOf(payload, project);
  try {
    return reply(event, handle(project, payload, call));
  } catch (error) {
    const message = failure(error);
    const mayChange = call.action.kind !== "read" && call.action.kind !== "harmless";
    const blocks = event === "PreToolUse" && mayChange && failsClosed(project);
    return reply(event, blocks ? { deny: `${message} Tell the user.`, tellPerson: message } : { tellPerson: message });
  }
}

function handle(project: Project, payload: Payload, call: Call): Answer {
  switch (payload.hook_event_name) {
    case "PreToolUse":
      return beforeCall(project, call);
    case "PostToolUse":
      return afterCall(project, call, { outcome: "ran" });
    case "PostToolUseFailure": {
      const exit = /^Exit code (\d{1,3})\b/.exec(payload.error ?? "")?.[1];
      return afterCall(project, call, { outcome: "failed", exit: exit === undefined ? undefined : Number(exit) });
    }
    case "Stop":
    case "SubagentStop":
      return endTurn(project, call.agent);
    default:
      return {};
  }
}

function parsePayload(input: string): Payload | undefined {
  try {
    return payloadSchema.parse(JSON.parse(input));
  } catch {
    return undefined;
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
    isHostFile: isClaudeFile,
  };
}

function failure(error: unknown): string {
  const { message, remedy } = asTaskfenceError(error);
  return visible(`Taskfence could not check this: ${message} ${remedy}`);
}

// There is no "allow" here: it would skip the permission prompt that the person has set up.
function reply(event: string, { deny, tellAgent, tellPerson }: Answer): HookReply {
  const specific = {
    ...(deny !== undefined && { permissionDecision: "deny", permissionDecisionReason: deny }),
    ...(tellAgent !== undefined && { additionalContext: tellAgent }),
  };
  const output = {
    ...(tellPerson !== undefined && { systemMessage: tellPerson }),
    ...(Object.keys(specific).length > 0 && { hookSpecificOutput: { hookEventName: event, ...specific } }),
  };
  return { stdout: Object.keys(output).length > 0 ? `${JSON.stringify(output)}\n` : "", stderr: "", exitCode: 0 };
}
