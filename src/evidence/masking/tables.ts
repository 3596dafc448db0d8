/** Secrets that are known by the heading of their column. */
import { namesASecret } from "./named.js";
import { type Span, spansOf } from "./span.js";
import { looksMadeUp } from "./values.js";

const VALUE = /^[ `"']*([^\s`"']+)(?=[ `"']*$)/g;

export function secretsInTables(text: string): Span[] {
  const spans: Span[] = [];
  let [next, above] = [0, ""];
  let isSecret: boolean[] = [];
  for (const line of text.includes("|") ? text.split("\n") : []) {
    let at = next;
    next += line.length + 1;
    if (!line.includes("|")) isSecret = [];
    else if (!/[^ |:-]/.test(line) && line.includes("-")) isSecret = above.split("|").map(namesASecret);
    else if (isSecret.includes(true)) {
      for (const [column, cell] of line.split("|").entries()) {
        const [value] = isSecret[column] ? spansOf(cell, VALUE, (word) => looksMadeUp(word, 6)) : [];
        if (value) spans.push([at + value[0], at + value[1]]);
        at += cell.length + 1;
      }
    }
    above = line;
  }
  return spans;
}
