/** Drives the real Claude Code without a terminal, playing the person at its prompts. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";
import { CHECKOUT } from "../../support/sandbox";
import { scriptedModel } from "./model";
import type { Step } from "./model";
import { QUIET_NPM } from "./shop";

export const RELEASES = { current: "@anthropic-ai/claude-code", previous: "claude-code-previous" };

type Box = { dir: string; home: string; root: string };

/** The native program in the pinned package. One on the PATH is never used. */
export function binaryOf(release = RELEASES.current): string {
  const require = createRequire(join(import.meta.dirname, "../node_modules", release, "package.json"));
  const native = `@anthropic-ai/claude-code-${process.platform}-${process.arch}/package.json`;
  return join(dirname(require.resolve(native)), "claude");
}

/** What a clone of the repository gives the host, without this checkout's node_modules. */
export function pluginCopy({ dir }: Box): string {
  const copy = join(dir, "plugin");
  if (existsSync(copy)) return copy;
  for (const part of [".claude-plugin", "hooks", "skills", "dist/hook", "dist/cli", "LICENSE", "package.json"]) {
    cpSync(join(CHECKOUT, part), join(copy, part), { recursive: true });
  }
  return copy;
}

/** Built from scratch. Without `modelUrl`, requests go to a loopback port on which nothing listens. */
export function hostEnvironment({ dir, home }: Box, modelUrl = "http://127.0.0.1:1"): Record<string, string> {
  const scratch = join(dir, "scratch");
  mkdirSync(scratch, { recursive: true, mode: 0o700 });
  return {
    PATH: [dirname(process.execPath), "/usr/local/bin", "/usr/bin", "/bin"].join(":"),
    SHELL: "/bin/bash",
    HOME: home,
    CLAUDE_CONFIG_DIR: join(home, ".claude"),
    TMPDIR: scratch,
    CLAUDE_CODE_TMPDIR: scratch,
    XDG_RUNTIME_DIR: scratch,
    GIT_CONFIG_NOSYSTEM: "1",
    ANTHROPIC_BASE_URL: modelUrl,
    ANTHROPIC_API_KEY: "dummy-key-for-the-scripted-model",
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    DISABLE_AUTOUPDATER: "1",
    ...QUIET_NPM,
  };
}

type Options = { release?: string; mode?: string; isInstalled?: boolean; flags?: string[] };

export async function claude(box: Box, { release, mode = "plan", isInstalled, flags = [] }: Options = {}) {
  const model = await scriptedModel();
  const headless = "-p --input-format stream-json --output-format stream-json --verbose --permission-prompt-tool stdio";
  const plugin = isInstalled ? [] : ["--plugin-dir", pluginCopy(box)];
  const args = [...headless.split(" "), "--permission-mode", mode, ...flags, ...plugin];
  const host = spawn(binaryOf(release), args, { cwd: box.root, env: hostEnvironment(box, model.url) });
  const closed = once(host, "close");
  onTestFinished(async () => {
    host.kill();
    await closed;
  });
  let errors = "";
  host.stderr.on("data", (chunk) => (errors += chunk));
  const lines = createInterface({ input: host.stdout })[Symbol.asyncIterator]();
  const send = (message: object) => host.stdin.write(`${JSON.stringify(message)}\n`);
  const dialogs = new Map<Step, string>();

  function decide({ request_id, request }) {
    const step = model.issued.get(request.tool_use_id);
    dialogs.set(step, request.decision_reason ?? "");
    const response = step?.answer ?? {
      behavior: "allow",
      updatedInput: step?.tool === "ExitPlanMode" ? {} : request.input,
    };
    send({ type: "control_response", response: { subtype: "success", request_id, response } });
  }

  return {
    /** Types `prompt`, and has the model answer with `steps`. Returns the host's notices to the person. */
    async say(prompt: string, steps: Step[] = []): Promise<string> {
      model.play(steps);
      send({ type: "user", message: { role: "user", content: prompt } });
      const notices: string[] = [];
      for (;;) {
        const { value, done } = await lines.next();
        if (done) throw new Error(`The host ended early: ${errors}`);
        const message = JSON.parse(value);
        if (message.type === "control_request") decide(message);
        if (message.type === "system" && typeof message.content === "string") notices.push(message.content);
        if (message.type !== "result") continue;
        if (message.is_error || model.unplayed().length > 0) throw new Error(`The turn ended early: ${value}`);
        return notices.join("\n");
      }
    },
    /** What the model got back from a call. */
    resultOf: (step: Step) => model.results.get(step),
    /** What the hook put in the dialog for a call. Undefined if the person was not asked. */
    dialogOf: (step: Step) => dialogs.get(step),
    /** The calls that failed or were refused. */
    failures: () => [...model.results].filter(([, { isError }]) => isError).map(([step]) => step),
    /** All that the model was sent in the latest request. */
    heard: () => model.requests.at(-1),
  };
}
