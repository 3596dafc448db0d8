/** Rare events need the plan reader or the audit. They go to the CLI bundle, so that the hook's own stays quick to load. */
import { spawnSync } from "node:child_process";
import { HOST_MARKS } from "../contract/hosts.generated.js";
import type { Project } from "../state/project.js";
import { parseJson } from "../system/attempt.js";
import type { ErrorCode } from "../system/error-codes.js";
import { bundleAt } from "../system/release.js";
import { wordsOf } from "../system/shell-words.js";
import { fields } from "./payload.js";

const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;

type Run = { ok: boolean; stdout: string; stderr: string };

export function runCli(
  { root }: Project,
  args: readonly string[],
  { input = "", cwd = root }: { input?: string; cwd?: string | undefined } = {},
): Run {
  const cli = bundleAt("cli/index.js");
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

/** What a command shows before its question. Undefined when it asks none. */
export function previewOf(
  project: Project,
  [name = "", ...words]: readonly string[],
  cwd?: string,
): string | undefined {
  const { stdout, stderr } = runCli(project, [name, "--json", ...words], { cwd });
  const { code, message } = fields(fields(parseJson(stdout)).error);
  if (code !== ("no-terminal" satisfies ErrorCode)) return undefined;
  // Under --json the preview goes to standard error, where the error's own lines follow it.
  return stderr.slice(0, stderr.lastIndexOf("\n", stderr.lastIndexOf(String(message)))).trim();
}
