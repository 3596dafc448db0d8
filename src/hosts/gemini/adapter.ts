/** Translates Gemini CLI's hook events to the fence's, and the answers back. */
import { resolve } from "node:path";
import { type Answer, type Call, together } from "../../fence/call.js";
import { endTurn } from "../../fence/turn.js";
import type { Project } from "../../state/project.js";
import { memoized } from "../../system/attempt.js";
import { fingerprint } from "../../system/fingerprint.js";
import { isPath } from "../actions.js";
import type { Host, HostEvent, Moment } from "../host.js";
import { type HookReply, jsonReply } from "../reply.js";
import { afterSealing, followCommits } from "./commits.js";
import { parsePayload, type Payload } from "./event.js";
import { type Folders, foldersOf, isGeminiFile } from "./files.js";
import { heldNotice, holdNotice, withoutRepeats } from "./notices.js";
import { adviceOnName, afterDialog, beforeDialog, followMode, isPlanning, notePlanDialog, OFFER } from "./plan.js";
import { awaitDialog, canAsk, forgetTerminal, noteDialog, noteTerminal, unanswered } from "./questions.js";
import { actionOf, endOf, SHELL } from "./tools.js";

/** Inside the minute that the host gives a hook unless its settings say otherwise. */
const DEADLINE_SECONDS = 50;

type Event = { project: Project; payload: Payload; folders: Folders; call: Call };

export function geminiEvent(json: unknown, host: Host): HostEvent | undefined {
  const payload = parsePayload(json);
  if (!payload) return undefined;
  const eventIn = memoized((project: Project): Event => {
    const folders = foldersOf(payload, project.root, host.userFolder());
    return { project, payload, folders, call: { host: host.name, ...callOf(project, payload, folders) } };
  });
  return {
    folder: payload.cwd,
    moment: momentOf(payload),
    deadline: DEADLINE_SECONDS,
    callIn: (project) => eventIn(project).call,
    answer: (project, usual) => withoutRepeats(project, payload, answerTo(eventIn(project), usual)),
    reply: (answer) => reply(payload.hook_event_name, answer),
  };
}

function momentOf(payload: Payload): Moment {
  const event = payload.hook_event_name;
  if (event === "BeforeTool") return { at: "before" };
  if (event === "AfterTool") return endOf(payload);
  // A sub-agent's start and end fire neither this nor `BeforeAgent`.
  if (event === "AfterAgent") return { at: "stop", mayRemind: true };
  if (event === "SessionStart") return { at: "session" };
  return { at: event === "BeforeAgent" ? "prompt" : "other" };
}

function callOf(project: Project, payload: Payload, folders: Folders): Omit<Call, "host"> {
  const { tool_name: tool, tool_input: input } = payload;
  const below = tool === SHELL && isPath(input.dir_path) ? input.dir_path : undefined;
  return {
    tool: tool ?? "unnamed",
    // A call is known by what it does, and one command may be running in several folders.
    id: below === undefined ? undefined : fingerprint(below),
    // A sub-agent's calls look like its parent's.
    agent: "main",
    session: payload.session_id,
    overlaps: true,
    canAsk: canAsk(project, payload),
    isPlanning: isPlanning(project, payload),
    cwd: resolve(folders.start, below ?? "."),
    action: actionOf(payload, folders),
    isHostFile: (path) => isGeminiFile(folders, path),
  };
}

function answerTo(event: Event, usual: () => Answer): Answer {
  const { project, payload, folders, call } = event;
  const name = payload.hook_event_name;
  if (name === "BeforeTool") return before(event, usual);
  if (name === "AfterTool") return after(event, usual);
  if (name === "AfterAgent") {
    // In plan mode the agent can do nothing about a reminder.
    return afterSealing(project, payload, call.isPlanning ? () => endTurn(project, call, { mayRemind: false }) : usual);
  }
  if (payload.source === "resume") forgetTerminal(project, payload);
  if (payload.source === "clear") return holdNotice(project, call, usual());
  if (name === "BeforeAgent") {
    noteTerminal(project, payload, folders);
    return together(heldNotice(project, payload, call), usual());
  }
  if (name === "Notification") (payload.details.type === OFFER ? notePlanDialog : noteDialog)(project, payload);
  return usual();
}

function before({ project, payload, folders, call }: Event, usual: () => Answer): Answer {
  if (call.tool === OFFER) return beforeDialog(project, payload, folders);
  const answer = followCommits(project, payload, call, usual);
  awaitDialog(project, payload, call.action, answer);
  return holdNotice(project, call, together(answer, adviceOnName(payload, answer, folders)));
}

function after({ project, payload, folders, call }: Event, usual: () => Answer): Answer {
  if (call.tool === OFFER) return afterDialog(project, payload, folders);
  return [
    heldNotice(project, payload, call),
    unanswered(project, payload, call.action) ?? usual(),
    followMode(project, payload, call.action, folders),
  ].reduce(together);
}

/** A dialog shows the `systemMessage`, and not the `reason`. */
function reply(event: string, { deny, ask, remind, tellAgent, tellPerson }: Answer): HookReply {
  const reason = deny ?? remind;
  return jsonReply({
    ...(ask !== undefined && { decision: "ask" }),
    ...(reason !== undefined && { decision: "deny", reason }),
    systemMessage: [ask, tellPerson].filter(Boolean).join("\n") || undefined,
    ...(tellAgent !== undefined && { hookSpecificOutput: { hookEventName: event, additionalContext: tellAgent } }),
  });
}
