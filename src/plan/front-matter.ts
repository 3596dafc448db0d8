import { type Document, isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from "yaml";
import type { Block } from "./outline.js";

/** It takes up `length` lines. `todos` is Cursor's list of steps, and nothing else in it is part of the plan. */
export type FrontMatter = { length: number; todos: Block[]; warnings: string[] };

type Warn = (line: number, problem: string) => void;
type Parsed = { document: Document; lineAt: (offset?: number) => number };

const MAX_TODOS = 2000;
const MAX_TEXT = 4000;
const MAX_WARNINGS = 5;
const REMEDY = 'Write each todo as - content: "...", with the quotes.';
// A key, and a value that does not open a quoted string or a block scalar that goes on below.
const ONE_LINE_VALUE = /^([ -]*[\w-]+: +)(?!"[^"]*$|'[^']*$|[|>][-+\d]*\s*$)(\S.*)/;

export function readFrontMatter(lines: readonly string[]): FrontMatter {
  const start = lines.findIndex((line) => !/^\s*(<!--.*-->\s*)?$/.test(line));
  const isEnd = (line: string, index: number): boolean => index > start && /^(---|\.\.\.|\+\+\+)\s*$/.test(line);
  const end = /^(---|\+\+\+)\s*$/.test(lines[start] ?? "") ? lines.findIndex(isEnd) : -1;
  const yaml = lines.slice(0, Math.max(end, 0)).fill("", 0, start);
  const hasTodos = yaml.some((line) => /(^|[{,]) *["']?todos["']? *:/.test(line));
  const warnings: string[] = [];
  const warn: Warn = (line, problem) => void warnings.push(`Line ${line}: ${problem}. ${REMEDY}`);
  const todos = hasTodos ? readTodos(yaml, warn) : [];
  // The first line may only be a horizontal rule, above a heading or prose.
  const isFrontMatter = todos.length > 0 || /^["']?[\w-]+["']?(:| =)/.test(yaml[start + 1] ?? "");
  return { length: isFrontMatter ? end + 1 : 0, todos, warnings: warnings.slice(0, MAX_WARNINGS) };
}

function readTodos(lines: readonly string[], warn: Warn): Block[] {
  try {
    const parsed = parseLeniently(lines);
    const [error] = parsed.document.errors;
    if (!error) return todosIn(parsed, warn);
    const problem = `the front matter is not valid YAML (${error.message}), so its todos were not read`;
    warn(parsed.lineAt(error.pos[0]), problem);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    warn(1, "the front matter nests too deeply, so its todos were not read");
  }
  return [];
}

function todosIn({ document, lineAt }: Parsed, warn: Warn): Block[] {
  const todos: Block[] = [];
  const lineOf = (node: unknown): number => lineAt(isNode(node) ? node.range?.[0] : 0);
  const resolved = aliasResolver(document);
  const fields = (node: unknown, name: string): { key: unknown; value: unknown }[] => {
    const map = resolved(node);
    return isMap(map) ? map.items.filter(({ key }) => isScalar(key) && key.value === name) : [];
  };
  for (const { key, value } of fields(document.contents, "todos")) {
    const list = resolved(value);
    if (isMap(list) || textOf(list) !== "") warn(lineOf(key), "todos is not a list, so it was not read");
    for (const item of isSeq(list) ? list.items.slice(0, MAX_TODOS) : []) {
      const [status] = [item, fields(item, "<<")[0]?.value].flatMap((map) => fields(map, "status"));
      const state = textOf(resolved(status?.value));
      if (/^cancell?ed/i.test(state)) continue;
      const box = /^(completed|done)/i.test(state) ? "ticked" : "open";
      const [content, ...more] = fields(item, "content");
      const text = textOf(resolved(content?.value));
      const line = lineOf(content?.key ?? item);
      if (text !== "" && more.length === 0) todos.push({ kind: "item", text, line, box, children: [] });
      else warn(line, "a todo was left out, since its content is missing, repeated or not text");
    }
  }
  return todos;
}

/** Agents often leave out the quotes that YAML needs, as in `content: Phase 1: Cart`. Such lines get them. */
function parseLeniently(lines: readonly string[]): Parsed {
  const strict = parseYaml(lines);
  const { errors, warnings } = strict.document;
  const faulty = new Set([...errors, ...warnings].map(({ pos }) => strict.lineAt(pos[0])));
  const quoted = (line: string): string =>
    line.replace(ONE_LINE_VALUE, (_, key: string, value: string) => key + JSON.stringify(value));
  return faulty.size === 0 ? strict : parseYaml(lines.map((line, at) => (faulty.has(at + 1) ? quoted(line) : line)));
}

function parseYaml(lines: readonly string[]): Parsed {
  const lineCounter = new LineCounter();
  const lineAt = (offset = 0): number => lineCounter.linePos(offset).line;
  // In the failsafe schema every value is a string. The check for repeated keys takes quadratic time.
  const options = { lineCounter, schema: "failsafe", prettyErrors: false, uniqueKeys: false } as const;
  return { document: parseDocument(lines.join("\n"), options), lineAt };
}

/** An alias is followed one step and never expanded, so a document that multiplies its aliases costs nothing. */
function aliasResolver(document: Document): (node: unknown) => unknown {
  const anchors = new Map<string, unknown>();
  const targets = new Map<unknown, unknown>();
  visit(document, {
    Node(_, node) {
      if (isAlias(node)) targets.set(node, anchors.get(node.source));
      else if (node.anchor) anchors.set(node.anchor, node);
    },
  });
  return (node) => targets.get(node) ?? node;
}

function textOf(node: unknown): string {
  if (!isScalar(node)) return "";
  // To YAML, the end of `Fix #12 in cart.ts` is a comment. People put a space after the # of a real one.
  const cutOff = node.type === "PLAIN" ? /^\S.*/.exec(node.comment ?? "")?.[0] : undefined;
  const text = cutOff === undefined ? String(node.value) : `${String(node.value)} #${cutOff}`;
  return text.slice(0, MAX_TEXT).replace(/\s+/g, " ").trim();
}
