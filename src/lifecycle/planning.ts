/** A session's spell of planning, in which the agent is told once to add a contract, and its plan goes back once. */
import { blocks } from "../contract/config.js";
import { hasConfig, loadConfig } from "../state/load-config.js";
import { dropNote, leaveNote, readNote, type Subject } from "../state/notes.js";
import type { Project } from "../state/project.js";
import { attempt } from "../system/attempt.js";

type Session = string | undefined;

/** One call that puts a plan before the person. */
export type Offer = { session: Session; call: string | undefined; text: string };

const briefed = (session: Session): Subject => ["briefed", session];
const returned = (session: Session): Subject => ["returned", session];
const returnedAt = ({ session, call, text }: Offer): Subject => ["returned", session, call, text];

/** A broken config asks for nothing, since planning must work even when the fence does not. */
function wantsContract(project: Project): boolean {
  return attempt(() => hasConfig(project) && blocks(loadConfig(project).mode ?? "ask")) ?? false;
}

/** True once in a spell. Where a host names no session, nothing shows who has been told, so it is always true. */
export function takeBriefing(project: Project, session: Session): boolean {
  return wantsContract(project) && (session === undefined || leaveNote(project, briefed(session)));
}

/** For when the agent's context is new, and may have lost what it was told. */
export function forgetBriefing(project: Project, session: Session): void {
  dropNote(project, briefed(session));
}

/** Whether the plan goes back if it lacks a contract. A hook that is installed twice gets the same answer twice. */
export function mayReturn(project: Project, offer: Offer): boolean {
  if (!wantsContract(project)) return false;
  if (readNote(project, returned(offer.session)) === undefined) return true;
  return offer.call !== undefined && readNote(project, returnedAt(offer)) !== undefined;
}

export function noteReturn(project: Project, offer: Offer): void {
  // In this order, so that a second run of the call never finds the session's note without its own.
  leaveNote(project, returnedAt(offer));
  leaveNote(project, returned(offer.session));
}

/** The session's next plan is a new one. */
export function endPlanning(project: Project, session: Session): void {
  forgetBriefing(project, session);
  dropNote(project, returned(session));
}
