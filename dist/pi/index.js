// src/hosts/plugins/link.ts
import { spawn, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { text } from "node:stream/consumers";
function timeoutOf({ at }) {
  if (at === "command") return 6e5;
  const asked = Math.round(1e3 * Number(process.env.TASKFENCE_HOOK_DEADLINE));
  return at === "before" && asked > 0 ? Math.min(asked, 6e4) : 6e4;
}
function launch(event) {
  return { cwd: existsSync(event.cwd) ? event.cwd : "/", timeout: timeoutOf(event), killSignal: "SIGKILL" };
}
function answerOf({ at }, status, stdout, stderr) {
  if (status === 0) return stdout === "" ? {} : JSON.parse(stdout);
  const cause = stderr.trim().slice(0, 300) || "Its hook crashed or ran out of time.";
  const message = `Taskfence could not check this. ${cause} The user can run \`taskfence doctor\`.`;
  return at === "before" ? { deny: message } : { tellPerson: message };
}
async function ask(event) {
  const hook = spawn("/bin/sh", ["-c", HOOK_COMMAND], launch(event));
  const status = new Promise((resolve) => hook.on("close", resolve).on("error", () => resolve(null)));
  hook.stdin.on("error", () => {
  }).end(JSON.stringify(event));
  return answerOf(event, ...await Promise.all([status, text(hook.stdout), text(hook.stderr)]));
}
var shared = globalThis;
var running = (shared.taskfenceCalls ??= {})[import.meta.url.replace(/\?.*/, "")] ??= /* @__PURE__ */ new Map();
var agreed = shared.taskfenceAgreed ??= /* @__PURE__ */ new Map();
async function before(call, confirm) {
  const key = `${call.agent} ${call.id}`;
  const copy = JSON.parse(JSON.stringify(call));
  const answer = await ask({ ...copy, at: "before", canAsk: confirm !== void 0 });
  if (answer.deny !== void 0) return answer;
  if (answer.ask !== void 0 && agreed.get(key) !== answer.ask) {
    if (!await confirm?.(answer.ask)) return { deny: `The user declined this call when asked:
${answer.ask}` };
    agreed.set(key, answer.ask);
  }
  if (!answer.isIdle) running.set(key, { call: copy, notice: answer.tellAgent });
  return answer;
}
async function after(agent, id, { input, ...end }) {
  const key = `${agent} ${id}`;
  const started = running.get(key);
  if (!started) return {};
  running.delete(key);
  const final = agreed.delete(key) && input ? { input } : {};
  const answer = await ask({ ...started.call, ...end, ...final, at: "after" });
  return { ...answer, tellAgent: [started.notice, answer.tellAgent].filter(Boolean).join("\n") || void 0 };
}
async function prompted(cwd, isNew, isPlanning = false) {
  const turn = running.size === 0 ? await ask({ at: "prompt", cwd, isPlanning }) : {};
  return (isNew ? await ask({ at: "session", cwd, isPlanning }) : turn).tellAgent;
}

// src/hosts/plugins/pi.ts
var isStartedByAgent = ["PI_SESSION_ID", "OMPCODE"].some((name) => process.env[name] !== void 0);
var news = [];
var agentOf = ({ sessionManager }) => sessionManager.getSessionId();
var hasPerson = ({ hasUI }) => hasUI && !isStartedByAgent;
var noteOf = (content) => ({ customType: "taskfence", content, display: false });
function show({ tellPerson }, { hasUI, ui }, level = "warning") {
  if (tellPerson === void 0) return;
  if (hasUI) ui.notify(tellPerson, level);
  else process.stderr.write(`${tellPerson}
`);
}
async function typed(line, context) {
  const { cwd, ui } = context;
  if (!hasPerson(context)) {
    const tellPerson = "Taskfence refused this command: it needs a person at the UI. In a terminal, use `taskfence`.";
    return show({ tellPerson }, context);
  }
  let answer = await ask({ at: "command", cwd, input: { typed: line } });
  while (answer.confirm !== void 0) {
    answer = await ui.confirm(`taskfence ${line}`, answer.confirm) ? await ask({ at: "command", cwd, input: { typed: line, confirmed: answer.confirm } }) : { tellPerson: "Nothing was changed." };
  }
  if (answer.tellAgent !== void 0) news.push(answer.tellAgent);
  show({ tellPerson: "Taskfence is not on PATH, or this folder is not a project.", ...answer }, context, "info");
}
async function stop(context, mayRemind) {
  const answer = await ask({ at: "stop", cwd: context.cwd, agent: agentOf(context), mayRemind });
  show(answer, context);
  return answer.remind;
}
function taskfence(host) {
  if (process.platform === "win32") return;
  const briefed = /* @__PURE__ */ new Set();
  host.on("session_start", () => {
    if (host.getCommands().some(({ name }) => name === "taskfence")) return;
    const description = "approve, amend, resume, status, report, rollback, sign, complete or revoke the task";
    host.registerCommand("taskfence", { description, handler: typed });
  });
  host.on("before_agent_start", async (_, context) => {
    const briefing = await prompted(context.cwd, !briefed.has(agentOf(context)));
    briefed.add(agentOf(context));
    const content = [...news.splice(0), briefing].filter(Boolean).join("\n\n");
    return content === "" ? void 0 : { message: noteOf(content) };
  });
  host.on("tool_call", async ({ toolName: tool, toolCallId: id, input }, context) => {
    const confirm = (question) => context.ui.confirm(`Allow this ${tool}?`, question);
    const call = { cwd: context.cwd, agent: agentOf(context), id, tool, input };
    const answer = await before(call, hasPerson(context) ? confirm : void 0);
    show(answer, context);
    return answer.deny === void 0 ? void 0 : { block: true, reason: answer.deny };
  });
  host.on("tool_result", async (event, context) => {
    const { toolCallId, input, content, isError, structuredContent, details } = event;
    const exit = structuredContent?.exit_code ?? details?.exitCode;
    const answer = await after(agentOf(context), toolCallId, { failed: isError, exit, input });
    show(answer, context);
    if (answer.tellAgent === void 0) return void 0;
    return { content: [...content, { type: "text", text: answer.tellAgent }], structuredContent };
  });
  host.on("tool_execution_end", async ({ toolCallId, isError }, context) => {
    show(await after(agentOf(context), toolCallId, { failed: isError }), context);
  });
  host.on("agent_before_settle", async ({ outcome, entries }, context) => {
    const reminder = await stop(context, outcome === "completed");
    return reminder && { continue: true, entries: [...entries, { type: "custom_message", ...noteOf(reminder) }] };
  });
  host.on("session_stop", async (_, context) => {
    const additionalContext = await stop(context, true);
    return additionalContext && { continue: true, additionalContext };
  });
}
export {
  taskfence as default
};
