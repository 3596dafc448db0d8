import {
  type ArithmeticExpression,
  forEachChild,
  type ParameterExpansionPart,
  type SyntaxNode,
  type Word,
  type WordPart,
} from "../system/shell-syntax.js";
import { expandBraces } from "./braces.js";
import { quote, type Reading, refuse, spend } from "./reading.js";
import type { ShellState } from "./state.js";
import { dynamic, glob, isNumber, joined, literal, NUMBER, unquoted, type Value, WILDCARD } from "./value.js";
import { withSuffix } from "./zsh.js";

/** The arguments that a word becomes. Commands inside it are read on the way. */
export function expandWord(word: Word, state: ShellState, reading: Reading): Value[] {
  let choices: Value[][] = [[]];
  const parts = partsOf(word);
  for (const [at, part] of parts.entries()) {
    // Braces are expanded first, so they can lengthen the name of a variable before them.
    const simple = part.type === "BraceExpansion" && !/\$\w*$/.test(parts[at - 1]?.text ?? "");
    const items = simple ? expandBraces(part.text) : undefined;
    const expanded = items?.map((item) => (WILDCARD.test(item) ? glob(item) : literal(item)));
    const pieces = expanded ?? [
      expandOpening(parts, at, state) ?? expandPart(part, false, state, reading, parts[at + 1]),
    ];
    spend(reading, choices.length * pieces.length * (pieces.length > 1 ? at + 1 : 1));
    const [only] = pieces;
    if (only !== undefined && pieces.length === 1) for (const choice of choices) choice.push(only);
    else choices = choices.flatMap((choice) => pieces.map((piece) => [...choice, piece]));
  }
  const values = choices.map(joined);
  // The shell drops an empty alternative, unless it is quoted.
  return values.length > 1 && !/['"]/.test(word.text) ? values.filter((value) => value.text !== "") : values;
}

/** A word in a place where the shell neither splits it nor matches file names, such as an assignment. */
export function expandWhole(word: Word, state: ShellState, reading: Reading): Value {
  const parts = partsOf(word);
  const pieces = parts.map(
    (part, at) => expandOpening(parts, at, state) ?? expandPart(part, true, state, reading, parts[at + 1]),
  );
  return { ...joined(pieces), count: "one" };
}

export function expandQuoted(parts: readonly WordPart[], state: ShellState, reading: Reading): Value {
  return joined(parts.map((part, at) => expandPart(part, true, state, reading, parts[at + 1])));
}

/** Bash evaluates the text of a variable in arithmetic, substitutions included. So only numbers are safe there. */
export function requireNumber(value: Value, state: ShellState, reading: Reading): void {
  const named = value.kind === "literal" ? state.variables.get(value.text) : undefined;
  if (!isNumber(named ?? value)) refuse(reading, `${quote(value.text)} is used as a number, but may not be one`);
}

export function readArithmetic(node: ArithmeticExpression | undefined, state: ShellState, reading: Reading): void {
  if (node === undefined) return;
  if (node.type === "ArithmeticWord") {
    const word: Word = { type: "Word", text: node.value, value: node.value, pos: 0, end: 0, parts: node.parts };
    const named = /^\$[\w?#]+$/.test(node.value) ? variable(node.value.slice(1), node.value, state) : undefined;
    requireNumber(named ?? expandWhole(word, state, reading), state, reading);
  } else if (node.type === "ArithmeticCommandExpansion") {
    const { text, script, pos, end } = node;
    const part: WordPart = { type: "CommandExpansion", text, script, pos, end };
    requireNumber(expandPart(part, true, state, reading), state, reading);
  } else {
    if ("operator" in node && /^(\+\+|--|([-+*/%&|^]|<<|>>)?=)$/.test(node.operator)) {
      refuse(reading, "assignments inside arithmetic are not followed; write n=$((n + 1))");
    }
    forEachChild(node, (child) => readArithmetic(child as ArithmeticExpression, state, reading));
  }
}

/** Reads the commands inside a piece of syntax whose own meaning is not followed. */
export function readInside(node: SyntaxNode, state: ShellState, reading: Reading): void {
  forEachChild(node, (child) => {
    if (child.type === "Script") reading.readScript(child, state);
    else readInside(child, state, reading);
  });
}

function partsOf(word: Word): readonly WordPart[] {
  return word.parts ?? [{ type: "Literal", text: word.text, value: word.value, pos: word.pos, end: word.end }];
}

/** Undefined unless the part at `at` opens its word with a `~`, or with the `=` by which zsh finds a program. */
function expandOpening(parts: readonly WordPart[], at: number, state: ShellState): Value | undefined {
  const [part] = parts;
  if (at > 0 || part?.type !== "Literal") return undefined;
  if (/^=[\w./]/.test(part.text)) return dynamic(part.value, "one", "=");
  if (!part.text.startsWith("~")) return undefined;
  const home = part.text.startsWith("~/") || (part.text === "~" && parts.length === 1);
  if (!home) return dynamic(part.value);
  return joined([state.variables.get("HOME") ?? dynamic("~", "one", "/"), literal(part.value.slice(1))]);
}

function expandPart(part: WordPart, quoted: boolean, state: ShellState, reading: Reading, next?: WordPart): Value {
  const result = (value: Value): Value => {
    // A few dozen times a=$a$a would fill the memory.
    spend(reading, value.text.length / 100);
    return { ...(quoted ? value : unquoted(value)), expanded: true };
  };
  switch (part.type) {
    case "Literal":
      // In zsh, $=name and $~name are expansions. The second makes a pattern, whose qualifiers can run commands.
      if (!quoted && /(^|[^\\])\$[=^]*~/.test(part.text)) refuseExpansion(part, reading);
      return /(^|[^\\])\$[=~^+]+\w/.test(part.text) ? dynamic(part.value, "any") : literal(part.value);
    case "SingleQuoted":
      return literal(part.value);
    case "AnsiCQuoted":
      return part.value.includes("\0") ? dynamic(part.text) : literal(part.value);
    case "DoubleQuoted":
      return expandQuoted(part.parts, state, reading);
    case "LocaleString":
      // Bash drops the dollar sign, and zsh keeps it.
      return { ...expandQuoted(part.parts, state, reading), kind: "dynamic" };
    case "Glob":
      if (part.parts !== undefined && /[$`'"\\{<>]/.test(part.text)) {
        const inner = expandQuoted(part.parts, state, reading);
        return dynamic(`[${inner.text}]`, "any");
      }
      return quoted ? literal(part.value) : glob(part.value);
    case "SimpleExpansion":
      return withSuffix(result(variable(part.text.slice(1), part.text, state)), next?.text ?? "", state, reading);
    case "ParameterExpansion":
      return result(expandParameter(part, quoted, state, reading));
    case "ArithmeticExpansion":
      readArithmetic(part.expression, state, reading);
      return NUMBER;
    case "CommandExpansion":
    case "ProcessSubstitution": {
      // ${ list; } runs in the shell itself, and so can change its folder and variables.
      if (part.script === undefined || part.text.startsWith("${")) refuseExpansion(part, reading);
      const output = part.script && reading.readScript(part.script, state).output;
      if (part.type === "ProcessSubstitution") return dynamic("/dev/fd/$pipe", "one", "/dev/fd/");
      return result(output?.kind === "literal" ? literal(trimNewlines(output.text)) : (output ?? dynamic(part.text)));
    }
    case "BraceExpansion":
    case "ExtendedGlob":
      if (quoted && part.type === "BraceExpansion" && !/[$`'"\\<>]/.test(part.text)) return literal(part.text);
      refuseExpansion(part, reading);
      readInside(part, state, reading);
      return dynamic(part.text, "any");
  }
}

function variable(name: string, written: string, state: ShellState): Value {
  if (/^[?#$]$/.test(name)) return NUMBER;
  if (name === "PWD" && state.cwd !== undefined) return literal(state.cwd);
  return state.variables.get(name) ?? dynamic(written, name === "@" ? "any" : "one");
}

function expandParameter(part: ParameterExpansionPart, quoted: boolean, state: ShellState, reading: Reading): Value {
  const { operation, index, prefix, parameter } = part;
  const unknown = dynamic(part.text, parameter === "@" || index?.text === "@" ? "any" : "one");
  // Indirection, subscripts and transforms can each evaluate text as code, and := assigns.
  const evaluates = prefix === "!" || (index !== undefined && !/^(\d+|[@*])$/.test(index.text));
  if (evaluates || parameter === "" || /^(Transform|Names|Unknown)$/.test(operation?.type ?? "")) {
    refuseExpansion(part, reading);
    readInside(part, state, reading);
    return unknown;
  }
  const value = index === undefined ? variable(parameter, part.text, state) : unknown;
  if (operation === undefined) return prefix === "#" ? NUMBER : value;
  const operands: Value[] = [];
  forEachChild(operation, (word) => {
    if (word.type !== "Word") return;
    operands.push(expandWhole(word, state, reading));
    // Within double quotes, single quotes in an operand may not protect what they hold.
    if (/'.*[$`]/s.test(word.text)) refuseExpansion(part, reading);
    // To zsh, an unquoted fallback is a pattern, and what it has in parentheses are qualifiers.
    const qualifies = partsOf(word).some(({ type, text }) => type === "Literal" && text.includes("("));
    if (qualifies && !quoted && operation.type === "Default") refuseExpansion(part, reading);
  });
  if (operation.type === "Slice") {
    for (const operand of operands) requireNumber({ ...operand, text: operand.text.trim() }, state, reading);
  }
  if (operation.type !== "Default") return unknown;
  if (operation.operator.endsWith("=")) refuseExpansion(part, reading);
  if (operation.operator.endsWith("+")) return dynamic(part.text, part.text.includes("@") ? "any" : unknown.count);
  if (value.kind !== "dynamic" && value.text !== "") return value;
  // The fallback is the best guess at which path is meant.
  return dynamic(operands[0]?.text ?? part.text, part.text.includes("@") ? "any" : "one");
}

function trimNewlines(text: string): string {
  let end = text.length;
  while (text[end - 1] === "\n") end--;
  return text.slice(0, end);
}

function refuseExpansion({ text }: WordPart, reading: Reading): void {
  refuse(reading, `${quote(text)} cannot be worked out beforehand; write the words out`);
}
