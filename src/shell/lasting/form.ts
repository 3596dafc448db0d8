/**
 * A form is the start of a command's operands, such as `release create|upload`. In a part, `|` separates choices and
 * `*` is any text. `...` skips any number of operands, and `$` says that no more follow. A part that starts with a dash
 * is an option, which may stand anywhere.
 */
import { readArguments } from "../options.js";
import { texts, type Value } from "../value.js";

/** Programs have too many options to list, so the word after one that is not known `mayBeValue`. */
type Operand = { text: string; mayBeValue: boolean };

export type Words = {
  operands: Operand[];
  /** Each by its name, and also as `name=value` where it has one. Those that are turned off are left out. */
  options: string[];
  /** The arguments as they are written, without those that are an option's value. */
  written: string[];
};

const VALUED =
  "namespace context kube-context kubeconfig workspace filter prefix dir cwd directory registry tag otp access profile " +
  "region project app env stage config file package repo title notes body message name output exclude include " +
  "endpoint-url token scope skip";
const BARE = /^--(no-.*|quiet|silent|verbose|debug|yes|force|global|recursive|json|offline|locked|prod|workspaces)$/;
// The search tries every way to skip operands, and no verb comes later than this.
const MAX_OPERANDS = 24;
const OFF = /^(false|none|0)$/i;

export function wordsFor(args: readonly Value[], valued = ""): Words {
  // rustup takes +nightly, and what follows `--` is for a script, whose options count as well.
  const words = args.filter(({ text }) => text !== "--" && !text.startsWith("+"));
  const found = readArguments(words, { valued, long: VALUED });
  const operands = found.operands.slice(0, MAX_OPERANDS).map((word) => {
    const before = words[words.indexOf(word) - 1]?.text ?? "";
    return { text: word.text, mayBeValue: /^--[^=]+$/.test(before) && !BARE.test(before) };
  });
  const options = found.options.flatMap(({ name, value }) =>
    value === undefined ? name : OFF.test(value.text) ? [] : [name, `${name}=${value.text}`],
  );
  const values = new Set(found.options.map(({ value }) => value));
  const written = texts(args.filter((word) => !values.has(word)));
  return { operands, options: [...options, ...written.filter((text) => /^-\w\w/.test(text))], written };
}

/** The first of these forms that fits, with the words that made it fit. */
export function fitting(forms: string | undefined, words: Words): { form: string; shown: string[] } | undefined {
  for (const form of forms?.split(";") ?? []) {
    const parts = form.split(" ").filter(Boolean);
    const isOption = (part: string): boolean => part.startsWith("-");
    const options = parts.filter(isOption).map((part) => words.options.find((option) => fits(part, option)));
    if (options.includes(undefined)) continue;
    const wanted = parts.filter((part) => !isOption(part));
    const operands = operandsFitting(wanted, words.operands);
    if (operands) return { form, shown: [...operands, ...options.flatMap((option) => option ?? [])] };
  }
  return undefined;
}

function operandsFitting(parts: readonly string[], operands: readonly Operand[]): string[] | undefined {
  const [part, ...laterParts] = parts;
  const [operand, ...later] = operands;
  if (part === undefined) return [];
  if (operand === undefined) return part === "$" ? [] : undefined;
  const taken = (rest: string[] | undefined): string[] | undefined => rest && [operand.text, ...rest];
  if (part === "...") return operandsFitting(laterParts, operands) ?? taken(operandsFitting(parts, later));
  const here = part !== "$" && fits(part, operand.text) ? taken(operandsFitting(laterParts, later)) : undefined;
  return here ?? (operand.mayBeValue && part !== "$" ? operandsFitting(parts, later) : undefined);
}

function fits(part: string, word: string): boolean {
  return part.split("|").some((choice) => {
    const [start = "", ...pieces] = choice.split("*");
    const end = pieces.pop();
    if (end === undefined) return word === start;
    let at = word.startsWith(start) ? start.length : Infinity;
    for (const piece of pieces) at = word.includes(piece, at) ? word.indexOf(piece, at) + piece.length : Infinity;
    return word.endsWith(end) && at <= word.length - end.length;
  });
}
