import { type Arguments, beyond, type Grammar, has, named, readArguments } from "../options.js";
import { dynamic, literal, type Value } from "../value.js";
import { type Nature, type Program, READ_ONLY, readOnlyUnless } from "./nature.js";

const TIMEOUT: Grammar = { valued: "ks", long: "kill-after signal" };

/** Programs that run the command in their arguments as it stands. */
export const WRAPPERS: [string, Program][] = [
  ["env", env],
  ["xargs", xargs],
  ["nice", wrapper("n0123456789", "", { valued: "n" })],
  ["time", wrapper("p")],
  ["stdbuf", wrapper("ioe", "", { valued: "ioe" })],
  ["timeout", wrapper("ksv", "kill-after signal foreground preserve-status", TIMEOUT, 1)],
  ["command", (args, place) => (/^-[vV]$/.test(args[0]?.text ?? "") ? READ_ONLY : wrapper("p")(args, place))],
  ["builtin", wrapper("")],
];

/** `short` and `long` are the options that are known to be harmless. `operands` words come before the command. */
function wrapper(short: string, long = "", grammar: Grammar = {}, operands = 0): Program {
  return (args) => {
    const found = readArguments(args, { ...grammar, ordered: true });
    const uncounted = found.operands.slice(0, operands).some((word) => word.count !== "one");
    const why = beyond(found, short, long) ?? (uncounted ? "it is not known where its command starts" : undefined);
    const command = found.operands.slice(operands);
    if (why !== undefined || command.length === 0) return readOnlyUnless(why);
    return { kind: "runs", commands: [command], reads: false };
  };
}

function env(args: readonly Value[]): Nature {
  const found = readArguments(args, { ordered: true });
  const start = found.operands.findIndex((word) => word.count !== "one" || !/^\w+=/.test(word.lead));
  const why = beyond(found, "0", "null");
  if (why !== undefined || start < 0) return readOnlyUnless(why);
  const environment = found.operands.slice(0, start);
  return { kind: "runs", commands: [found.operands.slice(start)], reads: false, environment };
}

function xargs(args: readonly Value[]): Nature {
  const long = "arg-file delimiter max-args max-chars max-procs";
  const found = readArguments(args, { valued: "adEILnPs", attached: "i", long, ordered: true });
  const why = beyond(found, "0adEiILnPrstx", `${long} null no-run-if-empty replace verbose exit`);
  if (why !== undefined || found.operands.length === 0) return readOnlyUnless(why);
  const command = withInput(found);
  if (command === undefined) return readOnlyUnless("it is not known where xargs puts its input");
  return { kind: "runs", commands: [command], reads: true };
}

function withInput(found: Arguments): Value[] | undefined {
  const input = dynamic("$input", "any");
  const marks = named(found, "-I -i --replace").map(({ value }) => (value?.text ? value : literal("{}")));
  const [mark] = marks;
  if (mark === undefined) return [...found.operands, input];
  if (mark.kind !== "literal" || marks.length > 1) return undefined;
  const words = found.operands.map((word) => {
    const hole = word.text.indexOf(mark.text);
    // An unknown word may hold the mark as well, anywhere after its known start.
    if (hole < 0) return word.kind === "literal" ? word : dynamic(word.text, word.count);
    return dynamic(word.text.replaceAll(mark.text, "$input"), word.count, word.lead.slice(0, hole));
  });
  // A later -n or -L cancels -I, and the input is appended after all.
  return has(found, "-n -L --max-args") ? [...words, input] : words;
}
