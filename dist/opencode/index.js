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
function askAtOnce(event) {
  const options = { ...launch(event), input: JSON.stringify(event), encoding: "utf8" };
  const { status, stdout, stderr } = spawnSync("/bin/sh", ["-c", HOOK_COMMAND], options);
  return answerOf(event, status, stdout ?? "", stderr ?? "");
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

// src/hosts/plugins/opencode.ts
async function Taskfence({ directory: cwd, client }) {
  if (process.platform === "win32") return {};
  const turns = /* @__PURE__ */ new Map();
  const children = /* @__PURE__ */ new Set();
  const show = ({ tellPerson: message }) => {
    if (message !== void 0) client.tui.showToast({ body: { message, variant: "warning" } }).catch(() => {
    });
  };
  async function planOf(id) {
    const { data } = await client.session.get({ path: { id } });
    return { plan: data && `${data.time.created}-${data.slug}.md` };
  }
  async function idle(id) {
    const turn = turns.get(id);
    const mayRemind = turn !== void 0 && !turn.isCutShort && turn.agent !== "plan" && !children.has(id);
    const answer = askAtOnce({ at: "stop", cwd, agent: id, mayRemind });
    show(answer);
    if (answer.remind === void 0) return;
    const body = { agent: turn?.agent, model: turn?.model, parts: [{ type: "text", text: answer.remind }] };
    await client.session.promptAsync({ path: { id }, body });
  }
  return {
    async "chat.message"(_, { message, parts }) {
      const { id: messageID, sessionID, agent, model } = message;
      const text2 = await prompted(cwd, !turns.has(sessionID), agent === "plan");
      turns.set(sessionID, { agent, model });
      if (text2 === void 0) return;
      const id = `prt_${messageID.slice(4)}_taskfence`;
      if (!JSON.stringify(parts).includes(id))
        parts.push({ id, messageID, sessionID, type: "text", text: text2, synthetic: true });
    },
    async "tool.execute.before"({ tool, sessionID, callID }, { args }) {
      const input = tool === "plan_exit" ? await planOf(sessionID) : args;
      const answer = await before({ cwd, agent: sessionID, id: callID, tool, input });
      show(answer);
      if (answer.deny !== void 0) throw new Error(answer.deny);
    },
    async "tool.execute.after"({ tool, sessionID, callID }, result) {
      if (tool === "plan_exit") turns.set(sessionID, { ...turns.get(sessionID), agent: "build" });
      const answer = await after(sessionID, callID, { exit: result?.metadata?.exit });
      show(answer);
      if (answer.tellAgent === void 0 || !result) return;
      if (Array.isArray(result.content)) result.content.push({ type: "text", text: answer.tellAgent });
      else result.output = `${result.output ?? ""}

${answer.tellAgent}`;
    },
    async event({ event: { type, properties } }) {
      const { sessionID = "", part, info } = properties;
      if (type === "session.created" && info?.parentID !== void 0) children.add(sessionID);
      if (type === "session.error" && turns.has(sessionID)) turns.set(sessionID, { isCutShort: true });
      if (type === "session.idle") await idle(sessionID);
      if (type === "message.part.updated" && part?.type === "tool" && part.state?.status === "error") {
        show(await after(part.sessionID, part.callID, { failed: true }));
      }
    }
  };
}
export {
  Taskfence
};
