import { attempt } from "../system/attempt.js";
import { anyOf } from "../system/text.js";

/** Something in the text that may name a file or folder. Only the project's tree can tell whether it does. */
export type Name = {
  text: string;
  /** In turn: a name with a slash or a dot, `CartTotal`, "every provider" and "the orders router". */
  form: "path" | "symbol" | "group" | "phrase";
  /** Written as code or as a link, which makes a look-alike less likely. */
  marked: boolean;
  /** It follows a "!", as an exception in a list of patterns does. */
  isNegated?: boolean;
  start: number;
  end: number;
};

const CJK = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}ー";
const CODE = /(?<!`)(`{1,2})(?!`)([^]{1,400}?)(?<!`)\1(?!`)/;
const LINK = /\[((?:[^[\]\n]|\[[^[\]\n]{0,60}\]){1,200})\]\(((?:[^()\s]|\([^()\s]{0,60}\)){1,400})\)(?!\/)/;
const ADDRESS_OR_STRUCK_OUT = /\b[a-z]{2,10}:\/\/[!-~]+|~~[^~\n]{1,400}~~/;
// Chinese and Japanese put no space between a name and the next word, so outside code a name holds none of either.
const WORD = new RegExp(
  `(?:(?![${CJK}])[\\p{L}\\p{M}\\d_./\\\\@~*$+#[\\]-]|\\([\\w.-]+\\)(?=/)|\\{[\\w.,/-]+\\}|:\\d+)+`,
  "u",
);
// With neither a folder nor a star, it is more likely code.
const NEGATED = /^![^\s(/*]*[/*]/;
const ARGUMENTS_OR_VALUE = /(?<=^[\w.]+)\(.*\)$|(?<=^[A-Z]\w+\.[\w.]+) ?=.*/;
const BRANCH = /\b(branch( name| named| called)?|checkout -b|switch -c)[:* ]+$/i;
const TOKEN = new RegExp(anyOf(CODE, LINK, ADDRESS_OR_STRUCK_OUT, WORD), "gu");
const GROUP =
  /\b(?:all|each|every)(?: (?:of|the|existing|other|\d+|two|three|four|five|six|seven|eight|nine|ten))* ([a-z]{4,30})\b/gi;

// It overlaps whatever follows, since only the project's files can tell where the description ends.
const PHRASE =
  /\b(?:the|update|extend|(?:re)?wire|change|modify|fix|refactor|in|to)(?! the ) (?:existing )?(?=(`?[a-z][\w-]{2,40}`?(?: (?!and |the )[a-z]{3,20}){1,3}(?:(?:,? and |, |\/)[a-z]{3,20}){0,3})\b)[`\w-]+ \w+/gi;
const FOREIGN_PHRASE =
  /(?<=^|[^\0-~] ?)[a-z]{3,40}(?: ?[の的] ?|(?<=[^\0-~] \w+) )[a-z]{3,20}(?: ?[と和и] ?[a-z]{3,20}){0,3}/g;

/** Each is named by its group or its whole match. Folders have English names whatever the plan's language. */
const DESCRIPTIONS: [RegExp, Name["form"], string?][] = [
  [GROUP, "group"],
  [PHRASE, "phrase"],
  [FOREIGN_PHRASE, "phrase"],
  [
    /(?:每个|所有|全部|各|全|すべての)(?:组件|コンポーネント)|(?:все|каждый) компонент|모든 컴포넌트/gi,
    "group",
    "component",
  ],
  [/(?:每个|所有|全部|各|全|すべての)(?:页面|ページ)|(?:все|каждую) страниц|모든 페이지/gi, "group", "page"],
];

const MAX_NAME = 300;
const MAX_ALTERNATIVES = 16;

export function findNames(text: string): Name[] {
  const names: Name[] = [];
  for (const match of text.matchAll(TOKEN)) {
    const [whole, , code, label, target] = match;
    let start = match.index;
    let end = start + whole.length;
    let written: string[];
    const isNegated = NEGATED.test(code ?? text.slice(Math.max(start - 2, 0), end).replace(/^\s/, ""));
    if (code !== undefined) written = inCode(code.trim().slice(isNegated ? 1 : 0));
    else if (label !== undefined && target !== undefined) written = [inLink(label, target)];
    else if (whole.includes("://") || whole.startsWith("~~") || whole.length > MAX_NAME) continue;
    else {
      written = [inProse(whole)];
      start += Math.max(whole.indexOf(written[0] ?? ""), 0);
      // The full stop after a name still ends its sentence.
      if (whole.endsWith(".")) end--;
    }
    const lead = text.slice(Math.max(start - 24, 0), start);
    if (BRANCH.test(lead) && !/\.[a-z]+\b/.test(whole)) continue;
    // "The root `package.json`" is a whole path.
    if (/\b(root|top-level) $/.test(lead)) written = written.map((each) => each.replace(/^(?=\w+\.\w+$)/, "/"));
    const marked = code !== undefined || label !== undefined;
    for (const name of written.map(withoutPosition).flatMap(expandBraces)) {
      const form = formOf(name, marked);
      if (form) names.push({ text: name.normalize("NFC"), form, marked, isNegated, start, end });
    }
  }
  for (const [pattern, form, noun] of DESCRIPTIONS) {
    for (const { 0: whole, 1: words = whole, index: start } of text.matchAll(pattern))
      names.push({ text: noun ?? words.replaceAll("`", ""), form, marked: false, start, end: start + whole.length });
  }
  return names.sort((one, other) => one.start - other.start);
}

/** The code spans in inline Markdown, and where they stand. */
export function codeSpans(text: string): { code: string; start: number; end: number }[] {
  const found = [...text.matchAll(new RegExp(CODE, "g"))];
  return found.map(({ 0: all, 2: code = "", index }) => ({ code: code.trim(), start: index, end: index + all.length }));
}

/** The paths that a shell command creates, moves, removes or stages. Those of any other command are only read. */
export function changedByCommand(command: string): string[] {
  const operands = /^(?:git (?:mv|rm|add)|mv|rm|touch|mkdir|cat >>?) ?([^|;&<#]*)/.exec(command)?.[1] ?? "";
  const words = operands.split(" ").map((word) => word.replace(/^["']|["']$/g, ""));
  const paths = words.filter((word) => /^[^-].*[./]/.test(word));
  // Staging a folder says nothing of what changes in it.
  return command.startsWith("git add") ? paths.filter((path) => /\.\w+$/.test(path)) : paths;
}

function inCode(code: string): string[] {
  if (/^(git|mv|rm|touch|mkdir|cat) /.test(code)) return changedByCommand(code);
  // Cursor wraps whole links in backticks, with a name for a label. One with words for a label is text to be written.
  const [link, label = "", target = ""] = LINK.exec(code) ?? [];
  if (link === code && /[._/]/.test(label)) return [inLink(label, target)];
  const moved = code.split(/ (?:->|→|=>) /);
  return moved.length === 2 ? moved : [code.replace(/^<(\p{Lu}\w+) ?\/?>$/u, "$1").replace(ARGUMENTS_OR_VALUE, "")];
}

function inLink(label: string, target: string): string {
  const shown = label.replace(/[`*]/g, "").trim();
  if (/^(#|mailto:|https?:)/.test(target)) return shown.includes("/") ? shown : "";
  const path = target.replace(/^file:\/\//, "").replace(/#.*/, "");
  // The target may be relative to the plan, or lie in another checkout, so a label that is a path says more.
  return /^\S+\/\S+\.\w+(:[\d-]+)?$/.test(shown) ? shown : (attempt(() => decodeURIComponent(path)) ?? path);
}

function inProse(word: string): string {
  const name = word.replace(/^\[\[([\w/-]+)\]\]/, "$1.md").replace(/\\(?=[_*[\]])|\.+$/g, "");
  return name.replace(/^\*\*(?!\/)|(?<!\/)\.?\*\*$/g, "").replace(/^([*_])(.+?)\.?\1$|^\[([^[\]]+)\]$/, "$2$3");
}

const withoutPosition = (name: string): string =>
  name
    .replace(/(?<=\.\w+) \(?(lines? |L|~)\d.*$/, "")
    .replace(/(?<=[\w\])])((?<=\.\w+)::.*|(?<=^[A-Z]\w+)::[a-z].*|#.*|:~?L?\d.*|(?<=\.\w+):[\w.]+(\(\))?|:)$/, "");

function expandBraces(name: string): string[] {
  // "ring.c/.h" and "Ring.h/cpp" are two files.
  const [, stem, ...endings] = /^(.+)\.(\w{1,4})\/(?:\.(\w{1,4})|(h|hpp|c|cc|cpp|m|mm))$/.exec(name) ?? [];
  if (stem !== undefined) return endings.flatMap((ending) => (ending ? `${stem}.${ending}` : []));
  if (/^[\w-]+\.([a-z]+)\/[\w-]+\.\1$/.test(name) && !name.includes(".js/")) return name.split("/");
  const [, before, choices, after] = /^([^{]*)\{([^{}]*,[^{}]*)\}(.*)$/.exec(name) ?? [];
  if (choices === undefined || !/[./]/.test(`${before}${after}`)) return [name];
  const options = choices.split(",", MAX_ALTERNATIVES).map((choice) => `${before}${choice.trim()}${after}`);
  return options.map((option) => option.replace(/\{[^{}]*,[^{}]*\}/g, "*"));
}

function formOf(name: string, marked: boolean): Name["form"] | undefined {
  if (name.length < 2 || name.length > MAX_NAME || /[\p{Cc}"'=|;,?!`]|:\/\/|^-|^[~$](?![A-Z_]*\/[^.])/u.test(name))
    return undefined;
  if (/[./\\]/.test(name)) return /\p{L}/u.test(name) ? "path" : undefined;
  const symbol = marked ? /^[A-Za-z_][\w-]+(::\w+)*$/ : /^([A-Z]\w{2,}|[a-z]+[A-Z]\w+|justfile)$/;
  return symbol.test(name) ? "symbol" : undefined;
}
