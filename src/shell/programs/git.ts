import { type Arguments, beyond, type Grammar, has, named, readArguments } from "../options.js";
import { quote } from "../reading.js";
import { absolute } from "../state.js";
import { targets } from "../targets.js";
import { isPlain, literal, texts, type Value } from "../value.js";
import { fileProgram, moves } from "./files.js";
import {
  alwaysReads,
  each,
  fileCommand,
  type Nature,
  OTHER,
  type Place,
  type Program,
  READ_ONLY,
  readerWithout,
  readOnlyUnless,
} from "./nature.js";

export type GitCall = {
  command: string;
  args: readonly Value[];
  /** The folder after any -C. */
  cwd: string | undefined;
  /** Its options name another git folder or worktree, or an alias that could. */
  isRedirected: boolean;
  /** The git folder or worktree that they name, as it is written. */
  aimedAt: string | undefined;
  /** Why the options before the command keep it from counting as that command. */
  why: string | undefined;
};

const GLOBAL: Grammar = { valued: "Cc", long: "git-dir work-tree namespace config-env attr-source", ordered: true };
const HARMLESS = "no-pager no-optional-locks literal-pathspecs no-replace-objects version";
// An agent has no terminal, so this is how it accepts a commit's message as it stands.
const NO_EDITOR = /^(core|sequence)\.editor=(true|:)$/;

// -n, -U and their like are left out: they take a value in some of these commands and none in others.
const history = readerWithout("--output --ext-diff", {
  valued: "SGL",
  long: "author committer grep since until after before",
});
const FILTERS = "contains no-contains merged no-merged points-at";
const LISTING = `${FILTERS} list sort format color no-color column no-column ignore-case`;

const READING =
  "status rev-parse ls-files ls-tree cat-file merge-base check-ignore check-attr check-ref-format describe name-rev " +
  "show-ref show-branch for-each-ref count-objects cherry var version";
const HISTORY = "diff log show blame annotate shortlog rev-list whatchanged diff-tree diff-index diff-files range-diff";
const GREP: Grammar = { valued: "ABCefm", long: "max-depth max-count threads context after-context before-context" };

const COMMANDS = new Map<string, Program>([
  ...each(READING, alwaysReads),
  ...each(HISTORY, history),
  ["grep", readerWithout("-O --open-files-in-pager", GREP)],
  ["branch", listing("ailqrv", `${LISTING} all remotes verbose show-current abbrev no-abbrev`)],
  ["tag", listing("iln0123456789", LISTING)],
  ["stash", verbs(/^(list|show)$/, history)],
  ["reflog", reflog],
  ["worktree", verbs(/^list$/, alwaysReads)],
  ["submodule", verbs(/^status$/, alwaysReads)],
  ["remote", remote],
  ["symbolic-ref", (args) => lookup(readArguments(args, {}), "q", "quiet short")],
  ["config", config],
  ...each("checkout restore", takeSide),
  ["rm", remove],
  ["mv", fileProgram(moves, "fkv", "force verbose")],
]);

/** Splits a git command at its subcommand. Undefined for any other program. */
export function gitCall([program, ...rest]: readonly Value[], cwd: string | undefined): GitCall | undefined {
  if (program === undefined || !/(^|\/)git$/.test(program.text)) return undefined;
  const found = readArguments(rest, GLOBAL);
  const [command = literal("version"), ...args] = found.operands;
  let folder = cwd;
  for (const { name, value } of found.options) {
    if (name === "-C") folder = value?.kind === "literal" ? absolute(value.text, folder) : undefined;
  }
  const settings = named(found, "-c --config-env").map(({ value }) =>
    value?.kind === "literal" ? value.text : "alias.",
  );
  const isRedirected =
    has(found, "--git-dir --work-tree") || settings.some((setting) => /^(alias\.|core\.worktree)/i.test(setting));
  const why = settings.every((setting) => NO_EDITOR.test(setting))
    ? beyond(found, "CPc", HARMLESS)
    : "git -c can make git run any program";
  const unknown = command.kind === "literal" ? undefined : `${quote(command.text)} is not known beforehand`;
  const aim = named(found, "--git-dir --work-tree")[0]?.value;
  const aimedAt = aim?.kind === "literal" ? aim.text : undefined;
  return { command: command.text, args, cwd: folder, isRedirected, aimedAt, why: why ?? unknown };
}

export function git(args: readonly Value[], place: Place): Nature {
  const call = gitCall([literal("git"), ...args], place.cwd);
  if (call === undefined || call.why !== undefined) return { kind: "other", why: call?.why };
  if (carriesOn(call)) return { kind: "listed" };
  return COMMANDS.get(call.command)?.(call.args, { ...place, cwd: call.cwd }) ?? OTHER;
}

