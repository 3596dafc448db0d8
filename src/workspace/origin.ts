/** The repository that a task is cloned from, and that its work must reach. */
import { resolve } from "node:path";
import { askGit, type GitOptions, tryGit } from "../git/run.js";
import { findProject } from "../state/project.js";
import { TaskfenceError } from "../system/error.js";

/** `refs` has commit ids by full name. `head` is the default branch. */
export type Listing = { head: string | undefined; refs: Map<string, string> };

/** The address of `origin`, in a form that holds from any folder. */
export function originOf(start: string): string | undefined {
  const project = findProject(start);
  const url = project?.isRepository ? askGit(project.root, ["remote", "get-url", "origin"]) : undefined;
  return !project || url === undefined || /^[^/]+:/.test(url) ? url : resolve(project.root, url);
}

export const withoutCredentials = (url: string): string =>
  url.replace(/^(https?:\/\/)[^/]*:[^/]*@|^(https?:\/\/)[^/]{30,}@/, "$1$2");

/** Git may ask for a password only where there is a terminal to ask on. */
export const promptSetting = (): string => (process.stdin.isTTY ? (process.env.GIT_TERMINAL_PROMPT ?? "1") : "0");

/** Runs a git command that talks to origin. Git may ask the person for a password. */
export function contact(root: string, args: readonly string[], options: GitOptions = {}): string {
  const result = tryGit(root, args, { ...options, env: { GIT_TERMINAL_PROMPT: promptSetting(), ...options.env } });
  if (result.status === 0) return result.stdout.toString();
  throw new TaskfenceError(
    "origin-unreachable",
    `Could not read from origin: ${result.stderr.replace(/\s+/g, " ") || "git was stopped."}`,
    "Check that `git fetch origin` works in the repository, then try again.",
  );
}

export function listOrigin(
  root: string,
  url: string,
  patterns: readonly string[] = [],
  options: GitOptions = {},
): Listing {
  const lines = contact(root, ["ls-remote", "--symref", "--", url, ...patterns], options);
  return {
    head: /^ref: refs\/heads\/(.+)\tHEAD$/m.exec(lines)?.[1],
    refs: new Map([...lines.matchAll(/^([0-9a-f]+)\t(.+)$/gm)].map(([, id = "", name = ""]) => [name, id])),
  };
}
