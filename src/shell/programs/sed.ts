import { beyond, has, named, readArguments } from "../options.js";
import { quote } from "../reading.js";
import { combined, targets } from "../targets.js";
import { isPlain, literal, texts, type Value } from "../value.js";
import { fileCommand, type Nature, type Place, readOnlyUnless } from "./nature.js";

const GRAMMAR = { valued: "efl", attached: "i", long: "expression file line-length" };
const LONG = "expression in-place line-length null-data posix quiet regexp-extended sandbox separate silent unbuffered";

export function sed(args: readonly Value[], { cwd }: Place): Nature {
  // BSD's sed wants the backup suffix as a word of its own, so -i '' is how macOS says -i.
  const words = args.filter((word, at) => word.text !== "" || !/^-[nEr]*i$/.test(args[at - 1]?.text ?? ""));
  const inPlace = has(readArguments(words, GRAMMAR), "-i --in-place");
  const found = readArguments(words, { ...GRAMMAR, trustsGlobs: inPlace });
  const given = named(found, "-e --expression").flatMap(({ value }) => value ?? []);
  const scripts = given.length > 0 ? given : found.operands.slice(0, 1);
  const files = found.operands.slice(given.length > 0 ? 0 : 1);
  const why = beyond(found, "eEilnrsuz", LONG) ?? scriptProblem(scripts);
  if (!inPlace) return readOnlyUnless(why);

  const suffix = named(found, "-i --in-place").at(-1)?.value ?? literal("");
  const edits = targets(files, cwd, "write");
  if (suffix.text === "") return fileCommand(edits, why);
  if (suffix.kind !== "literal" || /[*/]/.test(suffix.text) || files.some((file) => file.kind !== "literal")) {
    return fileCommand({ ...edits, why: "the names of its backup files are not known; use -i without a suffix" });
  }
  const backups = files.map((file) => literal(file.text + suffix.text));
  return fileCommand(combined([edits, targets(backups, cwd, "write")]), why);
}

function scriptProblem(scripts: readonly Value[]): string | undefined {
  const script = texts(scripts).join("\n");
  if (!scripts.every(isPlain)) return `the sed script ${quote(script)} is not known beforehand; write it out`;
  return onlyEdits(script) ? undefined : `the sed script ${quote(script)} may write a file or run a command`;
}

/** Whether every command is one that GNU and BSD sed read alike, and none is w, W or e. */
function onlyEdits(script: string): boolean {
  let at = 0;
  const take = (pattern: RegExp): string | undefined => {
    pattern.lastIndex = at;
    const text = pattern.exec(script)?.[0];
    at += text?.length ?? 0;
    return text;
  };
  const until = (delimiter: string, isRegex: boolean): boolean => {
    while (at < script.length && script[at] !== "\n") {
      // Inside brackets, a backslash and the delimiter are ordinary characters.
      if (isRegex && script[at] === "[") {
        if (take(/\[\^?\]?(?:\[:\w+:\]|(?!\[[:.=])[^\]\n])*\]/y) === undefined) return false;
      } else if (script[at] === "\\") at += 2;
      else if (script[at++] === delimiter) return true;
    }
    return false;
  };
  const address = (): boolean => {
    const opening = take(/\/|\\[|#%,:@!_]/y);
    if (opening !== undefined && !until(opening.slice(-1), true)) return false;
    take(opening === undefined ? /(\d+(~\d+)?|[+~]\d+|\$)?[ \t]*/y : /[IM]*[ \t]*/y);
    return true;
  };
  const command = (): boolean => {
    // GNU sed drops the first backslash of such a text, which shifts where the text ends.
    if (take(/[aic][ \t]*\\\\/y) !== undefined) return false;
    if (take(/\{|[aic](?:\\[^]|[^\\\n])*(?=\n|$)|[#rR][^\n]*/y) !== undefined) return true;
    const opening = take(/[sy][^\w\s\\[\]]|[sy]_/y);
    if (opening === undefined) {
      if (take(/[}=dDgGhHnNpPxzF]|[lqQ][ \t]*\d*|[:btT][ \t]*\w*/y) === undefined) return false;
    } else {
      if (!until(opening.charAt(1), opening.startsWith("s")) || !until(opening.charAt(1), false)) return false;
      take(/[gpiImM\d]*/y);
    }
    return take(/[ \t]*(?=[;\n}]|$)/y) !== undefined;
  };
  for (take(/[\s;]*/y); at < script.length; take(/[\s;]*/y)) {
    if (!address() || (take(/,[ \t]*/y) !== undefined && !address())) return false;
    take(/![ \t]*/y);
    if (!command()) return false;
  }
  return true;
}
