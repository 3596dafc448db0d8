import { changesWhatRuns } from "./builtins.js";
import { mention } from "./mentions.js";
import { type Reading, refuse, spend } from "./reading.js";
import { assign, merge, sameScope, type Scope } from "./scope.js";
import type { For } from "./syntax.js";
import { dynamic, either, type Value } from "./value.js";
import { isOrdinaryVariable } from "./variables.js";
import { expandWord } from "./words.js";

/** Reads one round of a loop, and gives the state at its end. */
type Round = (scope: Scope) => Scope;

const MAX_UNROLLED = 64;

/** Reads a `for` loop once for each of its words, so that `for f in a b; do rm "$f"; done` has known targets. */
export function readFor(node: For, scope: Scope, reading: Reading, round: Round): Scope {
  const name = node.name.value;
  if (name !== "_" && !isOrdinaryVariable(name)) refuse(reading, changesWhatRuns(name));
  const words = node.wordlist?.flatMap((word) => expandWord(word, scope, reading)) ?? [dynamic("$@", "any")];
  for (const { text } of words) mention(text, scope.cwd, reading);
  const item = (word: Value): Value => (word.count === "any" ? dynamic(`$${name}`) : { ...word, count: "one" });
  const rounds = words.length > MAX_UNROLLED ? [{ ...words.map(item).reduce(either), count: "alike" as const }] : words;
  const jumps = reading.jumps.length;
  let state = scope;
  for (const word of rounds) {
    const once: Round = (start) => round(name === "_" ? start : assign(start, name, item(word)));
    state = word.count === "one" ? once(state) : readRepeated(state, reading, once);
    state = withJumps(state, jumps, reading);
  }
  // A loop over no words runs nothing, but what it holds is still judged.
  return rounds.length === 0 ? readRepeated(scope, reading, round) : state;
}

/** Reads a round again until it assumes nothing that an earlier round could have changed. */
export function readRepeated(scope: Scope, reading: Reading, round: Round): Scope {
  const listed = reading.commands.length;
  const jumps = reading.jumps.length;
  for (let state = scope; ; reading.commands.length = listed) {
    const end = round(state);
    const next = withJumps(merge(state, end), jumps, reading);
    if (sameScope(state, next)) return next;
    state = next;
  }
}

/** A round can also end at any `break` or `continue` since the loop began. */
function withJumps(scope: Scope, first: number, reading: Reading): Scope {
  spend(reading, reading.jumps.length - first);
  return reading.jumps.slice(first).reduce(merge, scope);
}
