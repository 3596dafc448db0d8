/**
 * A plugin's link to the hook. The fence runs in a process of its own, so it has Node where the host has Bun,
 * never holds up the host's UI, and is upgraded without the plugin's copy.
 */
import { spawn, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { text } from "node:stream/consumers";
import type { Relayed, RelayedAnswer } from "../relay.js";

/** The shell command that starts the hook. `taskfence install` puts it at the top of the copy. */
declare const HOOK_COMMAND: string;

type Event = Pick<Relayed, "at" | "cwd"> & Partial<Relayed>;
type Started = Omit<Event, "at"> & { id: string };
type End = Pick<Event, "failed" | "exit" | "input">;

function timeoutOf({ at }: Event): number {
  // A person's command may be waiting for a touch of their key, or making a large checkpoint.
  if (at === "command") return 600_000;
  const asked = Math.round(1000 * Number(process.env.TASKFENCE_HOOK_DEADLINE));
  return at === "before" && asked > 0 ? Math.min(asked, 60_000) : 60_000;
}

function launch(event: Event): { cwd: string; timeout: number; killSignal: "SIGKILL" } {
  return { cwd: existsSync(event.cwd) ? event.cwd : "/", timeout: timeoutOf(event), killSignal: "SIGKILL" };
}

function answerOf({ at }: Event, status: number | null, stdout: string, stderr: string): RelayedAnswer {
  if (status === 0) return stdout === "" ? {} : (JSON.parse(stdout) as RelayedAnswer);
  const cause = stderr.trim().slice(0, 300) || "Its hook crashed or ran out of time.";
  const message = `Taskfence could not check this. ${cause} The user can run \`taskfence doctor\`.`;
  return at === "before" ? { deny: message } : { tellPerson: message };
}

export async function ask(event: Event): Promise<RelayedAnswer> {
  const hook = spawn("/bin/sh", ["-c", HOOK_COMMAND], launch(event));
  const status = new Promise<number | null>((resolve) => hook.on("close", resolve).on("error", () => resolve(null)));
  // Where Taskfence is not installed, the command ends without reading.
  hook.stdin.on("error", () => {}).end(JSON.stringify(event));
  return answerOf(event, ...(await Promise.all([status, text(hook.stdout), text(hook.stderr)])));
}

/** For an event after which the host may exit without waiting. */
export function askAtOnce(event: Event): RelayedAnswer {
  const options = { ...launch(event), input: JSON.stringify(event), encoding: "utf8" } as const;
  const { status, stdout, stderr } = spawnSync("/bin/sh", ["-c", HOOK_COMMAND], options);
  return answerOf(event, status, stdout ?? "", stderr ?? "");
}

type Running = Map<string, { call: Started; notice: string | undefined }>;

/** Puts a question to the person. True for a yes. */
type Confirm = (question: string) => Promise<boolean>;

// A host may load this file again for each sub-agent.
const shared = globalThis as { taskfenceCalls?: Record<string, Running>; taskfenceAgreed?: Map<string, string> };
const running: Running = ((shared.taskfenceCalls ??= {})[import.meta.url.replace(/\?.*/, "")] ??= new Map());

// The question that each running call got a yes to. With a copy at each scope, the second does not put it again.
const agreed = (shared.taskfenceAgreed ??= new Map());

/** Without `confirm`, the fence refuses what it would have asked about. */
export async function before(call: Started, confirm?: Confirm): Promise<RelayedAnswer> {
  const key = `${call.agent} ${call.id}`;
  // Another plugin may rewrite the arguments, and the fence knows a call by them.
  const copy = JSON.parse(JSON.stringify(call)) as Started;
  const answer = await ask({ ...copy, at: "before", canAsk: confirm !== undefined });
  if (answer.deny !== undefined) return answer;
  if (answer.ask !== undefined && agreed.get(key) !== answer.ask) {
    // The fence takes a call's end for a yes, so one that is declined must never count as running.
    if (!(await confirm?.(answer.ask))) return { deny: `The user declined this call when asked:\n${answer.ask}` };
    agreed.set(key, answer.ask);
  }
  if (!answer.isIdle) running.set(key, { call: copy, notice: answer.tellAgent });
  return answer;
}

/** Only the first report of a call's end counts. The answer includes what was held back from before the call. */
export async function after(agent: string, id: string, { input, ...end }: End): Promise<RelayedAnswer> {
  const key = `${agent} ${id}`;
  const started = running.get(key);
  if (!started) return {};
  running.delete(key);
  // A yes grants only those of its files that the call still named when it ran.
  const final = agreed.delete(key) && input ? { input } : {};
  const answer = await ask({ ...started.call, ...end, ...final, at: "after" });
  return { ...answer, tellAgent: [started.notice, answer.tellAgent].filter(Boolean).join("\n") || undefined };
}

/** Starts a turn, and returns what the agent should hear. One that is new to the task hears its terms. */
export async function prompted(cwd: string, isNew: boolean, isPlanning = false): Promise<string | undefined> {
  // A sub-agent's prompt looks the same as a person's, and a person can type while a call runs.
  const turn = running.size === 0 ? await ask({ at: "prompt", cwd, isPlanning }) : {};
  return (isNew ? await ask({ at: "session", cwd, isPlanning }) : turn).tellAgent;
}
