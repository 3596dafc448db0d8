import type { Redirect, Redirection } from "../system/shell-syntax.js";
import { mention } from "./mentions.js";
import { quote, type Reading } from "./reading.js";
import type { ShellState } from "./state.js";
import { isSink, targets } from "./targets.js";
import { dynamic, literal, type Value } from "./value.js";
import { expandQuoted, expandWhole, expandWord } from "./words.js";
import { redirectProblem } from "./zsh.js";

export type Redirects = {
  /** Some redirect opens a file for writing. */
  writes: boolean;
  /** The text given as standard input, by a here-document or here-string. */
  input?: Value;
  /** Why they cannot be allowed, whatever the command. */
  why?: string | undefined;
};

export function readRedirects(nodes: readonly Redirection[], state: ShellState, reading: Reading): Redirects {
  const result: Redirects = { writes: false };
  for (const [at, node] of nodes.entries()) {
    result.why ??= redirectProblem(node, nodes[at + 1]);
    if (node.descriptor?.type === "FileDescriptorVariable") result.why ??= "a {name} redirect assigns a variable";
    if (node.type === "HereDoc") {
      if (node.closing === undefined) result.why ??= "a here-document is never closed";
      const { parts, text } = node.body;
      const body = parts === undefined ? literal(text) : expandQuoted(parts, state, reading);
      // The shell strips tabs and backslashes that the parser leaves in.
      const exact = node.operator === "<<" && (node.delimiter?.quoted === true || !text.includes("\\"));
      result.input = bothInputs(result.input, exact ? body : { ...body, kind: "dynamic", lead: "" });
    } else if (node.target === undefined) result.why ??= "a redirect has no target";
    else if (node.type === "HereString")
      result.input = bothInputs(result.input, expandWhole(node.target, state, reading));
    else {
      for (const target of expandWord(node.target, state, reading)) {
        const { writes, why } = readTarget(node, target, state, reading);
        result.writes ||= writes;
        result.why ??= why;
      }
    }
  }
  if (result.writes || result.why !== undefined) reading.readOnly = false;
  return result;
}

/** Of two inputs, bash reads the later one, and zsh one after the other. */
export function bothInputs(earlier: Value | undefined, later: Value): Value {
  return earlier === undefined ? later : dynamic(`${earlier.text}\n${later.text}`);
}

function readTarget({ operator, descriptor }: Redirect, target: Value, state: ShellState, reading: Reading): Redirects {
  const usual = operator.startsWith("<") ? 0 : 1;
  const opened = descriptor?.type === "FileDescriptor" ? descriptor.value : usual;
  // /dev/stdout reopens whatever the descriptor holds for writing, even a file that was opened to be read.
  const rewires = { writes: false, why: "standard output or error is pointed at something that was opened to be read" };
  const isOutput = opened === 1 || opened === 2;
  if (operator.endsWith("&") && target.kind === "literal" && /^(\d+-?|-)$/.test(target.text)) {
    return isOutput && !/^[12-]$/.test(target.text) ? rewires : { writes: false };
  }
  if (isSink(target)) return { writes: false };
  mention(target.text, state.cwd, reading);
  if (/^\/dev\/(tcp|udp)\//.test(target.text)) {
    return { writes: false, why: `${quote(target.text)} opens a network connection` };
  }
  if (operator === "<" || operator === "<&") return isOutput ? rewires : { writes: false };
  const { writes, why } = targets([target], state.cwd, "write");
  reading.writes.push(...writes);
  return { writes: true, why };
}
