import { runsAuthority } from "../contract/authority.js";
import {
  type AndOr,
  type Case,
  forEachChild,
  type If,
  type ParsedScript,
  type Pipeline,
  type PipelineNode,
  type Statement,
  type SyntaxNode,
  type TestExpression,
} from "../system/shell-syntax.js";
import { readCommand, recordRedirects } from "./command.js";
import { readFor, readRepeated } from "./loops.js";
import { mention } from "./mentions.js";
import { quietly, quote, type Reading, refuse, spend } from "./reading.js";
import { readRedirects } from "./redirects.js";
import { afterwards, entered, merge, mergeOutcomes, type Outcome, type ShellState, unchanged } from "./state.js";
import type { Value } from "./value.js";
import { expandWhole, readArithmetic, readInside, requireNumber } from "./words.js";
import { arithmeticProblem } from "./zsh.js";

type List = { readonly commands: readonly Statement[] };

export function readScript(script: ParsedScript, state: ShellState, reading: Reading): Outcome {
  // The parser reads the rest of the line again at each level, so deep nesting costs far more than its length shows.
  spend(reading, reading.depth ** 3);
  const [error] = script.errors ?? [];
  if (error !== undefined) {
    refuse(reading, `it is not valid bash: ${quote(error.message)}`);
    // The tree may lack the rest of the line, which another shell might still run.
    reading.mayHideAuthority ??= runsAuthority(["eval", reading.line]);
    reading.authority ||= reading.mayHideAuthority;
  }
  reading.depth++;
  const outcome = readList(script, state, reading);
  reading.depth--;
  return outcome;
}

function readList({ commands }: List, state: ShellState, reading: Reading): Outcome {
  let outcome = unchanged(state);
  for (const { command, background } of commands) {
    const start = afterwards(outcome);
    const result = readNode(command, start, reading);
    outcome = background ? unchanged(start) : result;
  }
  return commands.length === 1 ? outcome : { ...outcome, output: undefined };
}

function readNode(node: PipelineNode | AndOr, state: ShellState, reading: Reading, piped?: Value): Outcome {
  spend(reading, 1 + state.variables.size);
  switch (node.type) {
    case "Command":
      return readCommand(node, state, reading, piped);
    case "AndOr":
      return readAndOr(node, state, reading);
    case "Pipeline":
      return readPipeline(node, state, reading);
    case "Subshell":
      readList(node.body, state, reading);
      return unchanged(state);
    case "BraceGroup":
      return readList(node.body, state, reading);
    case "Redirected": {
      recordRedirects(readRedirects(node.redirects, state, reading), reading);
      const { succeeded, failed } = readNode(node.command, state, reading);
      // If a redirect fails, nothing inside runs.
      return { succeeded, failed: merge(failed, { ...state, reached: "never" }) };
    }
    case "If":
      return readIf(node, state, reading);
    case "Case":
      return readCase(node, state, reading);
    case "For":
      return unchanged(readFor(node, state, reading, (start) => afterwards(readList(node.body, start, reading))));
    case "While":
      return unchanged(
        readRepeated(state, reading, (start) => {
          const tested = afterwards(readList(node.clause, start, reading));
          return merge(tested, afterwards(readList(node.body, tested, reading)));
        }),
      );
    case "TestCommand":
      readTest(node.expression, state, reading);
      return unchanged(state);
    case "ArithmeticCommand":
      readArithmetic(node.expression, state, reading);
      return unchanged(state);
    case "Function":
    case "Coproc":
    case "Select":
    case "ArithmeticFor": {
      const what = {
        Function: "functions",
        Coproc: "coprocesses",
        Select: "select loops",
        ArithmeticFor: "for ((...)) loops",
      };
      refuse(reading, `${what[node.type]} are not followed; write the commands out`);
      const anywhere = { ...state, cwd: undefined };
      quietly(reading, () => forEachChild(node, (child) => readPart(child, anywhere, reading)));
      return unchanged(state);
    }
  }
}

function readPart(node: SyntaxNode, state: ShellState, reading: Reading): void {
  if (node.type === "Statement") readNode(node.command, state, reading);
  else if (node.type === "Command") readNode(node, state, reading);
  else if (node.type === "Word") readInside(node, state, reading);
  else forEachChild(node, (child) => readPart(child, state, reading));
}

function readAndOr({ commands, operators }: AndOr, state: ShellState, reading: Reading): Outcome {
  let outcome = unchanged(state);
  for (const [at, command] of commands.entries()) {
    const operator = operators[at - 1];
    const next = readNode(command, entered(operator === "||" ? outcome.failed : outcome.succeeded), reading);
    outcome = {
      succeeded: operator === "||" ? merge(outcome.succeeded, next.succeeded) : next.succeeded,
      failed: operator === "&&" ? merge(outcome.failed, next.failed) : next.failed,
    };
  }
  return outcome;
}

function readPipeline({ commands, prefixes }: Pipeline, state: ShellState, reading: Reading): Outcome {
  let last = unchanged(state);
  for (const command of commands) last = readNode(command, state, reading, last.output);
  // Bash runs the last command of a pipeline in a subshell, and zsh does not.
  if (commands.length > 1) return { ...unchanged(merge(state, afterwards(last))), output: last.output };
  const negated = prefixes.filter(({ type }) => type === "Negation").length % 2 === 1;
  return negated ? { succeeded: last.failed, failed: last.succeeded } : last;
}

function readIf(node: If, state: ShellState, reading: Reading): Outcome {
  const branches: Outcome[] = [];
  let rest = state;
  for (const { clause, then } of [node, ...node.elif]) {
    const tested = readList(clause, rest, reading);
    branches.push(readList(then, entered(tested.succeeded), reading));
    rest = entered(tested.failed);
  }
  return branches.reduce(mergeOutcomes, node.else === undefined ? unchanged(rest) : readList(node.else, rest, reading));
}

function readCase({ word, items }: Case, state: ShellState, reading: Reading): Outcome {
  expandWhole(word, state, reading);
  let start = state;
  let end = state;
  for (const { pattern, body, terminator } of items) {
    for (const choice of pattern) expandWhole(choice, start, reading);
    const after = afterwards(readList(body, start, reading));
    end = merge(end, after);
    if (terminator === ";&" || terminator === ";;&") start = merge(start, after);
  }
  return unchanged(end);
}

function readTest(node: TestExpression, state: ShellState, reading: Reading): void {
  if (node.type === "TestUnary") {
    const operand = expandWhole(node.operand, state, reading);
    const { text, kind } = operand;
    const formula = node.operator === "-t" ? arithmeticProblem([operand]) : undefined;
    if (formula !== undefined) refuse(reading, formula);
    mention(text, state.cwd, reading);
    const plainName = kind === "literal" && /^\w+$/.test(text);
    if (node.operator === "-v" && !plainName) refuse(reading, "-v can run a command hidden in a variable's name");
  } else if (node.type === "TestBinary") {
    const sides = [node.left, node.right].map((side) => expandWhole(side, state, reading));
    if (/^-(eq|ne|lt|le|gt|ge)$/.test(node.operator)) for (const side of sides) requireNumber(side, state, reading);
  } else {
    const inner =
      node.type === "TestLogical" ? node.operands : [node.type === "TestNot" ? node.operand : node.expression];
    for (const expression of inner) readTest(expression, state, reading);
  }
}
