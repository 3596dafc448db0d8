import { stripVTControlCharacters } from "node:util";
import { getDefaults, Lexer, type MarkedToken, type Token, Tokenizer, type Tokens } from "marked";
import type { CodeBlock } from "./code-blocks.js";
import { stepNumber, stepWord } from "./step-labels.js";

/** A piece of the plan. Headings hold their sections, and a lead-in such as "Files:" holds what it introduces. */
export type Block = {
  kind: "heading" | "item" | "text" | "table" | "row" | "code";
  /** Inline Markdown, without list or heading marks. A row's cells are joined by tabs. */
  text: string;
  line: number;
  children: Block[];
  /** A heading's level. */
  depth?: number;
  /** An item's number in an ordered list. */
  number?: number;
  checkbox?: boolean;
  /** The first word of a code block's info string. */
  language?: string;
  /** The whole info string, which may name a file. */
  info?: string;
};

// marked recurses on nesting and backtracks on long runs, so it only sees lines and pieces of a bounded size.
const MAX_LINE = 4000;
const MAX_INDENT = 24;
const PIECE_LINES = 40;
const MAX_PIECE_LINES = 200;
const BOLD_DEPTH = 7;

/** These rules are slow to compile and to run, so each is tried only where its first mark is in sight. */
class SparingTokenizer extends Tokenizer {
  override lheading(source: string): Tokens.Heading | undefined {
    return /\n {0,3}(=+|-+) *(\n|$)/.test(source) ? super.lheading(source) : undefined;
  }

  override blockquote(source: string): Tokens.Blockquote | undefined {
    return /^ {0,3}>/.test(source) ? super.blockquote(source) : undefined;
  }

  override html(source: string): Tokens.HTML | undefined {
    return /^ {0,3}</.test(source) ? super.html(source) : undefined;
  }

  override table(source: string): Tokens.Table | undefined {
    return /^.*\n.*[:|]/.test(source) ? super.table(source) : undefined;
  }
}

/** The plan as a tree. `source` has its front matter blanked, so that line numbers hold. */
export function outline(source: readonly string[], codeBlocks: readonly CodeBlock[]): Block[] {
  const lines = source.map(tame);
  const roots: Block[] = [];
  const open: Block[] = [];
  const flat = pieces(lines, codeBlocks).flatMap(([start, end]) => {
    const piece = lines.slice(start, end);
    const lexer = new Lexer({ ...getDefaults(), gfm: true, tokenizer: new SparingTokenizer() });
    return blocksOf(lexer.blockTokens(piece.join("\n")), locator(piece, start));
  });
  for (const block of flat.map(boldAsHeading)) {
    const { depth } = block;
    while (depth !== undefined && (open.at(-1)?.depth ?? 0) >= depth) open.pop();
    (open.at(-1)?.children ?? roots).push(block);
    if (depth !== undefined) open.push(block);
  }
  return attachToLeadIns(nestSubtasks(roots));
}

export function descendants(blocks: readonly Block[]): Block[] {
  return blocks.flatMap((block) => [block, ...descendants(block.children)]);
}

// "**Step 2: Tax**" heads what follows it as surely as a real heading does.
function boldAsHeading(block: Block): Block {
  const bold = block.kind === "text" ? /^\*\*([^*]+)/.exec(block.text)?.[1] : undefined;
  const isStep = bold !== undefined && (stepWord(bold) !== undefined || stepNumber(bold) !== undefined);
  return isStep ? { ...block, kind: "heading", depth: BOLD_DEPTH } : block;
}

