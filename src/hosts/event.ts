/** The moments at which a host calls on the fence, whatever its own names for them. */
import { briefing } from "../fence/briefing.js";
import type { Answer, Call } from "../fence/call.js";
import { unjudged } from "../fence/fail-closed.js";
import { afterCall, beforeCall } from "../fence/gate.js";
import { endTurn, startTurn } from "../fence/turn.js";
import type { Project } from "../state/project.js";
import { within } from "./deadline.js";
import { noteFired } from "./fired.js";
import { failure } from "./reply.js";

export type Moment =
  | { at: "session" | "prompt" | "before" | "other" }
  | { at: "after"; outcome: "ran" | "failed"; exit?: number | undefined }
  | { at: "stop"; mayRemind: boolean };

/** Never throws: a failure refuses the call where the mode asks for that, and is otherwise only reported. */
export function answerAt(project: Project, moment: Moment, call: Call): Answer {
  noteFired(project, call.host);
  try {
    return consult(project, moment, call);
  } catch (error) {
    const message = failure(error);
    return moment.at === "before" ? unjudged(project, call, message) : { tellPerson: message };
  }
}

/** For a host that lets a call through when its hook has taken more than some time. */
export function answerInTime(seconds: number, project: Project, moment: Moment, call: Call): Answer {
  const answer = (): Answer => answerAt(project, moment, call);
  const isAtStake = moment.at === "before" && call.action.kind !== "read" && call.action.kind !== "harmless";
  return isAtStake ? within(seconds, project, answer) : answer();
}

function consult(project: Project, moment: Moment, call: Call): Answer {
  if (moment.at === "before") return beforeCall(project, call);
  if (moment.at === "after") return afterCall(project, call, { outcome: moment.outcome, exit: moment.exit });
  if (moment.at === "stop") return endTurn(project, call, moment);
  if (moment.at === "session") return briefing(project);
  if (moment.at === "prompt") startTurn(project, call);
  return {};
}
