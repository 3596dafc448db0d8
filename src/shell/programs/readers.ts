import { type Arguments, beyond, doubtAbout, type Grammar, readArguments } from "../options.js";
import { quote } from "../reading.js";
import { isSink } from "../targets.js";
import { isNumber, isPlain, literal, mayHideOption, texts, type Value } from "../value.js";
import { arithmeticProblem } from "../zsh.js";
import {
  alwaysReads,
  each,
  forbidden,
  type Nature,
  OTHER,
  type Program,
  READ_ONLY,
  readerWithout,
  readOnlyUnless,
} from "./nature.js";

// No argument makes these write a file or start another program, so their arguments need not be known.
const ALWAYS =
  ": basename cat cksum cmp column comm cut df diff dirname du echo egrep expand expr false fgrep fmt fold free " +
  "getconf grep groups head hexdump id join jq locale ls md5 md5sum nl nproc numfmt od paste pgrep printenv ps pwd " +
  "readlink realpath rev seq sha1sum sha256sum sha512sum shasum sleep stat strings sw_vers tac tail tr true tty type " +
  "uname unexpand uptime wc whereis which whoami zcat";

const RIPGREP: Grammar = {
  valued: "ABCEMTdefgjmrt",
  long:
    "after-context before-context color colors context context-separator dfa-size-limit encoding engine " +
    "field-context-separator field-match-separator file generate glob hyperlink-format iglob ignore-file max-columns " +
    "max-count max-depth max-filesize path-separator pre-glob regex-size-limit regexp replace sort sortr threads type " +
    "type-add type-clear type-not",
};

const SORT: Grammar = {
  valued: "kStTo",
  attached: "y",
  long: "batch-size buffer-size field-separator files0-from key parallel random-source sort",
  abbreviates: true,
};

const FD: Grammar = { valued: "cdeEjoSt", long: "color exclude extension max-depth min-depth owner size type" };

/** Programs that only read, given the right arguments. */
export const READERS: [string, Program][] = [
  ...each(ALWAYS, alwaysReads),
  ...each("fd fdfind", readerWithout("-x -X --exec --exec-batch", FD)),
  ...each("test [", test),
  ["rg", readerWithout("--pre --hostname-bin", RIPGREP)],
  ["sort", readerWithout("-o -T --output --compress-program --temporary-directory", SORT)],
  ["tree", tree],
  ["file", readerWithout("-C -p --compile --preserve-date", { valued: "efFmMP" })],
  ["base64", readerWithout("-o --output", { valued: "biw", long: "break input wrap" })],
  ["uniq", uniq],
  ["xxd", xxd],
  // On macOS it runs the program that it is given.
  ["arch", (args) => (args.length === 0 ? READ_ONLY : OTHER)],
  ["hostname", (args) => (args.every(({ text }) => /^-[dfsiI]$/.test(text)) ? READ_ONLY : OTHER)],
  ["date", date],
  ["printf", printf],
];

/** Whether a command only asks a program for its version. */
export function asksVersion(argv: readonly Value[]): boolean {
  const short =
    /^((node|npm|npx|pnpm|yarn|bun|tsc|ruby|perl|php) -v|(python3?|cargo|rustc) -V|java -version|go version)$/;
  return (
    argv.length === 2 && argv.every(isPlain) && (argv[1]?.text === "--version" || short.test(texts(argv).join(" ")))
  );
}

/** tree takes each option's value from the next word, so no letter can hide in a value, and `--` may be one. */
function tree(args: readonly Value[]): Nature {
  const words = args.filter(({ text }, at) => text !== "--" || !/^-(-|.*[HILPT])/.test(args[at - 1]?.text ?? ""));
  return readOnlyUnless(forbidden(words, readArguments(words, {}), "-o -R --output"));
}

function uniq(args: readonly Value[]): Nature {
  // BSD's takes any word after the input for the output, even one that looks like an option.
  return filter(readArguments(args, { valued: "fsw", long: "skip-fields skip-chars check-chars", ordered: true }));
}

