/** Finds the keys of a TOML file and where they stand, so that one line can be added and the rest left as written. */

/** `path` is the key in full, and `value` is as it was written. A table's header has none. */
export type TomlLine = { path: string[]; value: string | undefined; table: string[]; start: number; end: number };

const STRING = String.raw`"""(?:\\[^]|[^\\])*?"{3,5}|'''[^]*?'{3,5}|"(?:\\.|[^"\\\n])*"|'[^'\n]*'`;
const TOKEN = new RegExp(String.raw`${STRING}|#.*|[\w-]+|\S|\n|$`, "g");

export function readToml(text: string): TomlLine[] {
  const lines: TomlLine[] = [];
  let [table, tokens, start, depth]: [string[], string[], number, number] = [[], [], 0, 0];
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token === "[" || token === "{") depth++;
    if (token === "]" || token === "}") depth--;
    if (token !== "\n" && token !== "" && !token.startsWith("#")) tokens.push(token);
    if ((token !== "\n" && token !== "") || depth > 0) continue;

    const [end, equals] = [index + token.length, tokens.indexOf("=")];
    if (tokens[0] === "[") {
      table = namesIn(tokens);
      lines.push({ path: table, value: undefined, table, start, end });
    } else if (equals > 0) {
      const path = [...table, ...namesIn(tokens.slice(0, equals))];
      lines.push({ path, value: tokens.slice(equals + 1).join(""), table, start, end });
    }
    [tokens, start] = [[], end];
  }
  return lines;
}

/** A string comes without its quotes. It is found in an inline table too, if that holds plain keys. */
export function valueAt(lines: readonly TomlLine[], ...path: string[]): string | undefined {
  const own = lineAt(lines, ...path)?.value;
  const inline = lineAt(lines, ...path.slice(0, -1))?.value ?? "";
  const value = own ?? new RegExp(`[{,]${path.at(-1)}=([^,}]*)`).exec(inline)?.[1];
  return value === undefined ? undefined : unquoted(value);
}

export function lineAt(lines: readonly TomlLine[], ...path: string[]): TomlLine | undefined {
  return lines.find((line) => line.path.join("\0") === path.join("\0"));
}

const namesIn = (tokens: readonly string[]): string[] => tokens.filter((each) => !/^[[\].]$/.test(each)).map(unquoted);

function unquoted(word: string): string {
  if (word.startsWith("'")) return word.slice(1, -1);
  return word.startsWith('"') ? word.slice(1, -1).replace(/\\(["\\])/g, "$1") : word;
}
