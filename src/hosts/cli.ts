/** Rare events need the plan reader or the audit. They go to the CLI bundle, so that the hook's own stays quick to load. */
import { spawnSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { HOST_MARKS } from "../contract/hosts.generated.js";
import type { Project } from "../state/project.js";
import { TaskfenceError } from "../system/error.js";
import { wordsOf } from "../system/shell-words.js";

const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;

type Run = { ok: boolean; stdout: string; stderr: string };

export function runCli(
  { root }: Project,
  args: readonly string[],
  { input = "", cwd = root }: { input?: string; cwd?: string | undefined } = {},
): Run {
  // The running script is dist/hook/index.cjs, or under `taskfence hook` the CLI itself.
  const cli = join(realpathSync(process.argv[1] ?? "."), "../../cli/index.js");
  if (!existsSync(cli)) throw new TaskfenceError("no-cli", `${cli} is missing.`, "Install Taskfence again.");
  // With a host's mark, the CLI would take itself for part of an agent's command.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !HOST_MARKS.includes(name)));
  const { status, stdout, stderr, error } = spawnSync(process.execPath, [cli, "--root", root, ...args], {
    cwd,
    env,
    input,
    encoding: "utf8",
    maxBuffer: MAX_OUTPUT_BYTES,
  });
  if (error) throw error;
  return { ok: status === 0, stdout, stderr };
}

export function cliOutput(project: Project, args: readonly string[], cwd?: string): string {
  const { stdout, stderr } = runCli(project, args, { cwd });
  return `${stdout}${stderr}`.trim();
}

/** The arguments of `revoke`, whose reason may be typed as plain words. */
export function reasonOf(typed: string): string[] {
  return typed.startsWith("--") ? wordsOf(typed) : ["--reason", typed];
}

export const saysYes = (words: readonly string[]): boolean => words.includes("--yes") || words.includes("-y");
