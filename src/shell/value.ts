/** What is known, before the line runs, about one word of a command. */
export type Value = {
  /** The word. Parts that are not known appear as they were written, so only a literal's text is exact. */
  text: string;
  /** "numbered" is literal but for results of arithmetic, for which `text` has a 1. */
  kind: "literal" | "numbered" | "glob" | "dynamic";
  /** What the word is sure to start with. */
  lead: string;
  /** How many words it becomes: one, several that all start with `lead`, or any words at all. */
  count: "one" | "alike" | "any";
  /** An unknown word that is a count or an object id, and so no option. */
  shape?: "digits" | "id";
  /** Some of it came from a variable or a command's output, and so may be private. */
  expanded?: boolean;
};

export const WILDCARD = /[*?[]/;

export function literal(text: string): Value {
  return { text, kind: "literal", lead: text, count: "one" };
}

export function glob(text: string): Value {
  return { text, kind: "glob", lead: text.split(WILDCARD, 1)[0] ?? "", count: "alike" };
}

export function dynamic(text: string, count: Value["count"] = "one", lead = ""): Value {
  return { text, kind: "dynamic", lead, count };
}

export const NUMBER: Value = { text: "1", kind: "numbered", lead: "", count: "one" };

/** Whether `text` shows everything that could decide how a program takes the word. */
export function isPlain(value: Value): boolean {
  return value.kind === "literal" || value.kind === "numbered";
}

export function isNumber(value: Value): boolean {
  return value.shape === "digits" || (isPlain(value) && /^-?\d*$/.test(value.text));
}

/** Whether the word could turn out to be an option that its text does not show. */
export function mayHideOption(value: Value): boolean {
  if (isPlain(value) || value.shape !== undefined) return false;
  return value.count === "any" || value.lead === "" || value.lead.startsWith("-");
}

export function texts(values: readonly Value[]): string[] {
  return values.map((value) => value.text);
}

/** The word without its first few characters, which must lie within `lead`. */
export function after(value: Value, length: number): Value {
  return { ...value, text: value.text.slice(length), lead: value.lead.slice(length) };
}

/** The value of an unquoted expansion, which the shell splits at blanks and matches against file names. */
export function unquoted(value: Value): Value {
  if (value.shape !== undefined) return { ...value, count: "alike" };
  if (!isPlain(value) || /^$|[\s\\(]/.test(value.text)) return dynamic(value.text, "any");
  if (!WILDCARD.test(value.text)) return value;
  return value.kind === "literal" ? glob(value.text) : dynamic(value.text, "any");
}

/** Pieces written with nothing between them, as one word. */
export function joined(all: readonly Value[]): Value {
  const pieces = all.filter((piece) => piece.kind !== "literal" || piece.text !== "");
  const [first, second] = pieces;
  if (first === undefined || second === undefined) return first ?? literal("");
  const text = texts(pieces).join("");
  const open = pieces.findIndex((piece) => piece.kind !== "literal");
  if (open < 0) return { ...literal(text), expanded: pieces.some((piece) => piece.expanded) };
  const lead = pieces.reduce((known, piece, at) => (at <= open ? known + piece.lead : known), "");
  if (pieces.every(isPlain)) return { text, kind: "numbered", lead, count: "one" };
  // A pattern cannot be handed on if some of its brackets or stars are meant literally.
  const fitsPattern = ({ kind, count, text: part }: Value): boolean =>
    kind === "glob" ? count === "alike" : kind === "literal" && !WILDCARD.test(part);
  if (pieces.every(fitsPattern)) return glob(text);
  if (pieces.some((piece) => piece.count === "any")) return dynamic(text, "any");
  const word = dynamic(text, pieces.some((piece) => piece.count === "alike") ? "alike" : "one", lead);
  // As in "$(git merge-base a b)..HEAD", which is no option even if the id is missing.
  const range = first.shape !== undefined && second.kind === "literal" && second.text.startsWith(".");
  return range && pieces.length === 2 ? { ...word, shape: "id" } : word;
}

/** What holds for both of two values. */
export function either(one: Value, other: Value): Value {
  const same = (["text", "kind", "lead", "count", "shape"] as const).every((key) => one[key] === other[key]);
  if (same) return one;
  if (!isNumber(one) || !isNumber(other)) return dynamic("$unknown");
  return [one, other].every((value) => isPlain(value) && value.text !== "")
    ? NUMBER
    : { ...dynamic("$number"), shape: "digits" };
}
