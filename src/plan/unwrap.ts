/** A plan that is copied from a chat or a terminal comes inside something that Markdown takes for one piece of code. */
import { isTaskfenceBlock } from "./block.js";
import { findCodeBlocks, markerLine } from "./code-blocks.js";

type Lines = readonly string[];

/** The lines from `start` up to `end`, and what they are without their wrapping. */
type Wrapped = { start: number; end: number; inside: string[] };

const MAX_LAYERS = 4;
/** A chat has a greeting and a closing remark around the plan. More than this is a plan of its own. */
const MAX_LINES_AROUND = 12;

const HEADING = /^#{1,6}\s/;
const ITEM = /^([-*+•]|\d{1,9}[.)])\s/;
const MARKDOWN = /^(markdown|mdx?|gfm|commonmark)\b/i;
const PLAIN = /^(te?xt|plain(text)?|)$/i;

/** What each line of a quotation, of a terminal's box and of indented text starts with. */
const MARGINS = [/^\s{0,40}>/, /^\s{0,40}[│┃╭╰┌└]/, /^\s/];

const isBlank = (line: string): boolean => line.trim() === "";

/** The plan inside, with each line where it was. */
export function unwrap(lines: Lines, layers = MAX_LAYERS): Lines {
  const wrapped = layers > 0 ? (inMargin(lines) ?? inFence(lines)) : undefined;
  if (!wrapped) return lines;
  const { start, end, inside } = wrapped;
  // Front matter counts only at the top.
  const hasFrontMatter = inside.find((line) => !isBlank(line))?.trimEnd() === "---";
  const before = lines.slice(0, start).map((line) => (hasFrontMatter ? "" : line));
  return unwrap([...before, ...inside, ...lines.slice(end)], layers - 1);
}

function inMargin(lines: Lines): Wrapped | undefined {
  const start = lines.findIndex((line) => !isBlank(line) && MARGINS.some((margin) => margin.test(line)));
  const margin = MARGINS.find((each) => each.test(lines[start] ?? ""));
  if (!margin || lines.slice(0, start).some(markerLine)) return undefined;
  const next = lines.findIndex((line, at) => at > start && !isBlank(line) && !margin.test(line));
  const end = next < 0 ? lines.length : next;
  const inside = dedented(lines.slice(start, end).map(margin === MARGINS.at(-1) ? (line) => line : withoutMark));
  return isWholePlan(lines, { start, end, inside }, [HEADING, ITEM]);
}

function withoutMark(line: string): string {
  const text = line.trim();
  if (/^[╭╰┌└]/.test(text)) return "";
  return text.startsWith(">") ? text.slice(1) : text.slice(1).replace(/[│┃]$/, "");
}

function dedented(lines: Lines): string[] {
  const width = lines.reduce((least, line) => (isBlank(line) ? least : Math.min(least, line.search(/\S/))), Infinity);
  return lines.map((line) => line.slice(width));
}

function inFence(lines: Lines): Wrapped | undefined {
  const start = lines.findIndex(markerLine);
  const fence = markerLine(lines[start] ?? "");
  if (fence?.prefix !== "" || announcesSample(lines.slice(0, start).join("\n"))) return undefined;
  const isMarkdown = MARKDOWN.test(fence.info);
  if (!isMarkdown && !PLAIN.test(fence.info)) return undefined;
  const close = closeOf(lines, start, fence.marker);
  const inside = ["", ...lines.slice(start + 1, close), ...(close < lines.length ? [""] : [])];
  // In plain text, "#" is as likely to start a comment.
  return isWholePlan(lines, { start, end: close + 1, inside }, isMarkdown ? [HEADING, ITEM] : [ITEM]);
}

/** Whether the words before a block make it something to be written into a file. */
function announcesSample(words: string): boolean {
  const names = words.slice(0, 4000).match(/\b[\w-]{2,80}\.[a-z]{1,5}\b|\b(readme|changelog)\b/gi) ?? [];
  const files = names.filter((name) => !/plan|task|todo|spec/i.test(name));
  if (files.some((name) => /\.mdx?$|^\w+$/i.test(name)) || /\b(example|sample)/i.test(words)) return true;
  return files.length > 0 && !/\bplan\b/i.test(words.trimEnd().split("\n").at(-1) ?? "");
}

/** Chats nest fences of one length, which Markdown does not. So the wrapper's end is the bare fence that has no pair. */
function closeOf(lines: Lines, open: number, marker: string): number {
  let unpaired: number | undefined;
  let isNested = false;
  for (let at = open + 1; at < lines.length; at++) {
    const fence = markerLine(lines[at] ?? "");
    if (fence?.prefix !== "" || !fence.marker.startsWith(marker)) continue;
    if (fence.info !== "" && unpaired !== undefined) break;
    if (fence.info === "" && !isNested) unpaired = unpaired === undefined ? at : undefined;
    isNested = fence.info !== "";
  }
  return unpaired ?? lines.length;
}

/** It is the plan if nothing is around it. Or only remarks are, and it has one of the `signs` of a plan. */
function isWholePlan(lines: Lines, wrapped: Wrapped, signs: readonly RegExp[]): Wrapped | undefined {
  const before = lines.slice(0, wrapped.start).filter((line) => !isBlank(line));
  if (before.length === 0 && lines.slice(wrapped.end).every(isBlank)) return wrapped;
  const after = withoutOwnBlocks(lines.slice(wrapped.end)).filter((line) => !isBlank(line));
  const isPart =
    before.length + after.length > MAX_LINES_AROUND ||
    before[0]?.trimEnd() === "---" ||
    before.some((line) => ITEM.test(line) || line.includes("<!--")) ||
    after.some((line) => HEADING.test(line) || /^\d+[.)]\s/.test(line));
  return !isPart && wrapped.inside.some((line) => signs.some((sign) => sign.test(line))) ? wrapped : undefined;
}

/** `contract validate --block` prints blocks to append, and they land after the wrapping. */
function withoutOwnBlocks(lines: Lines): string[] {
  const rest = [...lines];
  for (const { open, close } of findCodeBlocks(lines).filter(isTaskfenceBlock)) rest.fill("", open, close + 1);
  return rest;
}
