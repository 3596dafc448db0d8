/** The OpenCode plugin. The types are the part of OpenCode's that it uses. */
import type { RelayedAnswer } from "../relay.js";
import { after, askAtOnce, before, prompted } from "./link.js";

type Session = { parentID?: string; slug: string; time: { created: number } };
type Client = {
  session: {
    get(request: { path: { id: string } }): Promise<{ data?: Session }>;
    promptAsync(request: { path: { id: string }; body: object }): Promise<unknown>;
  };
  tui: { showToast(request: { body: { message: string; variant: "warning" } }): Promise<unknown> };
};
type ToolCall = { tool: string; sessionID: string; callID: string };
type Message = { id: string; sessionID: string; agent?: string; model?: object };
type Part = { type: string; callID: string; sessionID: string; state?: { status: string } };
type BusEvent = { type: string; properties: { sessionID?: string; part?: Part; info?: Session } };

/** What is known of a session's latest turn. */
type Turn = Pick<Message, "agent" | "model"> & { isCutShort?: boolean };

export async function Taskfence({ directory: cwd, client }: { directory: string; client: Client }): Promise<object> {
  if (process.platform === "win32") return {};
  const turns = new Map<string, Turn>();
  const children = new Set<string>();
  const show = ({ tellPerson: message }: RelayedAnswer): void => {
    if (message !== undefined) client.tui.showToast({ body: { message, variant: "warning" } }).catch(() => {});
  };

  async function planOf(id: string): Promise<Record<string, unknown>> {
    const { data } = await client.session.get({ path: { id } });
    return { plan: data && `${data.time.created}-${data.slug}.md` };
  }

  async function idle(id: string): Promise<void> {
    const turn = turns.get(id);
    const mayRemind = turn !== undefined && !turn.isCutShort && turn.agent !== "plan" && !children.has(id);
    const answer = askAtOnce({ at: "stop", cwd, agent: id, mayRemind });
    show(answer);
    if (answer.remind === undefined) return;
    const body = { agent: turn?.agent, model: turn?.model, parts: [{ type: "text", text: answer.remind }] };
    await client.session.promptAsync({ path: { id }, body });
  }

  return {
    async "chat.message"(_: unknown, { message, parts }: { message: Message; parts: object[] }) {
      const { id: messageID, sessionID, agent, model } = message;
      const text = await prompted(cwd, !turns.has(sessionID), agent === "plan");
      turns.set(sessionID, { agent, model });
      if (text === undefined) return;
      const id = `prt_${messageID.slice(4)}_taskfence`;
      if (!JSON.stringify(parts).includes(id))
        parts.push({ id, messageID, sessionID, type: "text", text, synthetic: true });
    },
    async "tool.execute.before"({ tool, sessionID, callID }: ToolCall, { args }: { args: Record<string, unknown> }) {
      const input = tool === "plan_exit" ? await planOf(sessionID) : args;
      const answer = await before({ cwd, agent: sessionID, id: callID, tool, input });
      show(answer);
      if (answer.deny !== undefined) throw new Error(answer.deny);
    },
    async "tool.execute.after"(
      { tool, sessionID, callID }: ToolCall,
      result?: { output?: string; content?: object[]; metadata?: { exit?: number } },
    ) {
      // The host changes agents with no message of the person's.
      if (tool === "plan_exit") turns.set(sessionID, { ...turns.get(sessionID), agent: "build" });
      const answer = await after(sessionID, callID, { exit: result?.metadata?.exit });
      show(answer);
      if (answer.tellAgent === undefined || !result) return;
      // An MCP tool's result is a list.
      if (Array.isArray(result.content)) result.content.push({ type: "text", text: answer.tellAgent });
      else result.output = `${result.output ?? ""}\n\n${answer.tellAgent}`;
    },
    async event({ event: { type, properties } }: { event: BusEvent }) {
      const { sessionID = "", part, info } = properties;
      if (type === "session.created" && info?.parentID !== undefined) children.add(sessionID);
      if (type === "session.error" && turns.has(sessionID)) turns.set(sessionID, { isCutShort: true });
      if (type === "session.idle") await idle(sessionID);
      // A call that fails or is declined gets no hook afterwards.
      if (type === "message.part.updated" && part?.type === "tool" && part.state?.status === "error") {
        show(await after(part.sessionID, part.callID, { failed: true }));
      }
    },
  };
}
