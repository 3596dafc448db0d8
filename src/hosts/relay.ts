/** The hook's side of the plugins in `plugins/`, which pass on their hosts' events and act on the answers. */
import { type Answer, type Call, isIdle } from "../fence/call.js";
import type { Project } from "../state/project.js";
import { lacking } from "./actions.js";
import type { HostEvent, Moment } from "./host.js";
import { fields, flag, type Input, integer, type Read, readFields, text } from "./payload.js";
import { jsonReply } from "./reply.js";

// An installed plugin is a copy, which may be older or newer than this hook.
const FIELDS = {
  agent: text,
  tool: text,
  id: text,
  input: fields,
  failed: flag,
  exit: integer,
  mayRemind: flag,
  canAsk: flag,
  isPlanning: flag,
};

export type Relayed = Read<typeof FIELDS, "at" | "cwd">;

/** `confirm` is for the person to agree to. `isIdle` says that the call changes nothing, so its end is of no interest. */
export type RelayedAnswer = Answer & { confirm?: string; isIdle?: boolean };

export type RelayedHost = {
  /** What a tool does, and where. */
  read(tool: string, input: Input, cwd: string): Pick<Call, "action" | "cwd">;
  isHostFile(path: string, root: string): boolean;
  /** Answers the events that only this host has. */
  special(project: Project, event: Relayed): RelayedAnswer | undefined;
};

export function relayedEvent(json: unknown, host: RelayedHost): HostEvent | undefined {
  const event = readFields(json, ["at", "cwd"], FIELDS);
  if (!event) return undefined;
  const { tool, input, cwd } = event;
  return {
    folder: cwd,
    moment: momentOf(event),
    callIn: ({ root }) => ({
      tool: tool ?? "unnamed",
      id: event.id,
      agent: event.agent ?? "main",
      overlaps: true,
      // A copy that knows nothing of questions would let the call through, so the plugin must say that it can ask.
      canAsk: event.canAsk,
      isPlanning: event.isPlanning,
      ...(tool === undefined ? { cwd, action: lacking("tool name") } : host.read(tool, input, cwd)),
      isHostFile: (path) => host.isHostFile(path, root),
    }),
    answer: (project, usual) => host.special(project, event) ?? usual(),
    reply: (answer, call) => jsonReply({ ...answer, ...(isIdle(call) && { isIdle: true }) }),
  };
}

function momentOf({ at, failed, exit, mayRemind }: Relayed): Moment {
  if (at === "after") return { at, outcome: failed || exit ? "failed" : "ran", exit };
  if (at === "stop") return { at, mayRemind };
  return { at: at === "before" || at === "session" || at === "prompt" ? at : "other" };
}
