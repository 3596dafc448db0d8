import type { Assignment, Command } from "../system/shell-syntax.js";
import { changesWhatRuns } from "./builtins.js";
import { readInvocation } from "./invocation.js";
import { mention, mentionArguments } from "./mentions.js";
import { outputOf } from "./output.js";
import { type Reading, refuse } from "./reading.js";
import { bothInputs, readRedirects, type Redirects } from "./redirects.js";
import { assign, merge, type Outcome, type ShellState, unchanged } from "./state.js";
import { dynamic, joined, literal, type Value } from "./value.js";
import { isHarmlessEnvironment, isOrdinaryVariable } from "./variables.js";
import { expandWhole, expandWord, readInside } from "./words.js";

/** Reads a simple command: its words, redirects and assignments. `piped` is what the command before it prints. */
export function readCommand(node: Command, state: ShellState, reading: Reading, piped?: Value): Outcome {
  const words = node.name === undefined ? node.args : [node.name, ...node.args];
  const argv = words.flatMap((word) =>
    word.type === "Word"
      ? expandWord(word, state, reading)
      : [joined([literal(`${word.name}=`), assignedValue(word, state, reading)])],
  );
  const redirects = readRedirects(node.redirects, state, reading);
  const given: [string, Value][] = [];
  let assigned = state;
  for (const part of node.prefix) {
    if (part.type !== "Assignment") continue;
    const value = assignedValue(part, assigned, reading);
    given.push([part.name, value]);
    assigned = assign(assigned, part.name, value);
  }

  if (argv.length === 0) {
    const special = given.find(([name, value]) => !isOrdinaryVariable(name, value));
    if (special !== undefined) refuse(reading, changesWhatRuns(special[0]));
    recordRedirects(redirects, reading);
    return unchanged(node.redirects.length === 0 ? assigned : merge(state, assigned));
  }

  mentionArguments(argv, state, reading);
  const splitsInput = (name: string): boolean => name === "IFS" && argv[0]?.text === "read";
  const harmful = given.find(([name, value]) => !isHarmlessEnvironment(name, value) && !splitsInput(name));
  const input = node.redirects.some(({ operator }) => operator.startsWith("<"))
    ? redirects.input && bothInputs(piped, redirects.input)
    : piped;
  const why = harmful === undefined ? redirects.why : changesWhatRuns(harmful[0]);
  // `cat <<EOF` within $(...) is only a way to quote text, and is allowed where cat itself is not.
  const quotesText = reading.depth > 1 && argv.length === 1 && argv[0]?.text === "cat" && redirects.input !== undefined;
  const outcome =
    quotesText && why === undefined && !redirects.writes
      ? unchanged(state)
      : readInvocation({ argv, input, why, writes: redirects.writes }, state, reading);
  return {
    ...outcome,
    output: leavesOutput(node.redirects) ? outputOf(argv, input, state, reading.policy.root) : undefined,
  };
}

/** Lists redirects that belong to no single program, as in `> file` and `{ a; b; } > file`. */
export function recordRedirects({ writes, why }: Redirects, reading: Reading): void {
  if (why !== undefined) refuse(reading, why);
  else if (writes && !reading.policy.allowReadOnlyCommands)
    refuse(reading, "a redirect is not one of the contract's commands");
  else if (writes) reading.commands.push({ program: "?", standing: "file" });
}

/** One here-document or input file, or hidden errors, leave a command's output as it is. */
function leavesOutput(redirects: Command["redirects"]): boolean {
  const [only, ...more] = redirects.filter((part) => {
    const isStderr = part.descriptor?.type === "FileDescriptor" && part.descriptor.value === 2;
    return !(isStderr && part.type === "Redirect" && part.target?.text === "/dev/null");
  });
  return !only || (more.length === 0 && /^<(<[-<]?)?$/.test(only.operator) && only.descriptor === undefined);
}

function assignedValue(node: Assignment, state: ShellState, reading: Reading): Value {
  const unknown = dynamic(`$${node.name}`);
  const { value } = node;
  // A subscript is arithmetic, which can run commands.
  const hasSubscripts = value.type === "ArrayValue" && value.elements.some(({ text }) => text.startsWith("["));
  if (node.index !== undefined || hasSubscripts) {
    refuse(reading, "array subscripts are not followed");
    readInside(node, state, reading);
    return unknown;
  }
  const values =
    value.type === "Word"
      ? [expandWhole(value, state, reading)]
      : value.elements.flatMap((word) => expandWord(word, state, reading));
  for (const { text } of values) if (text.includes("/")) mention(text, state.cwd, reading);
  return value.type === "Word" && !node.append ? (values[0] ?? unknown) : unknown;
}
