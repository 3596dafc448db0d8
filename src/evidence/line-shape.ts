/** Measures a line of JSON before it is parsed, which can take fifty times its size in memory. */
import { TaskfenceError } from "../system/error.js";

export const MAX_LINE_BYTES = 64 * 1024 ** 2;

// A writer nests 7 deep, and has some 40 names in all.
const MAX_DEPTH = 16;
const MAX_NAMES = 128;
const MAX_NAME_LENGTH = 64;
// A seal of 200,000 files has up to twice as many entries.
const MAX_CONTAINERS = 500_000;
// A plan of 8 MiB can list two million arguments.
const MAX_VALUES = 2_500_000;
const LONG_STRING = 16_000;

const [QUOTE, BACKSLASH, COMMA, COLON] = [0x22, 0x5c, 0x2c, 0x3a];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5d, 0x7b, 0x7d];

/** `longStrings` leaves out the text of plans. */
export type Shape = { values: number; longStrings: number };

/** What the line holds, or the limit that it is over. It need not be valid JSON. `names` are its file's so far. */
export function shapeOf(line: string, names = new Set<string>()): Shape | string {
  const shape = { values: 1, longStrings: 0 };
  let [depth, containers, name] = [0, 0, ""];
  for (let at = 0; at < line.length; at++) {
    const mark = line.charCodeAt(at);
    if (mark === QUOTE) {
      const start = at + 1;
      at = closingQuote(line, start);
      if (line.charCodeAt(at + 1) === COLON) {
        if (at - start > MAX_NAME_LENGTH) return `${MAX_NAME_LENGTH} characters in a field's name`;
        name = line.slice(start, at);
        if (names.add(name).size > MAX_NAMES) return `${MAX_NAMES} different names of fields`;
      } else if (at - start > LONG_STRING && !isPlan(name, line.charCodeAt(start - 2), depth)) shape.longStrings++;
    } else if (mark === OPEN_LIST || mark === OPEN_OBJECT) {
      if (++depth > MAX_DEPTH) return `${MAX_DEPTH} levels of nesting`;
      if (++containers > MAX_CONTAINERS) return "500,000 objects and lists";
      shape.values++;
    } else if (mark === CLOSE_LIST || mark === CLOSE_OBJECT) depth--;
    else if (mark === COMMA && ++shape.values > MAX_VALUES) return "2,500,000 values";
  }
  return shape;
}

/** For a writer, which must not make what no reader takes. */
export function checkReadable(line: string, what: string, remedy: string): void {
  const shape = Buffer.byteLength(line) > MAX_LINE_BYTES ? "64 MiB" : shapeOf(line);
  if (typeof shape === "string")
    throw new TaskfenceError("too-large", `${what} is over the limit of ${shape}.`, remedy);
}

const isPlan = (name: string, before: number, depth: number): boolean =>
  (name === "plan" || name === "text") && before === COLON && depth <= 2;

function closingQuote(line: string, start: number): number {
  for (let at = line.indexOf('"', start); at !== -1; at = line.indexOf('"', at + 1)) {
    let escapes = 0;
    while (line.charCodeAt(at - 1 - escapes) === BACKSLASH) escapes++;
    if (escapes % 2 === 0) return at;
  }
  return line.length;
}