function tame(line: string): string {
  return (
    stripVTControlCharacters(line.slice(0, MAX_LINE))
      .replaceAll("\t", "    ")
      .replace(/<br ?\/?>/gi, ", ")
      .replace(/[\p{Z}\ue000\ue001]/gu, " ")
      .replace(/^( *)(?:> {0,3})+/, "$1")
      // Lists as people type them, which Markdown would run together as one paragraph.
      .replace(/^( *)[•・●] ?/, "$1- ")
      .replace(/^( *\d{1,2})(?:[、．）]|\ufe0f?\u20e3|\.(?=[A-Z`\u3040-\u9fff])) ?/, "$1. ")
      .replace(/ {25,}/g, " ".repeat(MAX_INDENT))
      .replace(/^( *(?:[-*+]|\d{1,9}[.)]) +)(?:(?:[-*+]|\d{1,9}[.)]) +|> *){2,}/, "$1")
      .replace(/^( *(?:[-*+]|\d{1,9}[.)]) +)>/, "$1")
      // Plans use tags such as <files> and <details> as labels. As HTML they would swallow the Markdown inside them.
      .replace(/^( *)<([a-z_]+)>(?=[^<]+(<\/\2>)?$)/, (_, indent: string, tag: string) =>
        tag === "name" ? "###### " : `${indent}${tag}: `,
      )
      .replace(/^( *)<(?!!--)/, "$1\\<")
      .replace(/([-=*_#|:])\1{20,}/g, "$1$1$1")
      .trimEnd()
  );
}

function pieces(lines: readonly string[], codeBlocks: readonly CodeBlock[]): [number, number][] {
  const ends = new Map(codeBlocks.map((code) => [code.open, code.closed ? code.close : code.close - 1]));
  const found: [number, number][] = [];
  let start = 0;
  for (let index = 0; index < lines.length; index++) {
    const size = index - start;
    if (size >= MAX_PIECE_LINES || (size >= PIECE_LINES && /^(#+|[-*+]|\d+[.)]) /.test(lines[index] ?? ""))) {
      found.push([start, index]);
      start = index;
    }
    index = ends.get(index) ?? index;
  }
  return [...found, [start, lines.length]];
}

/** Gives the line on which a token's text starts, and moves past `length` lines. Tokens must come in order. */
type Locate = (raw: string, length?: number) => number;

// marked keeps no positions, and strips indentation from nested tokens, so each is looked up in the source.
function locator(lines: readonly string[], offset: number): Locate {
  let cursor = 0;
  return (raw, length = raw.trim().split("\n").length) => {
    const first = raw.trim().split("\n", 1)[0]?.trim() ?? "";
    let index = cursor;
    while (index < lines.length && !lines[index]?.includes(first)) index++;
    if (index === lines.length) return offset + Math.min(cursor + 1, lines.length);
    cursor = index + length;
    return offset + index + 1;
  };
}

function blocksOf(tokens: readonly Token[], locate: Locate): Block[] {
  // Without extensions, the lexer gives only its own token types.
  return (tokens as MarkedToken[]).flatMap((token): Block[] => {
    switch (token.type) {
      case "heading":
        return [{ kind: "heading", text: token.text, line: locate(token.raw), depth: token.depth, children: [] }];
      case "paragraph":
      case "text":
        return paragraphs(token.text, locate(token.raw));
      case "code": {
        const line = locate(token.raw) + (token.codeBlockStyle === "indented" ? 0 : 1);
        const language = token.lang?.split(" ")[0]?.toLowerCase() ?? "";
        return [{ kind: "code", text: token.text, line, language, info: token.lang ?? "", children: [] }];
      }
      case "list":
        return token.items.map((item) => itemOf(item, locate));
      case "table":
        return [tableOf(token, locate(token.raw))];
      case "blockquote":
        return blocksOf(token.tokens, locate);
      default:
        return [];
    }
  });
}

// Lines that each start with a label are one paragraph to Markdown, but separate statements to a reader.
function paragraphs(text: string, firstLine: number): Block[] {
  let line = firstLine;
  return text.split(/\n(?= *(?:\*\*|\\<|[\p{L} ]{2,24}[:：]))/u).map((part) => {
    const block: Block = { kind: "text", text: part.trim(), line, children: [] };
    line += part.split("\n").length;
    return block;
  });
}

function itemOf(item: Tokens.ListItem, locate: Locate): Block {
  const line = locate(item.raw, 0);
  const inside = blocksOf(item.tokens, locate);
  const own = inside[0]?.kind === "text" || inside[0]?.kind === "heading" ? inside.shift() : undefined;
  const number = /^ *(\d+)[.)]/.exec(item.raw)?.[1];
  const box = /^\[[ xX~-]\](?!\()\\?(\*(?= ))? */;
  const text = own?.text ?? "";
  // Plans from Kiro mark an optional item with a star after its box.
  const isOptional = /^\S+ +\[.\]\\?\* /.test(item.raw.trimStart());
  return {
    kind: "item",
    text: text.replace(box, "") + (isOptional ? " (optional)" : ""),
    line,
    children: inside,
    checkbox: item.task || box.test(text),
    ...(number === undefined ? {} : { number: Number(number) }),
  };
}

function tableOf(table: Tokens.Table, line: number): Block {
  const join = (cells: Tokens.TableCell[]): string => cells.map((cell) => cell.text).join("\t");
  const children = table.rows.map((cells, index): Block => ({
    kind: "row",
    text: join(cells),
    line: line + 2 + index,
    children: [],
  }));
  return { kind: "table", text: join(table.header), line, children };
}

// Plans from Kiro list the item "2.1" beside "2." as often as below it.
function nestSubtasks(blocks: readonly Block[]): Block[] {
  const result: Block[] = [];
  for (const block of blocks) {
    block.children = nestSubtasks(block.children);
    const task = result.at(-1);
    const number = block.kind === "item" && task?.kind === "item" && /^\**(\d+)\.\d/.exec(block.text)?.[1];
    const isSubtask = number && /^\**(\d+)\.(?!\d)/.exec(task.text)?.[1] === number;
    (isSubtask ? task.children : result).push(block);
  }
  return result;
}

function attachToLeadIns(blocks: readonly Block[]): Block[] {
  const result: Block[] = [];
  let leadIn: Block | undefined;
  for (const block of blocks) {
    block.children = attachToLeadIns(block.children);
    const previous = leadIn?.children.at(-1);
    const continues = !previous || (previous.kind === "item" && block.kind === "item" && isSameList(previous, block));
    if (leadIn && continues && block.kind !== "text" && block.kind !== "heading") {
      leadIn.children.push(block);
      continue;
    }
    result.push(block);
    leadIn = block.kind === "text" && isLeadIn(block.text) ? block : undefined;
  }
  return result;
}

// It ends in a colon, or is a bold label with no sentence after it. The dot in a file's name ends none.
function isLeadIn(text: string): boolean {
  return /[:：][*_]{0,2}$|^\*\*[^*]+\*\*(?:[^.。]|\.(?=\w)){0,120}$/.test(text);
}

function isSameList(one: Block, other: Block): boolean {
  return one.checkbox === other.checkbox && (one.number === undefined) === (other.number === undefined);
}
