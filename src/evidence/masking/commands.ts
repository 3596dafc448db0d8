/** Secrets in a command that is given word by word. */
import { namedSecrets } from "./named.js";
import { shapedSecrets } from "./shapes.js";
import { joined, type Span } from "./span.js";

export const secretsIn = (text: string): Span[] => [...namedSecrets(text), ...shapedSecrets(text)];

/** For each word, the spans that are secret by what stands before it, such as `--token`. */
export function secretsInCommand(words: readonly string[]): Span[][] {
  const spans = joined(secretsIn(words.map((word) => word.replace(/[\s"'`|;&]/g, "_")).join(" "))).reverse();
  let next = 0;
  return words.map((word) => {
    const start = next;
    next += word.length + 1;
    const own: Span[] = [];
    for (let span = spans.at(-1); span && span[0] < next; span = spans.at(-1)) {
      own.push([Math.max(span[0] - start, 0), Math.min(span[1] - start, word.length)]);
      if (span[1] > next) break;
      spans.pop();
    }
    return own;
  });
}

/** A command may be written as a list of strings, as a contract's are. */
export function secretsInLists(text: string): Span[] {
  const lists: { word: string; at: number }[][] = [];
  let end = 0;
  for (const { 0: literal, index } of text.matchAll(/(?<=[[,]\s{0,40})(["'])(?:(?!\1)[^\\\n]|\\.){0,4096}\1/g)) {
    if (lists.length === 0 || text.slice(end, index).trim() !== ",") lists.push([]);
    lists.at(-1)?.push({ word: literal.slice(1, -1), at: index + 1 });
    end = index + literal.length;
  }
  return lists
    .filter((list) => list.length > 1)
    .flatMap((list) =>
      secretsInCommand(list.map(({ word }) => word)).flatMap((spans, index) => {
        const at = list[index]?.at ?? 0;
        return spans.map(([from, to]): Span => [at + from, at + to]);
      }),
    );
}
