import { posix } from "node:path";
import { shellWord, visible } from "../system/text.js";
import { inlineScript, isInterpreter, isShell, programName, runsAuthority, wrappedCommands } from "./authority.js";
import { guardMatcher, matcher } from "./selector.js";
import type { CommandRule, Rights } from "./terms.js";

type Argv = readonly string[];
type Manager = Exclude<Rights["packageManager"], "none">;

const FAMILIES = new Map<string, Manager>([
  ["npm", "npm"],
  ["npx", "npm"],
  ["pnpm", "pnpm"],
  ["pnpx", "pnpm"],
  ["yarn", "yarn"],
  ["yarnpkg", "yarn"],
  ["bun", "bun"],
  ["bunx", "bun"],
]);

const LOCKFILES: Record<Manager, [usual: string, ...others: string[]]> = {
  npm: ["package-lock.json", "npm-shrinkwrap.json"],
  pnpm: ["pnpm-lock.yaml"],
  yarn: ["yarn.lock"],
  bun: ["bun.lock", "bun.lockb"],
};

const INSTALLS = /^(install|i|add|remove|rm|uninstall|un|update|up|upgrade|dedupe)$/;
const KEEPS_LOCKFILE = /^--(frozen-lockfile|immutable|pure-lockfile|no-(package-lock|lockfile|save)|dry-run|global)$/;
const FOLDER_OPTION = /^(--prefix|--dir|--cwd|-C)$/;

export const AUTHORITY = {
  problem: "runs a Taskfence command that only a person may run",
  remedy: "Remove it, and run that command yourself when it is needed.",
};

/** Why a contract may not hold this rule, as a clause that follows "commands[2] ". Undefined when it may. */
export function ruleProblem(
  rule: CommandRule,
  packageManager: Rights["packageManager"],
): { problem: string; remedy: string } | undefined {
  const family = familyOf(rule.argv);
  if (family !== undefined && family !== packageManager) {
    const instead = packageManager === "none" ? "Remove the rule" : `Use ${packageManager} in the rule`;
    return {
      problem: `names ${programName(rule.argv)}, but packageManager is "${packageManager}"`,
      remedy: `${instead}, or set packageManager to "${family}".`,
    };
  }
  return runsAuthority(rule.argv) ? AUTHORITY : undefined;
}

/** What a person should know about the contract's commands before approving it, as sentences. */
export function commandWarnings(contract: Rights): string[] {
  return contract.commands.flatMap((rule, index) => {
    const line = visible(rule.argv.map(shellWord).join(" "));
    const name = `commands[${index}] (${line.length > 60 ? `${line.slice(0, 57)}...` : line})`;
    const clauses = [hiddenReach(rule.argv, 0), closedLockfile(rule, contract)];
    return clauses.flatMap((clause) => (clause === undefined ? [] : [`${name} ${clause}.`]));
  });
}

// Only the program itself counts, as in TaskFence 0.1, whose contracts must stay valid.
function familyOf(argv: Argv): Manager | undefined {
  return FAMILIES.get(posix.basename(argv[0] ?? "").toLowerCase());
}

function hiddenReach(argv: Argv, depth: number): string | undefined {
  const name = programName(argv);
  const more = "so it allows more than it shows";
  const args = argv.slice(1);
  if (/^(sudo|doas|su|runuser|pkexec)$/.test(name)) return `runs as another user, ${more}`;
  if (inlineScript(argv) !== undefined) return `runs a shell script, ${more}`;
  if (name === "xargs" || name === "parallel") return `takes further arguments from its input, ${more}`;
  if (isShell(argv) || isInterpreter(argv)) {
    // Options after the script's name belong to the script.
    const script = args.findIndex((word) => /\.\w+$/.test(word) && !/[\s(]/.test(word));
    const own = script < 0 ? args : args.slice(0, script);
    const inline = name.startsWith("python") ? /^-[A-Z]*c$/ : /^(-[a-z]{0,3}[eE]|-p|--(eval|print)(=.*)?|eval)$/s;
    if (own.includes("-m")) return undefined;
    if (!isShell(argv) && own.some((word) => inline.test(word) || (name === "php" && word === "-r"))) {
      return `runs inline code, ${more}`;
    }
    if (args.every((word) => word === "-" || word === "-s")) return `runs whatever it is given as input, ${more}`;
  }
  if (depth > 4) return undefined;
  return wrappedCommands(argv)
    .map((inner) => hiddenReach(inner, depth + 1))
    .find(Boolean);
}

function closedLockfile({ argv, cwd }: CommandRule, contract: Rights): string | undefined {
  const family = familyOf(argv);
  if (family === undefined || programName(argv).endsWith("x")) return undefined;
  const args = argv.slice(1).flatMap((word) => (word.startsWith("--") ? word.split("=") : [word]));
  if (args.some((word) => KEEPS_LOCKFILE.test(word) || /^(-g|-v|--version|--help)$/.test(word))) return undefined;
  const isValue = (at: number): boolean => /^(--(prefix|dir|cwd|filter|workspace)|-[CF])$/.test(args[at - 1] ?? "");
  const verb = args.find((word, at) => !word.startsWith("-") && !isValue(at));
  if (verb === undefined ? family !== "yarn" : !INSTALLS.test(verb)) return undefined;

  const folder = posix.join(cwd, args.find((_, at) => FOLDER_OPTION.test(args[at - 1] ?? "")) ?? ".");
  const allowed = matcher([...contract.write, ...contract.create]);
  const closed = guardMatcher(contract.protected);
  // A workspace keeps its lockfile in a folder above the package.
  const segments = folder.split("/");
  const folders = [".", ...segments.map((_, at) => segments.slice(0, at + 1).join("/"))];
  const candidates = folders.flatMap((above) => LOCKFILES[family].map((file) => posix.join(above, file)));
  if (candidates.some((path) => allowed(path) && !closed(path))) return undefined;
  const lockfile = visible(posix.join(folder, LOCKFILES[family][0]));
  return `may change the lockfile ${lockfile}, which the contract does not let be written or created`;
}
