/** What the hosts other than Claude Code have in common under test. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";
import { CLI } from "../../support/project";
import { scriptedModel } from "./openai";
import type { Api, Model, Move, Step } from "./openai";
import { QUIET_NPM, shop } from "./shop";
import { terminal } from "./terminal";

export type Repo = ReturnType<typeof shop>;
export type Command = { program: string; args: string[]; env?: Record<string, string> };

export type Host = {
  name: string;
  /** The API that it speaks to its model, if not OpenAI's. */
  api?: Api;
  /** Points the host at the model, and has it trust what a person would at its first start. */
  prepare(stage: Stage): void | Promise<void>;
  /** Answers one prompt without a terminal. */
  headless(stage: Stage, prompt: string): Command;
  /** Starts the terminal interface, which is ready for a prompt once it shows `greeting`. */
  interactive(stage: Stage): Command;
  greeting: RegExp;
  writes(path: string, content: string): Step;
  runs(command: string): Step;
  delegates(inner: Step[]): Step[];
  /** The host whose hooks are installed, if not its own. */
  borrows?: string;
  /** The receipt of a command that exits with 1, where that lacks the code. */
  failedCall?: { outcome: string };
  /** What the host lacks. */
  hasSubAgents?: false;
  mayCommit?: false;
  remindsHeadless?: false;
};

export type Stage = Repo & { model: Model; hostEnv: Record<string, string>; options: Options };

type Options = { scope?: "user" | "project" | "both"; config?: object; files?: object; model?: string };

/** A file of the pinned package. A host on the PATH is never used. */
export const pinned = (host: string, path: string) => join(import.meta.dirname, "..", host, "node_modules", path);

export const PLATFORM = `${process.platform}-${process.arch}`;

/** A shop with Taskfence on the PATH and its hooks installed, on a branch that has no task yet. */
export async function staged(host: Host, options: Options = {}) {
  const { scope = "project", config, files } = options;
  const repo = shop({ config, files: { "docs/index.md": "# Docs\n", ...files } });
  const [bin, scratch] = [join(repo.dir, "bin"), join(repo.dir, "scratch")];
  for (const folder of [bin, scratch]) mkdirSync(folder, { mode: 0o700 });
  symlinkSync(process.execPath, join(bin, "node"));
  // The user's own hooks must work with nothing on the PATH.
  if (scope !== "user") symlinkSync(CLI, join(bin, "taskfence"));
  repo.env.PATH = [bin, dirname(process.execPath), "/usr/local/bin", "/usr/bin", "/bin"].join(":");
  const compiledCode = { NODE_COMPILE_CACHE: join(repo.home, ".cache/node") };
  const hostEnv = { ...repo.env, SHELL: "/bin/bash", TMPDIR: scratch, ...QUIET_NPM, ...compiledCode };

  for (const each of scope === "both" ? ["user", "project"] : [scope])
    repo.ok("install", host.borrows ?? host.name, "--scope", each);
  repo.git("branch", "-f", "main", repo.commit("Install the hooks"));
  const stage: Stage = { ...repo, model: await scriptedModel(host.api), hostEnv, options };
  await host.prepare(stage);

  return {
    ...stage,
    /** Runs the host on `prompt`, with the model making `moves`. Returns what the host printed. */
    async say(moves: Move[], prompt = "Fix add."): Promise<string> {
      stage.model.play(moves);
      const { child, closed, output } = start(stage, host.headless(stage, prompt));
      child.stdin.end();
      const [status] = await closed;
      if (status !== 0 || stage.model.unplayed().length > 0) throw new Error(`${host.name} ended early: ${output()}`);
      return output();
    },
    /** Starts the host's terminal interface. */
    async opens() {
      const { program, args, env } = host.interactive(stage);
      const ui = terminal(stage, { program, args, env: { ...hostEnv, ...env } });
      await ui.shows(host.greeting);
      return ui;
    },
    doctor() {
      const { checks } = JSON.parse(repo.taskfence("doctor", host.name, "--json").stdout);
      const own = checks.filter(({ name }) => name === host.name);
      return own.map(({ status, message }) => `${status}: ${message}`).join("\n");
    },
  };
}

export function start({ root, hostEnv }: Stage, { program, args, env }: Command) {
  const child = spawn(program, args, { cwd: root, env: { ...hostEnv, ...env } });
  const closed = once(child, "close");
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await closed;
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += chunk));
  return { child, closed, output: () => output };
}

/** Talks to a host that takes and gives one JSON message a line. */
export function converse(stage: Stage, command: Command) {
  const { child, output } = start(stage, command);
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    send: (message: object) => void child.stdin.write(`${JSON.stringify(message)}\n`),
    async next() {
      const { value, done } = await lines.next();
      if (done) throw new Error(`The host ended early: ${output()}`);
      return JSON.parse(value);
    },
  };
}

export const patch = (...lines: string[]) => ["*** Begin Patch", ...lines, "*** End Patch", ""].join("\n");

export const adding = (path: string, content: string) =>
  patch(`*** Add File: ${path}`, content.trimEnd().replace(/^/gm, "+"));
