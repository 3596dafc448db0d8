import { runsAuthority } from "../contract/authority.js";
import { readCommand, recordRedirects } from "./command.js";
import { readFor, readRepeated } from "./loops.js";
import { mention } from "./mentions.js";
import { quietly, quote, type Reading, refuse, spend } from "./reading.js";
import { readRedirects } from "./redirects.js";
import { afterwards, entered, merge, mergeOutcomes, type Outcome, type Scope, unchanged } from "./scope.js";
import { forEachChild } from "./syntax.js";
import type {
  AndOr,
  Case,
  If,
  ParsedScript,
  Pipeline,
  PipelineNode,
  Statement,
  SyntaxNode,
  TestExpression,
} from "./syntax.js";
import type { Value } from "./value.js";
import { expandWhole, readArithmetic, readInside, requireNumber } from "./words.js";

type List = { readonly commands: readonly Statement[] };

export function readScript(script: ParsedScript, scope: Scope, reading: Reading): Outcome {
  // The parser scans the rest of the line again at each level, so deep nesting costs far more than its length shows.
  spend(reading, reading.depth ** 3);
  const [error] = script.errors ?? [];
  if (error !== undefined) {
    refuse(reading, `it is not valid bash: ${quote(error.message)}`);
    // The tree may lack the rest of the line, which another shell might still run.
    reading.authority ||= runsAuthority(["eval", reading.line]);
  }
  reading.depth++;
  const outcome = readList(script, scope, reading);
  reading.depth--;
  return outcome;
}

function readList({ commands }: List, scope: Scope, reading: Reading): Outcome {
  let outcome = unchanged(scope);
  for (const { command, background } of commands) {
    const start = afterwards(outcome);
    const result = readNode(command, start, reading);
    outcome = background ? unchanged(start) : result;
  }
  return commands.length === 1 ? outcome : { ...outcome, output: undefined };
}

function readNode(node: PipelineNode | AndOr, scope: Scope, reading: Reading, piped?: Value): Outcome {
  spend(reading, 1 + scope.variables.size);
  switch (node.type) {
    case "Command":
      return readCommand(node, scope, reading, piped);
    case "AndOr":
      return readAndOr(node, scope, reading);
    case "Pipeline":
      return readPipeline(node, scope, reading);
    case "Subshell":
      readList(node.body, scope, reading);
      return unchanged(scope);
    case "BraceGroup":
      return readList(node.body, scope, reading);
    case "Redirected": {
      recordRedirects(readRedirects(node.redirects, scope, reading), reading);
      const { succeeded, failed } = readNode(node.command, scope, reading);
      // If a redirect fails, nothing inside runs.
      return { succeeded, failed: merge(failed, { ...scope, reached: "never" }) };
    }
    case "If":
      return readIf(node, scope, reading);
    case "Case":
      return readCase(node, scope, reading);
    case "For":
      return unchanged(readFor(node, scope, reading, (start) => afterwards(readList(node.body, start, reading))));
    case "While":
      return unchanged(
        readRepeated(scope, reading, (start) => {
          const tested = afterwards(readList(node.clause, start, reading));
          return merge(tested, afterwards(readList(node.body, tested, reading)));
        }),
      );
    case "TestCommand":
      readTest(node.expression, scope, reading);
      return unchanged(scope);
    case "ArithmeticCommand":
      readArithmetic(node.expression, scope, reading);
      return unchanged(scope);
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
      const anywhere = { ...scope, cwd: undefined };
      quietly(reading, () => forEachChild(node, (child) => readPart(child, anywhere, reading)));
      return unchanged(scope);
    }
  }
}

function readPart(node: SyntaxNode, scope: Scope, reading: Reading): void {
  if (node.type === "Statement") readNode(node.command, scope, reading);
  else if (node.type === "Command") readNode(node, scope, reading);
  else if (node.type === "Word") readInside(node, scope, reading);
  else forEachChild(node, (child) => readPart(child, scope, reading));
}

function readAndOr({ commands, operators }: AndOr, scope: Scope, reading: Reading): Outcome {
  let outcome = unchanged(scope);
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

function readPipeline({ commands, prefixes }: Pipeline, scope: Scope, reading: Reading): Outcome {
  let last = unchanged(scope);
  for (const command of commands) last = readNode(command, scope, reading, last.output);
  // Bash runs the last command of a pipeline in a subshell, and zsh does not.
  if (commands.length > 1) return { ...unchanged(merge(scope, afterwards(last))), output: last.output };
  const negated = prefixes.filter(({ type }) => type === "Negation").length % 2 === 1;
  return negated ? { succeeded: last.failed, failed: last.succeeded } : last;
}

function readIf(node: If, scope: Scope, reading: Reading): Outcome {
  const branches: Outcome[] = [];
  let rest = scope;
  for (const { clause, then } of [node, ...node.elif]) {
    const tested = readList(clause, rest, reading);
    branches.push(readList(then, entered(tested.succeeded), reading));
    rest = entered(tested.failed);
  }
  return branches.reduce(mergeOutcomes, node.else === undefined ? unchanged(rest) : readList(node.else, rest, reading));
}

function readCase({ word, items }: Case, scope: Scope, reading: Reading): Outcome {
  expandWhole(word, scope, reading);
  let start = scope;
  let end = scope;
  for (const { pattern, body, terminator } of items) {
    for (const choice of pattern) expandWhole(choice, start, reading);
    const after = afterwards(readList(body, start, reading));
    end = merge(end, after);
    if (terminator === ";&" || terminator === ";;&") start = merge(start, after);
  }
  return unchanged(end);
}

function readTest(node: TestExpression, scope: Scope, reading: Reading): void {
  if (node.type === "TestUnary") {
    const { text, kind } = expandWhole(node.operand, scope, reading);
    mention(text, scope.cwd, reading);
    const plainName = kind === "literal" && /^\w+$/.test(text);
    if (node.operator === "-v" && !plainName) refuse(reading, "-v can run a command hidden in a variable's name");
  } else if (node.type === "TestBinary") {
    const sides = [node.left, node.right].map((side) => expandWhole(side, scope, reading));
    if (/^-(eq|ne|lt|le|gt|ge)$/.test(node.operator)) for (const side of sides) requireNumber(side, scope, reading);
  } else {
    const inner =
      node.type === "TestLogical" ? node.operands : [node.type === "TestNot" ? node.operand : node.expression];
    for (const expression of inner) readTest(expression, scope, reading);
  }
}
