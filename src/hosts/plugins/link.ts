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

// A host may load this file again for each sub-agent.
const shared = globalThis as { taskfenceCalls?: Record<string, Running> };
const running: Running = ((shared.taskfenceCalls ??= {})[import.meta.url.replace(/\?.*/, "")] ??= new Map());

export async function before(call: Started): Promise<RelayedAnswer> {
  // Another plugin may rewrite the arguments, and the fence knows a call by them.
  const copy = JSON.parse(JSON.stringify(call)) as Started;
  const answer = await ask({ ...copy, at: "before" });
  if (answer.deny === undefined && !answer.isIdle) {
    running.set(`${call.agent} ${call.id}`, { call: copy, notice: answer.tellAgent });
  }
  return answer;
}

/** Only the first report of a call's end counts. The answer includes what was held back from before the call. */
export async function after(agent: string, id: string, end: Pick<Event, "failed" | "exit">): Promise<RelayedAnswer> {
  const started = running.get(`${agent} ${id}`);
  if (!started) return {};
  running.delete(`${agent} ${id}`);
  const answer = await ask({ ...started.call, ...end, at: "after" });
  return { ...answer, tellAgent: [started.notice, answer.tellAgent].filter(Boolean).join("\n") || undefined };
}

/** Starts a turn, and returns what an agent that is new to the task should hear. */
export async function prompted(cwd: string, isNew: boolean): Promise<string | undefined> {
  // A sub-agent's prompt looks the same as a person's, and a person can type while a call runs.
  if (running.size === 0) await ask({ at: "prompt", cwd });
  return isNew ? (await ask({ at: "session", cwd })).tellAgent : undefined;
}
