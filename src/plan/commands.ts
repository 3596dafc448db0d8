import { ruleProblem } from "../contract/commands.js";
import { type CommandRule, type Rights, PACKAGE_MANAGERS } from "../contract/terms.js";
import { chainedCommands } from "../system/shell-words.js";
import { languageOf, SHELLS } from "./listings.js";
import { codeSpans } from "./names.js";
import type { Passage } from "./passages.js";

// Prose puts all sorts of things in backticks, so only the usual build and test tools are taken for commands.
const TOOLS = new Set(
  `npm npx pnpm pnpx yarn bun bunx node deno tsc tsx vitest jest eslint prettier biome playwright turbo nx
  python python3 pytest uv poetry pdm pipenv pip ruff mypy tox black go gofmt golangci-lint cargo make just cmake ctest
  mvn gradle dotnet swift xcodebuild flutter dart mix bundle rake rails rspec composer php docker bash sh`.split(/\s+/),
);
const RUNS_ALONE = /^(make|pytest|tsc|vitest|jest|tox|mypy|rspec|ctest|\.\/.+\.sh)$/;
const FORBIDDEN = /\b(not|never|avoid|without|instead of|rather than)\b[^.;,]{0,20}$|n't[^.;,]{0,20}$/i;
const MAX_COMMANDS = 200;
const MAX_LENGTH = 400;

type Commands = Pick<Rights, "commands" | "packageManager">;

/** The plan's simple literal commands, and the JavaScript package manager that they use. */
export function findCommands(passages: readonly Passage[]): Commands {
  const rules = new Map<string, CommandRule>();
  for (const argv of passages.flatMap(atRoot).flatMap(commandsIn)) {
    if (rules.size < MAX_COMMANDS) rules.set(argv.join("\0"), { argv, cwd: "." });
  }
  const fitting = (packageManager: Rights["packageManager"]): CommandRule[] =>
    [...rules.values()].filter((rule) => ruleProblem(rule, packageManager) === undefined);
  // A contract has one package manager, so the one that most commands use wins. The plan asks for the others' all the same.
  const packageManager = PACKAGE_MANAGERS.reduce(
    (best, next) => (fitting(next).length > fitting(best).length ? next : best),
    "none",
  );
  const allowed = new Set(PACKAGE_MANAGERS.flatMap(fitting));
  return { commands: [...rules.values()].filter((rule) => allowed.has(rule)), packageManager };
}

export function commandLines({ block, section }: Passage): string[] {
  if (section === "leave-alone" || section === "deferred" || section === "reference") return [];
  if (block.kind !== "code") {
    const isForbidden = (start: number): boolean => FORBIDDEN.test(block.text.slice(Math.max(start - 40, 0), start));
    return codeSpans(block.text).flatMap(({ code, start }) => (isForbidden(start) ? [] : code));
  }
  if (!SHELLS.includes(languageOf(block))) return [];
  // What follows "<<" is not a command at all.
  return upTo(block.text.replaceAll("\\\n", " ").split("\n"), /^(\$ )?pushd |<</);
}

/** In a code block, what follows a "cd" runs somewhere else. */
function atRoot(passage: Passage): string[] {
  const lines = commandLines(passage);
  return passage.block.kind === "code" ? upTo(lines, /^(\$ )?cd /) : lines;
}

function upTo(lines: string[], mark: RegExp): string[] {
  const end = lines.findIndex((line) => mark.test(line.trim()));
  return end < 0 ? lines : lines.slice(0, end);
}

function commandsIn(line: string): string[][] {
  if (line.length > MAX_LENGTH || !line.isWellFormed()) return [];
  const commands: string[][] = [];
  for (const { argv, isPlain } of chainedCommands(line.trim().replace(/^\$ /, ""))) {
    if (argv[0] === "cd") break;
    if (isPlain && !argv.includes("...") && isCommand(argv)) commands.push(argv);
  }
  return commands;
}

export function isCommand(argv: readonly string[]): boolean {
  const [program = "", ...rest] = argv;
  if (argv.includes("")) return false;
  if (rest.length === 0) return RUNS_ALONE.test(program);
  // Code on the command line allows more than it shows, so only an explicit contract can grant it.
  const runsCode =
    /^(bash|sh|node|python3?|php|deno|bun)$/.test(program) && /^(-[a-z]*[cepr]|--eval|eval)$/.test(rest[0] ?? "");
  return !runsCode && (TOOLS.has(program) || /^\.\/[\w./-]+$/.test(program));
}
