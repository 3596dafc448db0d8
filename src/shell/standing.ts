import { posix } from "node:path";
import { matchPrefix } from "./listed.js";
import type { Nature } from "./programs/nature.js";
import { quote } from "./reading.js";
import { UNKNOWN_FOLDER } from "./targets.js";
import type { ShellCommand, ShellPolicy } from "./types.js";
import { texts, type Value } from "./value.js";

export type Verdict = Omit<ShellCommand, "program">;

export function unapproved(why: string): Verdict {
  return { standing: "unapproved", why };
}

/** A name that gives nothing private away. */
export function publicName(program: Value | undefined): string {
  const name =
    program?.kind === "literal" && !program.expanded ? program.text.slice(program.text.lastIndexOf("/") + 1) : "";
  return /^(\w[\w.+-]{0,39}|[[:.])$/.test(name) ? name : "?";
}

/** The rule or prefix that covers a command. Unapproved when one nearly does, and undefined when none does. */
export function approval(argv: readonly Value[], cwd: string | undefined, policy: ShellPolicy): Verdict | undefined {
  // A rule's `src/*.ts` is the pattern as the agent types it, so it matches with or without quotes.
  const spells = (rule: readonly string[]): boolean =>
    rule.length === argv.length &&
    argv.every(({ kind, text }, at) => (kind === "literal" || kind === "glob") && text === rule[at]);
  const folders = policy.commands.map((rule) => (spells(rule.argv) ? posix.resolve(policy.root, rule.cwd) : undefined));
  const rule = cwd === undefined ? -1 : folders.indexOf(cwd);
  if (rule >= 0) return { standing: "rule", rule };
  const prefix = matchPrefix(argv, policy.allowCommands);
  if (prefix !== undefined) return prefix.why === undefined ? { standing: "listed" } : unapproved(prefix.why);
  const folder = folders.find((candidate) => candidate !== undefined);
  if (folder === undefined) return undefined;
  if (cwd === undefined) return unapproved(UNKNOWN_FOLDER);
  return unapproved(`${shown(argv)} is approved only in ${quote(folder)}; cd there first`);
}

/** The standing of a command that no rule or prefix covers. `hint` says how one nearly did. */
export function byNature(
  argv: readonly Value[],
  nature: Nature,
  writes: boolean,
  policy: ShellPolicy,
  hint?: string,
): Verdict {
  if (nature.kind === "listed") return { standing: "listed" };
  if (nature.kind === "other") {
    if (argv[0]?.kind !== "literal")
      return unapproved(`the program of ${shown(argv)} is not known beforehand; write it out`);
    if (hint !== undefined) return unapproved(hint);
    if (nature.why !== undefined) return unapproved(`in ${shown(argv)}, ${nature.why}`);
    return unapproved(`${shown(argv)} is not one of the contract's commands`);
  }
  // Without cd, a rule for another folder could never be used.
  if (policy.allowReadOnlyCommands || (argv[0]?.text === "cd" && !writes)) {
    return { standing: nature.kind === "file" || writes ? "file" : "read-only" };
  }
  return unapproved(hint ?? `${shown(argv)} is not one of the contract's commands, and allowReadOnlyCommands is off`);
}

function shown(argv: readonly Value[]): string {
  return quote(texts(argv).join(" "));
}
