/** The extension for Pi and OMP. The types are the part of theirs that it uses. */
import type { RelayedAnswer } from "../relay.js";
import { after, ask, before, prompted } from "./link.js";

type Context = {
  cwd: string;
  hasUI: boolean;
  sessionManager: { getSessionId(): string };
  ui: {
    notify(message: string, level: "info" | "warning"): void;
    confirm(title: string, message: string): Promise<boolean>;
  };
};
type Host = {
  on<Event>(name: string, handler: (event: Event, context: Context) => unknown): void;
  getCommands(): { name: string }[];
  registerCommand(name: string, command: { description: string; handler: typeof typed }): void;
};
type ToolEvent = {
  toolName: string;
  toolCallId: string;
  input: Record<string, unknown>;
  content: object[];
  isError: boolean;
  structuredContent?: { exit_code?: number };
  details?: { exitCode?: number };
};

// The hosts set these for their agents' commands, and not for themselves.
const isStartedByAgent = ["PI_SESSION_ID", "OMPCODE"].some((name) => process.env[name] !== undefined);

/** What the person's commands came to, until the agent's next turn. */
const news: string[] = [];

const agentOf = ({ sessionManager }: Context): string => sessionManager.getSessionId();
const hasPerson = ({ hasUI }: Context): boolean => hasUI && !isStartedByAgent;
const noteOf = (content: string): object => ({ customType: "taskfence", content, display: false });

function show({ tellPerson }: RelayedAnswer, { hasUI, ui }: Context, level: "info" | "warning" = "warning"): void {
  if (tellPerson === undefined) return;
  if (hasUI) ui.notify(tellPerson, level);
  else process.stderr.write(`${tellPerson}\n`);
}

async function typed(line: string, context: Context): Promise<void> {
  const { cwd, ui } = context;
  if (!hasPerson(context)) {
    const tellPerson = "Taskfence refused this command: it needs a person at the UI. In a terminal, use `taskfence`.";
    return show({ tellPerson }, context);
  }
  let answer = await ask({ at: "command", cwd, input: { typed: line } });
  // It asks again if the plan or the worktree has changed while the person was reading.
  while (answer.confirm !== undefined) {
    answer = (await ui.confirm(`taskfence ${line}`, answer.confirm))
      ? await ask({ at: "command", cwd, input: { typed: line, confirmed: answer.confirm } })
      : { tellPerson: "Nothing was changed." };
  }
  if (answer.tellAgent !== undefined) news.push(answer.tellAgent);
  show({ tellPerson: "Taskfence is not on PATH, or this folder is not a project.", ...answer }, context, "info");
}

async function stop(context: Context, mayRemind: boolean): Promise<string | undefined> {
  const answer = await ask({ at: "stop", cwd: context.cwd, agent: agentOf(context), mayRemind });
  show(answer, context);
  return answer.remind;
}

export default function taskfence(host: Host): void {
  if (process.platform === "win32") return;
  const briefed = new Set<string>();

  host.on("session_start", () => {
    // With a copy at each scope, Pi would number the two commands, and neither would have the plain name.
    if (host.getCommands().some(({ name }) => name === "taskfence")) return;
    const description = "approve, amend, resume, status, report, rollback, sign, complete or revoke the task";
    host.registerCommand("taskfence", { description, handler: typed });
  });
  host.on("before_agent_start", async (_, context) => {
    const briefing = await prompted(context.cwd, !briefed.has(agentOf(context)));
    briefed.add(agentOf(context));
    const content = [...news.splice(0), briefing].filter(Boolean).join("\n\n");
    return content === "" ? undefined : { message: noteOf(content) };
  });
  host.on<ToolEvent>("tool_call", async ({ toolName: tool, toolCallId: id, input }, context) => {
    const confirm = (question: string): Promise<boolean> => context.ui.confirm(`Allow this ${tool}?`, question);
    const call = { cwd: context.cwd, agent: agentOf(context), id, tool, input };
    const answer = await before(call, hasPerson(context) ? confirm : undefined);
    show(answer, context);
    return answer.deny === undefined ? undefined : { block: true, reason: answer.deny };
  });
  host.on<ToolEvent>("tool_result", async (event, context) => {
    const { toolCallId, input, content, isError, structuredContent, details } = event;
    const exit = structuredContent?.exit_code ?? details?.exitCode;
    const answer = await after(agentOf(context), toolCallId, { failed: isError, exit, input });
    show(answer, context);
    if (answer.tellAgent === undefined) return undefined;
    return { content: [...content, { type: "text", text: answer.tellAgent }], structuredContent };
  });
  // A call that another extension blocks, or that the person declines at a prompt of the host's, has no result.
  host.on<ToolEvent>("tool_execution_end", async ({ toolCallId, isError }, context) => {
    show(await after(agentOf(context), toolCallId, { failed: isError }), context);
  });

  // Pi ends a turn with the first of these, and OMP with the second.
  host.on<{ outcome: string; entries: object[] }>("agent_before_settle", async ({ outcome, entries }, context) => {
    const reminder = await stop(context, outcome === "completed");
    return reminder && { continue: true, entries: [...entries, { type: "custom_message", ...noteOf(reminder) }] };
  });
  host.on("session_stop", async (_, context) => {
    const additionalContext = await stop(context, true);
    return additionalContext && { continue: true, additionalContext };
  });
}