// xxd knows an option by its first letter. The rest of the word is its value, unless that spells the option's name.
const XXD_VALUED = /^--?([cglnosR]$|cols|group|len|name|offset|seek|skip)/;

function xxd(args: readonly Value[]): Nature {
  const words = args.map((word) => {
    if (!isPlain(word) || !/^-(?!-?$)/.test(word.text)) return word;
    return literal(XXD_VALUED.test(word.text) ? "-v" : "-f");
  });
  const unknown = args.find((word) => word.lead.startsWith("-") && !isPlain(word));
  return unknown ? readOnlyUnless(doubtAbout(unknown)) : filter(readArguments(words, { valued: "v", ordered: true }));
}

/** A program whose second operand is its output file. */
function filter({ operands: [input, ...outputs], doubt }: Arguments): Nature {
  const files = outputs.filter((word) => word.text !== "-" && !isSink(word));
  const output = input?.count === "one" ? files[0] : input;
  return readOnlyUnless(output === undefined ? doubt : `${quote(output.text)} could be taken as the output file`);
}

function date(args: readonly Value[]): Nature {
  const found = readArguments(args, { valued: "drv", attached: "I", long: "date reference rfc-3339" });
  const setsClock = found.operands.some(({ lead }) => !lead.startsWith("+"));
  const options = "date reference rfc-3339 rfc-email iso-8601 utc universal";
  return readOnlyUnless(
    setsClock ? "it could set the clock" : (forbidden(args, found, "-s --set") ?? beyond(found, "drvIuR", options)),
  );
}

/** With -v or %n, printf assigns to a variable, which would change what later words mean. */
function printf(args: readonly Value[]): Nature {
  const ended = args[0]?.kind === "literal" && args[0].text === "--";
  const [format, ...values] = args.slice(ended ? 1 : 0);
  if (format === undefined) return READ_ONLY;
  if (!isPlain(format)) {
    const alone = values.length === 0 && format.count === "one" && (ended || !mayHideOption(format));
    return readOnlyUnless(alone ? undefined : `the format ${quote(format.text)} is not known; use '%s' and pass it`);
  }
  const counts = /%[^a-zA-Z%]*[hjlLtz]*n/.test(format.text.replaceAll("%%", ""));
  return readOnlyUnless(
    counts || format.text.startsWith("-v")
      ? "-v and %n assign variables"
      : arithmeticProblem(numbersAmong(values, format.text)),
  );
}

/** The arguments that a format takes as numbers. It is used again until none is left. */
function numbersAmong(values: readonly Value[], format: string): readonly Value[] {
  const fields = format.replaceAll("%%", "").match(/%[^a-zA-Z%]*[a-zA-Z]/g) ?? [];
  // A width of * takes an argument of its own, and %2$d says which it takes.
  const taken = fields.flatMap((field) => field.match(/\*|[a-zA-Z]$/g) ?? []);
  const isText = (letter = "s"): boolean => "bcqs".includes(letter);
  if (fields.some((field) => field.includes("$"))) return taken.every(isText) ? [] : values;
  return values.filter((_, at) => !isText(taken[at % taken.length]));
}

/** `test -v 'a[$(command)]'` runs the command, so no word that could be -v may come before such a name. */
function test(args: readonly Value[]): Nature {
  const split = args.find((word) => word.count !== "one" && mayHideOption(word));
  if (split !== undefined) {
    return readOnlyUnless(split.kind === "glob" ? doubtAbout(split) : `${quote(split.text)} needs double quotes`);
  }
  const asks = args.some((word, at) => {
    const name = args[at + 1];
    if (name === undefined || isNumber(name) || (isPlain(name) && !name.text.includes("["))) return false;
    return mayHideOption(word) || word.text === "-v";
  });
  const descriptors = args.filter(({ text }, at) => args[at - 1]?.text === "-t" && !/^(\]|!?=)$/.test(text));
  return readOnlyUnless(
    asks ? "test -v can run a command hidden in a variable's name" : arithmeticProblem(descriptors),
  );
}
