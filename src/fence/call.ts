/** A tool call, in the one form to which every host's adapter translates it. */
import { fingerprint } from "../fingerprint.js";
import type { FileEdit } from "../shell/patch.js";
import type { Look } from "./observe.js";
import type { OpenCall } from "./task.js";

/** Paths are absolute. `result` gives the new text of an edit's one file from its old, where the call says enough. */
export type Action =
  | { kind: "edit"; files: FileEdit[]; result?: ((before: string) => string) | undefined }
  | { kind: "shell"; line: string }
  /** One of the host's own tools that writes files without naming them. It is judged by its effects alone. */
  | { kind: "opaque"; code: string }
  | { kind: "read"; path: string | undefined }
  | { kind: "harmless" }
  | { kind: "unknown" }
  | { kind: "malformed"; problem: string };

export type Call = {
  host: string;
  tool: string;
  id: string | undefined;
  /** Tells apart the agents that work at once. It is never published. */
  agent: string;
  /** The agent may have other calls running at the same time. */
  overlaps?: boolean;
  /** The id of an open call that this one takes over from. */
  replaces?: string | undefined;
  cwd: string | undefined;
  action: Action;
  /** Whether a path outside the contract is the host's own: its plans, memory and temporary files. */
  isHostFile(path: string): boolean;
};

/** How a call ended, as its host reports it. */
export type End = { outcome: "ran" | "failed"; exit?: number | undefined };

/** What to tell the host. Nothing at all leaves the call to the host's own permission rules. */
export type Answer = {
  /** Refuses the call, with this reason for the agent. */
  deny?: string;
  tellAgent?: string;
  tellPerson?: string;
  /** At the end of a turn: the agent is to hear this, and be let answer it. */
  remind?: string;
};

const MAX_NAME = 100;
// Claude Code stops waiting for a command after ten minutes.
const MAX_CALL_MS = 11 * 60_000;

export function openCall(call: Call, details: Pick<OpenCall, "paths" | "commands" | "mayRunTaskfence">): OpenCall {
  const name = (text: string): string => text.slice(0, MAX_NAME).toWellFormed();
  return {
    key: keyOf(call),
    host: call.host,
    tool: name(call.tool),
    ...(call.id !== undefined && { call: name(call.id) }),
    agent: call.agent,
    openedAt: Date.now(),
    ...details,
  };
}

export function keyOf({ id, tool, action }: Call): string {
  return fingerprint(JSON.stringify([id, tool, action])).slice(0, 16);
}

const isFresh = (call: OpenCall): boolean => Math.abs(Date.now() - call.openedAt) < MAX_CALL_MS;

/** The agent has no call running, so any of its own that is still open is over. */
export function heardFrom(agent: string): Look {
  return { isRunning: (call) => call.agent !== agent && isFresh(call) };
}

/** Where an agent runs its changing calls one at a time, its earlier ones are over by the time of this one. */
export function during({ agent, overlaps }: Call): Look {
  return overlaps ? { isRunning: isFresh } : heardFrom(agent);
}

/** The person is acting, so any call still open was declined or interrupted. */
export const BY_PERSON: Look = { isRunning: () => false };

/** The variables that hosts set for their agents' commands. */
export const HOST_MARKS = ["CLAUDECODE", "CODEX_THREAD_ID", "OPENCODE", "PI_CODING_AGENT", "OMPCODE", "COPILOT_CLI"];

/** A run that may be part of an agent's command: an export, a status or the git hook. The host marks its environment. */
export function fromCommandLine(): Look {
  const isUnderHost = HOST_MARKS.some((name) => process.env[name] !== undefined);
  return { isRunning: (call) => isUnderHost && isFresh(call) && call.mayRunTaskfence === true };
}
