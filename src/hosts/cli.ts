/** Rare events need the plan reader or the audit. They go to the CLI bundle, so that the hook's own stays quick to load. */
import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { HOST_MARKS } from "../contract/hosts.generated.js";
import type { Project } from "../state/project.js";
import { parseJson } from "../system/attempt.js";
import type { ErrorCode } from "../system/error-codes.js";
import { statOf } from "../system/file-times.js";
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

/** The arguments of `approve`, whose title may be typed as plain words, with or without -m. */
export function approvalOf({ root }: Project, typed: string): string[] {
  const words = wordsOf(typed);
  const isOption = (word: string, at: number): boolean => /^--?[a-z]\S*$/.test(word) || words[at - 1] === "--allow";
  const options = words.filter(isOption).filter((word) => word !== "-m" && word !== "--message");
  const rest = words.filter((word, at) => !isOption(word, at));
  const isTitled = options.length + rest.length < words.length;
  // The editor puts an @ before a path that it completes.
  const plan = rest.length === 1 && !isTitled ? rest[0]?.replace(/^@/, "") : undefined;
  if (plan !== undefined && (/^\S*[./]\S+$|\.md$/.test(plan) || statOf(resolve(root, plan))?.isFile()))
    return [...options, plan];
  return isTitled || rest.length > 0 ? [`--message=${rest.join(" ")}`, ...options] : options;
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
