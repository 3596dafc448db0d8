/** Takes any host's event to the fence, and the answer back. */
import { briefAtPrompt, briefing } from "../fence/briefing.js";
import { type Answer, type Call, isIdle, together } from "../fence/call.js";
import { unjudged } from "../fence/fail-closed.js";
import { afterCall, beforeCall } from "../fence/gate.js";
import { endTurn, startTurn } from "../fence/turn.js";
import { assumeProject, type Project } from "../state/project.js";
import { within } from "./deadline.js";
import { noteFired } from "./fired.js";
import type { Host, HostEvent, Moment } from "./host.js";
import { type DialogAnswer, failure, type HookReply, jsonReply, notAnEvent } from "./reply.js";

/** `root` is the project, where the hook's command line names it. */
export function dispatch(host: Host, json: unknown, root: string | undefined): HookReply {
  const event = host.adapter(json, host);
  const named = host.projectVariable && process.env[host.projectVariable];
  const project = assumeProject(root ?? (named || event?.folder) ?? ".");
  if (!project) return jsonReply({});
  if (!event) return notAnEvent(project, host.title);
  if (host.skipsHooksSilently) noteFired(project, host.name);
  const call = { host: host.name, ...event.callIn(project) };
  const answer = (): DialogAnswer => answerTo(project, event, call);
  const isAtStake = event.moment.at === "before" && !isIdle(call);
  return event.reply(event.deadline && isAtStake ? within(event.deadline, project, answer) : answer(), call);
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
