/** What Markdown holds and a rendered page does not show. The person who approved a plan may never have seen it. */
import { findCodeBlocks } from "../../plan/code-blocks.js";
import { replaceSpans, type Span } from "./span.js";

const OPENING =
  /(?<!`)`+|\\[<`]|<!--|<(script|style|template)(?=[\s>])|<(\w{1,12})\s[^<>\n]{0,200}?(?:(?<![\w"'=:-])hidden[\s=>]|display: ?none)|^ {0,3}\[[^\]\n]{0,200}\]: ?(?:#|<>)(?= |$).*/gim;

/** Every line keeps its number. */
export const withoutHidden = (text: string): string => replaceSpans(text, hiddenSpans(text), "");

function hiddenSpans(text: string): Span[] {
  const spans: Span[] = [];
  const fences = fencesIn(text).reverse();
  const next = finder(text);
  const opening = new RegExp(OPENING);
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const { 0: mark, index } = match;
    while ((fences.at(-1)?.[1] ?? Infinity) <= index) fences.pop();
    const [fenceStart = Infinity, fenceEnd = 0] = fences.at(-1) ?? [];
    const tag = match[1] ?? match[2];
    if (fenceStart <= index) opening.lastIndex = fenceEnd;
    else if (mark.startsWith("`")) {
      const end = mark.length > 3 ? Infinity : next(mark, opening.lastIndex);
      if (end < next("\n", index)) opening.lastIndex = end + mark.length;
    } else if (mark === "<!--" || tag !== undefined) {
      const closing = tag === undefined ? "-->" : ELEMENTS.has(tag.toLowerCase()) ? `</${tag}>` : undefined;
      const end = closing === undefined ? Infinity : next(closing, index + 2) + closing.length;
      // Within a line, it is only text unless it ends in the same paragraph. A bare tag there is being talked of.
      const startsLine = /(?:^|\n)[ \t>]*(?:[-*+] )?$/.test(text.slice(Math.max(index - 40, 0), index));
      const isHidden = startsLine
        ? end < Infinity || mark === "<!--"
        : match[1] === undefined && end <= Math.min(next(PARAGRAPH_END, index), text.length);
      if (isHidden) spans.push([index, (opening.lastIndex = Math.min(end, text.length))]);
    } else if (!mark.startsWith("\\")) spans.push([index, opening.lastIndex]);
  }
  return spans;
}

const PARAGRAPH_END = /\n[ \t]{0,40}(?:\n|(?:[-*+]|#{1,6}|\d{1,9}[.)]) )/g;
const ELEMENTS = new Set(["script", "style", "template", "div", "span", "p", "section", "details"]);

function fencesIn(text: string): Span[] {
  const lines = text.split("\n");
  let length = 0;
  const starts = lines.map((line) => (length += line.length + 1) - line.length - 1);
  return findCodeBlocks(lines).map(({ open, close, closed }) => [
    starts[open] ?? 0,
    starts[closed ? close + 1 : close] ?? text.length,
  ]);
}

/** Finds the next `mark`, or gives infinity. It remembers, so that many openings without an end cost one search. */
function finder(text: string): (mark: string | RegExp, from: number) => number {
  const found = new Map<string | RegExp, number>();
  const search = (mark: string | RegExp, from: number): number => {
    if (typeof mark === "string") return text.indexOf(mark, from);
    mark.lastIndex = from;
    return mark.exec(text)?.index ?? -1;
  };
  return (mark, from) => {
    const known = found.get(mark) ?? -1;
    const at = known >= from ? known : search(mark, from);
    found.set(mark, at === -1 ? Infinity : at);
    return at === -1 ? Infinity : at;
  };
}
