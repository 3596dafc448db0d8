import type { For } from "../system/shell-syntax.js";
import { changesWhatRuns } from "./builtins.js";
import { mention } from "./mentions.js";
import { type Reading, refuse, spend } from "./reading.js";
import { assign, merge, sameState, type ShellState } from "./state.js";
import { dynamic, either, type Value } from "./value.js";
import { isOrdinaryVariable } from "./variables.js";
import { expandWord } from "./words.js";

/** Reads one round of a loop, and gives the state at its end. */
type Round = (state: ShellState) => ShellState;

const MAX_UNROLLED = 64;

/** Reads a `for` loop once for each of its words, so that `for f in a b; do rm "$f"; done` has known targets. */
export function readFor(node: For, state: ShellState, reading: Reading, round: Round): ShellState {
  const name = node.name.value;
  const words = node.wordlist?.flatMap((word) => expandWord(word, state, reading)) ?? [dynamic("$@", "any")];
  if (name !== "_" && !words.every((word) => isOrdinaryVariable(name, word))) refuse(reading, changesWhatRuns(name));
  for (const { text } of words) mention(text, state.cwd, reading);
  const item = (word: Value): Value => (word.count === "any" ? dynamic(`$${name}`) : { ...word, count: "one" });
  const rounds = words.length > MAX_UNROLLED ? [{ ...words.map(item).reduce(either), count: "alike" as const }] : words;
  const jumps = reading.jumps.length;
  let current = state;
  for (const word of rounds) {
    const once: Round = (start) => round(name === "_" ? start : assign(start, name, item(word)));
    current = word.count === "one" ? once(current) : readRepeated(current, reading, once);
    current = withJumps(current, jumps, reading);
  }
  // A loop over no words runs nothing, but what it holds is still judged.
  return rounds.length === 0 ? readRepeated(state, reading, round) : current;
}

/** Reads a round again until it assumes nothing that an earlier round could have changed. */
export function readRepeated(state: ShellState, reading: Reading, round: Round): ShellState {
  const listed = reading.commands.length;
  const jumps = reading.jumps.length;
  for (let current = state; ; reading.commands.length = listed) {
    const end = round(current);
    const next = withJumps(merge(current, end), jumps, reading);
    if (sameState(current, next)) return next;
    current = next;
  }
}

/** A round can also end at any `break` or `continue` since the loop began. */
function withJumps(state: ShellState, first: number, reading: Reading): ShellState {
  spend(reading, reading.jumps.length - first);
  return reading.jumps.slice(first).reduce(merge, state);
}
