/** What a person can do about a change that a task may not make. */
import { shellWord } from "../system/text.js";
import { DEFAULT_CONFIG } from "./config.js";
import { createProtection } from "./judge.js";
import { CONFIG_FILE, SIGNERS_FILE } from "./layout.js";
import type { Terms } from "./terms.js";

/** How a change to a protected path can be merged after all, as a sentence. It depends on what protects the path. */
export function wayToChange(path: string, revisions: readonly Terms[]): string {
  const staysClosed = (terms: readonly Terms[]): boolean =>
    createProtection(terms, { ...DEFAULT_CONFIG, unprotect: ["**"] })(path);
  if (path === CONFIG_FILE || path === SIGNERS_FILE) return "Change it in a pull request that changes nothing else.";
  if (staysClosed([])) return "No task may change it.";
  if (staysClosed(revisions)) return "Change it on another branch, under a plan that does not protect it.";
  return `To let tasks change it, add its path to "unprotect" in ${CONFIG_FILE}, in a pull request that changes nothing else.`;
}

/** A command that would ask, as an agent's session must offer it: a host's `!` has no terminal to ask on. */
export const inSession = (command: string): string => `\`taskfence ${command} --yes\``;

const MAX_ALLOWED_BY_NAME = 5;

/** The command that adds `paths` to a task, for an agent's session. */
export function amendCommand(paths: readonly string[]): string {
  const byName = paths.length > 0 && paths.length <= MAX_ALLOWED_BY_NAME;
  return inSession(`amend ${byName ? paths.map((path) => `--allow ${shellWord(path)}`).join(" ") : "<plan>"}`);
}
