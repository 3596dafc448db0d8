/** Takes any host's event to the fence, and the answer back. */
import { briefAtPrompt, briefing } from "../fence/briefing.js";
import { type Answer, type Call, isIdle, together } from "../fence/call.js";
import { unjudged } from "../fence/fail-closed.js";
import { afterCall, beforeCall } from "../fence/gate.js";
import { endTurn, startTurn } from "../fence/turn.js";
import { assumeProject, type Project } from "../state/project.js";
import { isAmong } from "./actions.js";
import { within } from "./deadline.js";
import { noteFired } from "./fired.js";
import type { Host, HostEvent, Moment } from "./host.js";
import { type Input, text } from "./payload.js";
import { type DialogAnswer, failure, type HookReply, jsonReply } from "./reply.js";
import { notAnEvent, toStranger } from "./stranger.js";

/** `hook` is the name that the hook's command line gives, and `root` the project, where it names one. */
export function dispatch(host: Host, json: Input, root: string | undefined, hook = host.name): HookReply {
  const event = host.adapter(json, host);
  const named = host.projectVariable && process.env[host.projectVariable];
  const project = assumeProject(root ?? (named || event?.folder) ?? ".");
  if (!project) return jsonReply({});
  if (!event) return isDamaged(json) ? notAnEvent(project, host.title) : toStranger(project, json);
  const call = { host: host.name, hook, ...event.callIn(project) };
  if (isStrange(host, json, event.moment, call)) return toStranger(project, json);
  if (host.skipsHooksSilently) noteFired(project, host.name);
  const answer = (): DialogAnswer => answerTo(project, event, call);
  const isAtStake = event.moment.at === "before" && !isIdle(call);
  return event.reply(event.deadline && isAtStake ? within(event.deadline, project, answer) : answer(), call);
}

const isDamaged = (json: Input): boolean => Object.keys(json).length === 0 || "hook_event_name" in json || "at" in json;

// Hosts have these, though the fence has no use for them.
const OTHER_EVENTS =
  "UserPromptExpansion PermissionRequest PermissionDenied SubagentStart SessionEnd Notification PreCompact";

/** Whether an input that has the shape of the host's events names an event or a tool that gives another program away. */
function isStrange(host: Host, json: Input, { at }: Moment, { tool, action, hook = "" }: Call): boolean {
  if (action.kind === "unknown" && !tool.startsWith("mcp_") && host.isLike?.(json, hook) === false) return true;
  const event = text(json.hook_event_name);
  if (at !== "other" || event === undefined || host.isCaller?.(json, host.name)) return false;
  const isKnown = host.hooks.events?.includes(event) || isAmong(OTHER_EVENTS, event);
  return !isKnown && ("tool_name" in json || host.isLike?.(json, hook) !== true);
}

/** Never throws: a failure refuses the call where the mode asks for that, and is otherwise only reported. */
function answerTo(project: Project, event: HostEvent, call: Call): DialogAnswer {
  const usual = (): Answer => consult(project, event.moment, call);
  try {
    return event.answer ? event.answer(project, usual) : usual();
  } catch (error) {
    const message = failure(error);
    return event.moment.at === "before" ? unjudged(project, call, message) : { tellPerson: message };
  }
}

function consult(project: Project, moment: Moment, call: Call): Answer {
  if (moment.at === "before") return beforeCall(project, call);
  if (moment.at === "after") return afterCall(project, call, { outcome: moment.outcome, exit: moment.exit });
  if (moment.at === "stop") return endTurn(project, call, moment);
  if (moment.at === "session") return briefing(project, call, moment);
  if (moment.at === "prompt") return together(startTurn(project, call), briefAtPrompt(project, call));
  return {};
}
