/** Where a value ends, in text of any kind. */
import { MAX_PLAIN } from "./values.js";

/** `isSpan` says that it stands in backticks. */
export type Value = { text: string; start: number; isQuoted: boolean; isSpan: boolean; endsLine: boolean };

const QUOTE = /\\"|["'`“‘«]/y;
const CLOSING: Record<string, string> = { "“": "”", "‘": "’", "«": "»", "{": "}" };

// A closing tag, the next setting, an escaped line break or a host.
const NEXT = /<\/|[;&,][\w ]{1,30}=|\\n|@[a-z\d.-]{1,100}\.[a-z]{2,10}\//;
const ending = (stop: RegExp): RegExp => new RegExp(`${stop.source}|["'](?!\\w)|\`|\\s|${NEXT.source}|$`, "g");
const [IN_QUERY, IN_CONNECTION, IN_TEXT] = [ending(/[&#)]/), ending(/;/), ending(/[。，、]/)];
const ENDS: Record<string, RegExp> = { "?": IN_QUERY, "&": IN_QUERY, ";": IN_CONNECTION };

/** `beforeName` is the character before the value's name. It shows a URL's query, or a connection string. */
export function valueAt(text: string, at: number, beforeName: string): Value | undefined {
  QUOTE.lastIndex = at;
  const quote = beforeName === ";" && text[at] === "{" ? "{" : QUOTE.exec(text)?.[0];
  if (quote !== undefined) return quotedAt(text, at + quote.length, quote);
  const end = ENDS[beforeName] ?? IN_TEXT;
  end.lastIndex = at;
  const whole = text.slice(at, end.exec(text)?.index);
  const value = whole.length > MAX_PLAIN ? whole : withoutPunctuation(whole);
  const endsLine = /^(?:\}|\**[ \t]*(?:$|[\n`|<#]))/.test(text.slice(at + value.length, at + value.length + 40));
  return value === "" ? undefined : { text: value, start: at, isQuoted: false, isSpan: false, endsLine };
}

function quotedAt(text: string, start: number, quote: string): Value | undefined {
  const end = closingQuote(text, start, quote);
  if (end === undefined) return undefined;
  const value = text.slice(start, end);
  const isSpan = quote === "`";
  // That quote may have closed the name's own string or span.
  if (/^[\s,.)]/.test(value) || (isSpan && /^\S* .*[=(]/.test(value.slice(0, MAX_PLAIN)))) return undefined;
  return { text: value, start, isQuoted: !isSpan, isSpan, endsLine: false };
}

// It gives up at the next opening quote, so that no stretch is searched twice.
function closingQuote(text: string, start: number, quote: string): number | undefined {
  for (let at = start; at < text.length && text[at] !== "\n"; at++) {
    if (text.startsWith(CLOSING[quote] ?? quote, at)) return at;
    if (text[at] === quote) return undefined;
    if (text[at] === "\\" && quote !== "`") at++;
  }
  return undefined;
}

/** Leaves out what belongs to the sentence or the code around it. */
function withoutPunctuation(value: string): string {
  if (value.endsWith("...")) return value;
  const closers = /[({[]/.test(value) ? /(?:[.,;:\\|]|\*\*)+$/ : /(?:[.,;:\\|)}\]]|\*\*)+$/;
  return value.replace(closers, "");
}