export const readsOnly = ({ command, args, cwd }: GitCall): boolean =>
  COMMANDS.get(command)?.(args, { cwd, made: () => false }).kind === "read-only" || command === "ls-remote";

/** Whether the command carries on or gives up an operation in which git has stopped. It starts none. */
export function carriesOn({ command, args }: GitCall): boolean {
  if (!args.every(isPlain)) return false;
  const words = texts(args).join(" ");
  if (command === "bisect") return /^(reset|log|(good|bad|old|new|skip)( [\w/][\w./~^-]*)*)$/.test(words);
  const steps = /^(--no-edit )?--(continue|abort|skip|show-current-patch)( --no-edit)?$/;
  return /^(rebase|merge|cherry-pick|revert|am)$/.test(command) && steps.test(words);
}

/** Resolving a conflict with one side's version writes the files that are named. */
function takeSide(args: readonly Value[], { cwd }: Place): Nature {
  const found = readArguments(args, { trustsGlobs: true });
  if (!has(found, "--ours --theirs")) return OTHER;
  const written = targets(
    found.operands.filter((word) => !isPathspec(word)),
    cwd,
    "write",
    true,
  );
  const writes = written.writes.map((write) => ({ ...write, ifChanged: true }));
  return fileCommand({ ...written, writes }, patternAmong(found) ?? beyond(found, "q", "ours theirs quiet"));
}

// git matches quoted wildcards itself, across folders.
const isPathspec = ({ kind, text }: Value): boolean => kind === "literal" && /^:|[*?\\]/.test(text);

function patternAmong({ operands }: Arguments): string | undefined {
  const pathspec = operands.find(isPathspec);
  return pathspec && `git would expand ${quote(pathspec.text)} itself; name the files`;
}

function reflog(args: readonly Value[], place: Place): Nature {
  const hasNoVerb = /^(-|$)/.test(args[0]?.text ?? "") && args.every(({ text }) => /^(-|\d+$)/.test(text));
  return hasNoVerb ? history(args, place) : verbs(/^(show|HEAD)$/, history)(args, place);
}

function remote(args: readonly Value[], place: Place): Nature {
  const lists = args.every(({ text }) => /^(-v|--verbose)$/.test(text));
  return lists ? READ_ONLY : verbs(/^get-url$/, alwaysReads)(args, place);
}

function verbs(allowed: RegExp, program: Program): Program {
  return ([verb, ...args], place) =>
    verb?.kind === "literal" && allowed.test(verb.text) ? program(args, place) : OTHER;
}

/** git branch and git tag list when they have no operand, or an option that makes the operands patterns. */
function listing(short: string, long: string): Program {
  return (args) => {
    const found = readArguments(args, { long: "sort format" });
    const lists = has(found, `-l --list ${FILTERS.replace(/\S+/g, "--$&")}`) || found.operands.length === 0;
    if (found.doubt !== undefined) return readOnlyUnless(found.doubt);
    return lists && beyond(found, short, long) === undefined ? READ_ONLY : OTHER;
  };
}

/** A command that reads with one operand and writes with two. */
function lookup(found: Arguments, short: string, long: string): Nature {
  const single = found.operands.length === 1 && found.operands[0]?.count === "one";
  return single && beyond(found, short, long) === undefined ? READ_ONLY : OTHER;
}

function config(args: readonly Value[]): Nature {
  const verb = args[0]?.kind === "literal" && /^(get|list)$/.test(args[0].text);
  // git config stops reading options at its first operand: `git config a.b --get` sets a.b.
  const found = readArguments(args.slice(verb ? 1 : 0), { valued: "f", long: "file type default", ordered: true });
  const long =
    "global local system worktree file type default bool int path null name-only show-origin show-scope includes";
  const reads = "list get get-all get-regexp";
  if (verb || has(found, `-l ${reads.replace(/\S+/g, "--$&")}`)) {
    return beyond(found, "flz", `${long} ${reads} all regexp`) === undefined ? READ_ONLY : OTHER;
  }
  // A key has a dot, which tells it from verbs such as edit.
  return found.operands[0]?.lead.includes(".") ? lookup(found, "fz", long) : OTHER;
}

function remove(args: readonly Value[], { cwd }: Place): Nature {
  const found = readArguments(args, { trustsGlobs: true });
  const deleted = targets(
    found.operands.filter((word) => !isPathspec(word)),
    cwd,
    "delete",
    has(found, "-r"),
  );
  return fileCommand(deleted, patternAmong(found) ?? beyond(found, "fqr", "cached force ignore-unmatch quiet"));
}
