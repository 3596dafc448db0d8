/** A stretch of a text, from its first character to just past its last. */
export type Span = [start: number, end: number];

/** Where `pattern` matches. Its last group must end the match, and is the span; with no group, the whole match is. */
export function spansOf(text: string, pattern: RegExp, isWanted: (value: string) => boolean = () => true): Span[] {
  const spans: Span[] = [];
  for (const match of text.matchAll(pattern)) {
    const [value = "", end] = [match.at(-1), match.index + match[0].length];
    if (isWanted(value)) spans.push([end - value.length, end]);
  }
  return spans;
}

/** Puts `mark` in the place of each span. Line breaks stay, so that every line keeps its number. */
export function replaceSpans(text: string, spans: readonly Span[], mark: string): string {
  let [result, next] = ["", 0];
  for (const [start, end] of joined(spans)) {
    result += text.slice(next, start) + mark + text.slice(start, end).replace(/[^\n]+/g, "");
    next = end;
  }
  return result + text.slice(next);
}

/** In order, with those that overlap made one. */
export function joined(spans: readonly Span[]): Span[] {
  const result: Span[] = [];
  for (const [start, end] of spans.toSorted((a, b) => a[0] - b[0])) {
    const last = result.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else if (start < end) result.push([start, end]);
  }
  return result;
}
