import type { ParsedScript } from "../system/shell-syntax.js";
import { visible } from "../system/text.js";
import type { Outcome, ShellState } from "./state.js";
import type { ShellLine, ShellPolicy } from "./types.js";

/** One pass over a line: what has been found so far, and what the parts of the reader share. */
export type Reading = ShellLine & {
  line: string;
  policy: ShellPolicy;
  /** Set at the first syntax error: whether any way of reading the whole line finds an authority command. */
  mayHideAuthority?: boolean;
  /** The states at every `break` and `continue` so far. */
  jumps: ShellState[];
  /** How many scripts deep the reader is. The line itself is the first. */
  depth: number;
  /** Loops multiply the work, so it is counted down. */
  budget: number;
  /** Reads a script inside a word or a command. Passed here because words and commands contain each other. */
  readScript(script: ParsedScript, state: ShellState): Outcome;
};

/** Records a piece of the line that cannot be understood. */
export function refuse(reading: Reading, why: string): void {
  reading.commands.push({ program: "?", standing: "unapproved", why });
  reading.readOnly = false;
}

/** Reads something for what it writes, names and starts, without listing its commands. */
export function quietly<T>(reading: Reading, read: () => T): T {
  const listed = reading.commands.length;
  const result = read();
  reading.commands.length = listed;
  return result;
}

export function spend(reading: Reading, work: number): void {
  reading.budget -= work;
  if (reading.budget < 0) throw new RangeError("The line is too much work.");
}

/** A piece of the line, for a message. */
export function quote(text: string): string {
  return `\`${visible(text.length > 80 ? `${text.slice(0, 77)}...` : text)}\``;
}
