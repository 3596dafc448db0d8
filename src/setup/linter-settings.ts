/** Adds one entry to a linter's settings, in each format that they come in, and leaves the rest as it was written. */
import { parse, type ParseError } from "jsonc-parser";
import { isMap, isScalar, parseDocument } from "yaml";
import { lineAt, readToml } from "../hosts/install/toml.js";
import { setValue } from "../system/json-edit.js";

/** `own` is the linter's part of a file. `edited` is the whole file with the entry, unless its form is too unusual. */
export type Settings = { own: string; edited?: string | undefined };

/** Undefined when the file has nothing for this linter. */
export type Format = (text: string) => Settings | undefined;

/** For a file that is only read. */
export const anyText: Format = (text) => ({ own: text });

const endOfLine = (text: string): string => (text.includes("\r\n") ? "\r\n" : "\n");

const inserted = (text: string, at: number, addition: string): string =>
  text.slice(0, at) + addition.replaceAll("\n", endOfLine(text)) + text.slice(at);

/** `at` is the start of a line, or the end of the text. */
function withLines(text: string, at: number, ...lines: string[]): string {
  const gap = at === 0 || text[at - 1] === "\n" ? "" : "\n";
  return inserted(text, at, `${gap}${lines.join("\n")}\n`);
}

export function jsonList(key: string, entry: string): Format {
  return (text) => {
    const errors: ParseError[] = [];
    const settings: unknown = parse(text, errors, { allowTrailingComma: true });
    if (errors.length > 0 || !(settings instanceof Object) || Array.isArray(settings)) return { own: text };
    const list: unknown = Reflect.get(settings, key) ?? [];
    return { own: JSON.stringify(list), edited: Array.isArray(list) ? setValue(text, [key, -1], entry) : undefined };
  };
}

/** A list with commas, in one section of an INI file. */
export function iniList(section: string, key: string, entry: string): Format {
  return (text) => {
    const header = new RegExp(String.raw`^\[${section}\].*(\r?\n)?`, "m").exec(text);
    if (!header) return undefined;
    const at = header.index + header[0].length;
    const [own = ""] = text.slice(at).split(/^\[/m, 1);
    const start = new RegExp(String.raw`^[ \t]*${key}[ \t]*[=:][ \t]*`, "m").exec(own);
    const edited = start
      ? inserted(text, at + start.index + start[0].length, `${entry},`)
      : withLines(text, at, `${key} = ${entry}`);
    return { own: own.replace(/^\s*[#;].*/gm, ""), edited };
  };
}

/**
 * A list, or a string with commas. `owner` is the table that makes the file the linter's, and `path` leads on from
 * there to the key. `entry` needs no escapes.
 */
export function tomlList(owner: string[], path: string[], entry: string, fresh: "list" | "string"): Format {
  const table = [...owner, ...path.slice(0, -1)];
  const assignment = `${path.at(-1)} = ${fresh === "list" ? `["${entry}"]` : `"${entry}"`}`;
  return (text) => {
    const lines = readToml(text);
    const ownLines = lines.filter((line) => startsWith(line.path, owner));
    if (ownLines.length === 0 && owner.length > 0) return undefined;
    const own = ownLines.map(({ value }) => value ?? "").join("\n");

    const key = lineAt(lines, ...owner, ...path);
    if (key) {
      const opening = /^[^=]*=\s*(\[|"(?!"")|'(?!''))/.exec(text.slice(key.start, key.end));
      if (!opening) return { own };
      return {
        own,
        edited: inserted(text, key.start + opening[0].length, opening[1] === "[" ? `"${entry}", ` : `${entry},`),
      };
    }
    const header = lineAt(lines, ...table);
    if (header && header.value === undefined) return { own, edited: withLines(text, header.end, assignment) };
    // A table that dotted keys or braces have made cannot be opened again.
    const isClosed = lines.some(
      (line) =>
        line.value !== undefined &&
        line.table.length < table.length &&
        (startsWith(line.path, table) || startsWith(table, line.path)),
    );
    return isClosed ? { own } : { own, edited: withLines(text, text.length, "", `[${table.join(".")}]`, assignment) };
  };
}

const startsWith = (path: readonly string[], start: readonly string[]): boolean =>
  start.every((name, at) => path[at] === name);

/** One of Python's regular expressions, at the top of a YAML file. `pattern` becomes one more alternative. */
export function yamlPattern(key: string, pattern: string): Format {
  return (text) => {
    const { contents, errors } = parseDocument(text);
    if (errors.length > 0 || !isMap(contents) || contents.flow) return { own: "" };
    const node: unknown = contents.get(key, true);
    if (node === undefined) {
      const first = contents.range[0];
      const indent = text.slice(text.lastIndexOf("\n", first) + 1, first);
      return { own: "", edited: inserted(text, first, `${key}: ${pattern}\n${indent}`) };
    }
    if (!isScalar(node) || typeof node.value !== "string" || !node.range) return { own: "" };
    const [start, end] = node.range;
    const own = node.value;
    if (node.type === "PLAIN") return { own, edited: inserted(text, end, `|${pattern}`) };
    if (node.type === "QUOTE_SINGLE") return { own, edited: inserted(text, end - 1, `|${pattern}`) };
    if (node.type === "QUOTE_DOUBLE")
      return { own, edited: inserted(text, end - 1, `|${pattern.replaceAll("\\", "\\\\")}`) };
    // Only under (?x) is the break before a new line no part of the pattern. Folded into a comment, the line would be lost.
    const isVerbose = own.startsWith("(?x)") && (node.type === "BLOCK_LITERAL" || !own.includes("#"));
    const indent = /\n( +)\S/.exec(text.slice(start, end))?.[1];
    return isVerbose && indent ? { own, edited: withLines(text, end, `${indent}|${pattern}`) } : { own };
  };
}
