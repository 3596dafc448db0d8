/** A tool call, in the one form to which every host's adapter translates it. */
import { heardFrom, isFresh, type ScanOptions } from "../observe/open-calls.js";
import type { FileEdit } from "../shell/patch.js";
import type { OpenCall } from "../state/task.js";
import { fingerprint } from "../system/fingerprint.js";

/** What an edit will make of a file's text, where the call says enough: all of it, or its `letterSum`. */
export type Forecast = {
  result?: ((before: string) => string) | undefined;
  letters?: ((before: string, path: string) => number | undefined) | undefined;
};

/** Paths are absolute. Only an edit of one file has a `result`. */
export type Action =
  | ({ kind: "edit"; files: FileEdit[] } & Forecast)
  | { kind: "shell"; line: string }
  /** One of the host's own tools that writes files without naming them. It is judged by its effects alone. */
  | { kind: "opaque"; code: string }
  | { kind: "read"; paths: string[] }
  | { kind: "harmless" }
  | { kind: "unknown"; input?: unknown }
  | { kind: "malformed"; problem: string };

export type Call = {
  host: string;
  tool: string;
  id: string | undefined;
  /** Tells apart the agents that work at once. It is never published. */
  agent: string;
  /** The host's id for the conversation, where it gives one. It is never published. */
  session?: string | undefined;
  /** The name under which the hook that heard of it was installed. */
  hook?: string;
  /** For a host that puts each hook's question: the event's time, which tells a second hook from a second try. */
  sentAt?: string | undefined;
  /** The agent may have other calls running at the same time. */
  overlaps?: boolean;
  /** The id of an open call that this one takes over from. */
  replaces?: string | undefined;
  /** The host will show a question to the person, and run the call only after a yes. */
  canAsk?: boolean;
  /** The agent is in the host's plan mode. */
  isPlanning?: boolean;
  cwd: string | undefined;
  action: Action;
  /** Whether a path outside the contract is the host's own: its plans, memory and temporary files. */
  isHostFile(path: string): boolean;
};

/** What to tell the host. Nothing at all leaves the call to the host's own permission rules. */
export type Answer = {
  /** Refuses the call, with this reason for the agent. */
  deny?: string;
  /** The host is to show this to the person, and let them decide on the call. */
  ask?: string;
  tellAgent?: string;
  tellPerson?: string;
  /** At the end of a turn: the agent is to hear this, and be let answer it. */
  remind?: string;
};

const MAX_NAME = 100;

export function openCall(
  call: Call,
  details: Pick<OpenCall, "paths" | "commands" | "writes" | "mayRunTaskfence" | "switches">,
): OpenCall {
  const name = (text: string): string => text.slice(0, MAX_NAME).toWellFormed();
  return {
    key: keyOf(call),
    host: call.host,
    tool: name(call.tool),
    ...(call.id !== undefined && { call: name(call.id) }),
    ...(call.action.kind === "unknown" && { isForeign: true }),
    agent: call.agent,
    openedAt: Date.now(),
    ...details,
  };
}

export function keyOf({ id, tool, action }: Call): string {
  return fingerprint(JSON.stringify([id, tool, action.kind === "unknown" ? { kind: action.kind } : action])).slice(
    0,
    16,
  );
}

/** What stays the same from a call's start to its end, even if its input is changed in between. */
export const nameOf = (call: Call): string =>
  fingerprint(JSON.stringify([call.host, call.session, call.agent, call.tool, call.id ?? keyOf(call)])).slice(0, 16);

/** Which calls can be running beside this one. An agent that runs one at a time has finished its earlier ones. */
export function during({ agent, overlaps }: Call): ScanOptions {
  return overlaps ? { isRunning: isFresh, isInTurn: true } : heardFrom(agent);
}

/** Whether a call is known to change nothing. */
export const isIdle = ({ action }: Call): boolean => action.kind === "read" || action.kind === "harmless";

/** Both answers, where each may have something to tell. */
export function together<Both extends Answer>(first: Both, second: Both): Both {
  const both = { ...first, ...second };
  for (const key of ["tellAgent", "tellPerson", "remind"] as const) {
    if (first[key] !== undefined && second[key] !== undefined) both[key] = `${first[key]}\n${second[key]}`;
  }
  return both;
}

export const tellBoth = (message: string | undefined): Answer =>
  message === undefined ? {} : { tellAgent: message, tellPerson: message };
