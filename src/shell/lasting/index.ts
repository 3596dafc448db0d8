/** Whether a command does what no rollback can undo, and whether the config has allowed that. */
import { programName } from "../../contract/authority.js";
import { forgeRequestOf } from "../forge/request.js";
import { withLaunched } from "../launchers.js";
import { prefixesOf } from "../listed.js";
import { publicName } from "../standing.js";
import type { Effect, Lasting, ShellPolicy } from "../types.js";
import { literal, type Value } from "../value.js";
import { effectOfRequest } from "./endpoints.js";
import { fitting, wordsFor } from "./form.js";
import { entryFor } from "./table.js";

type Argv = readonly Value[];

/** `form` tells one risky use of a program from another. */
type Found = { effect: Effect; form: string; shown: string[] };

const EFFECTS = ["merges", "withdraws", "publishes", "deploys", "changesRepository"] as const;

/** `chain` is a command and those that it launches. */
export function lastingOf(chain: readonly Argv[], input: Value | undefined, policy: ShellPolicy): Lasting | undefined {
  const allowed = (): string[][] => chain.flatMap((command) => prefixesOf(command, policy.allowCommands));
  for (const command of chain) {
    const found = inTable(command, input);
    if (found && !allowed().some((entry) => spells(entry, found))) return lasting(command, found);
    const listed = amongAsked(command, policy.askCommands ?? []);
    // An entry that says no more than the one in askCommands is no exception to it.
    const isExcepted = (words: string[]): boolean =>
      prefixesOf(command, policy.allowCommands).some((entry) => entry.length > words.length);
    if (listed && !isExcepted(listed)) return lasting(command, { effect: "listed", form: "", shown: listed.slice(1) });
  }
  return undefined;
}

function lasting([program]: Argv, { effect, shown }: Found): Lasting {
  const name = program?.text.slice(program.text.lastIndexOf("/") + 1) ?? "";
  return { program: publicName(program), command: [name, ...shown].join(" "), effect };
}

function spells(entry: readonly string[], { form }: Found): boolean {
  return withLaunched(entry.map(literal)).some((command) => inTable(command, undefined)?.form === form);
}

function inTable(argv: Argv, input: Value | undefined): Found | undefined {
  const request = forgeRequestOf(argv, input);
  if (request) return effectOfRequest(request);
  // A package such as @railway/cli goes by its scope.
  const entry = entryFor(programName([argv[0]?.text.replace(/^@([\w-]+)\/cli\b/, "$1") ?? ""]));
  if (entry === undefined) return undefined;
  const words = wordsFor(argv.slice(1), entry.valued);
  const found = EFFECTS.flatMap((effect) => {
    const fit = fitting(entry[effect], words);
    return fit ? { effect, ...fit } : [];
  })[0];
  if (found === undefined || fitting(entry.except, words)) return undefined;
  const { written } = words;
  const handedOn = written.includes("--") ? written.slice(written.indexOf("--")) : [];
  const asksHelp = written.some((word) => /^(-h|--?help)$/.test(word));
  return asksHelp || isDryRun(fitting(entry.ignoresDryRun, words) ? handedOn : written) ? undefined : found;
}

/** The last word on the matter counts. */
function isDryRun(words: readonly string[]): boolean {
  const at = words.findLastIndex((word) => /^--(no-)?dry-?run(=|$)/.test(word));
  return /^--dry-?run(=(true|client|server))?$/.test(words[at] ?? "") && words[at + 1] !== "false";
}

/** The entry of `askCommands` that starts the command, or does once the command's options are left out. */
function amongAsked(argv: Argv, prefixes: readonly string[]): string[] | undefined {
  const [program] = argv;
  if (prefixes.length === 0 || program === undefined) return undefined;
  const args = argv.slice(1);
  const { operands, written } = wordsFor(args, entryFor(programName([program.text]))?.valued);
  const sure = operands.filter(({ mayBeValue }) => !mayBeValue);
  const bare = program.text.replace(/^\.\//, "");
  const [entry] = [bare, `./${bare}`].flatMap((name) =>
    [args, ...[operands, sure].map((some) => some.map(({ text }) => literal(text)))].flatMap((rest) =>
      prefixesOf([literal(name), ...rest], prefixes),
    ),
  );
  const rest = written.filter((word) => !entry?.includes(word));
  return isDryRun(rest) || rest.some((word) => /^--(help|version)$/.test(word)) ? undefined : entry;
}
