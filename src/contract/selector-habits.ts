/** What people bring to a selector from shells, .gitignore and other tools, where a selector knows only `*`. */
import { someOf } from "../system/text.js";
import { choicesOf } from "./selector.js";

/** `mark` finds the habit in a selector. `problem` is a clause about that selector. */
export type Habit = { mark: RegExp; problem: string; remedy(selector: string, exclusion: string): string };

export const quoted = (selector: string): string => JSON.stringify(selector.slice(0, 200));

export const NEGATION: Habit = {
  mark: /(?<=^|\/)!(?!\()|^:([!^]|\(exclude\))/g,
  problem: 'excludes nothing, since a selector has no "not"',
  remedy: (_, exclusion) => exclusion,
};

/** How to make an exception to a list that opens files, and to a contract's list that closes them. */
export const EXCLUSIONS = {
  grant: 'List what must not change under "protected".',
  change: 'List what must not change under "leaveAlone".',
  guard: "Name only what must not change.",
};

const ONE_BY_ONE = "Give each choice an entry of its own, or use *.";

export const HABITS: readonly Habit[] = [
  NEGATION,
  {
    mark: /[\t\n\r\f\b]/g,
    problem: "holds a control character, which is what JSON makes of a backslash before t, n, r, f or b",
    remedy: () => "Separate folders with /.",
  },
  {
    mark: /(^|\/)\s|\s(?=$|\/)|[\p{Cc}\p{Cf}\u00a0]/gu,
    problem: "has a stray space or an invisible character, which counts as part of the name",
    remedy: (selector) => `Write ${quoted(tidied(selector))}.`,
  },
  {
    // Templates have names such as "{{name}}".
    mark: /(?<!\{)\{[^{}]*\}(?!\})|\{[^{},]*,[^{}]*\}/g,
    problem: "has braces, which are taken as part of the name",
    remedy(selector) {
      const choices = choicesOf(selector);
      return choices ? `Write ${someOf(choices.map(quoted))}.` : ONE_BY_ONE;
    },
  },
  {
    mark: /[?*+@!]\([^()]*\)|\|/g,
    problem: "has a group of choices, which is taken as part of the name",
    remedy: () => ONE_BY_ONE,
  },
  {
    // Web frameworks name routes "[id]", "[slug]" and "[[...path]]", and plans often create them.
    mark: /(?<!\[)(?!(?<=^|[/.-])\[+(\.\.\.\w+|\w*id|(?![\w=-]*\b\w-\w)[a-z_][\w=-]{3,})\])\[[^/]{1,80}?\]/gi,
    problem: "has square brackets, which are taken as part of the name",
    remedy: () => ONE_BY_ONE,
  },
  { mark: /[,;]/g, problem: "is read as one name", remedy: () => "Give each selector an entry of its own." },
  { mark: /\?/g, problem: "has a question mark, which is taken as part of the name", remedy: () => "Use *." },
  {
    mark: /[^/*]\*\*|\*\*[^/*]/g,
    problem: "has ** inside a name, where it does not reach into folders",
    remedy: (selector) =>
      `Write ${quoted(selector.replace(/([^/*])\*{2,}/g, "$1*/**").replace(/\*{2,}([^/*])/g, "**/*$1"))}.`,
  },
  {
    mark: /^([#^"'`“‘]|~\/|\$\{?[A-Z_]+\}?\/)|\$$/g,
    problem: "is read as a name, not as a comment, a quotation, a variable or a regular expression",
    remedy: () => "Write only the path, from the project root down.",
  },
];

const ESCAPES: Record<string, string> = { "\t": "t", "\n": "n", "\r": "r", "\f": "f", "\b": "b" };

const tidied = (selector: string): string =>
  selector
    .replace(/[\p{Cc}\p{Cf}]/gu, "")
    .replaceAll("\u00a0", " ")
    .split("/")
    .map((name) => name.trim())
    .join("/");

/** As .gitignore reads a name with no folder. */
export const atAnyDepth = (selector: string): string => (selector.startsWith("**/") ? selector : `**/${selector}`);

/** What else its writer may have meant by a selector, the likeliest first. */
export function respellings(selector: string): string[] {
  const clean = tidied(selector.trim().replace(/[\t\n\r\f\b]/g, (character) => `/${ESCAPES[character]}`));
  const spellings = [
    clean,
    `.${clean}`,
    clean.replace(/\.y(a?)ml$/, (_, a) => (a ? ".yml" : ".yaml")),
    clean.replace(/\/\.\*$/, "/**"),
    clean.replace(/(?<!\*\*)\/(?=[^/]*\*[^/]*$)(?!\*\*$)/, "/**/"),
    // A leading folder of any name would match by chance.
    ...(/^\*[^/]*\//.test(clean) ? [] : [atAnyDepth(clean)]),
    clean.replace(/^\.\w+$/, "**/*$&"),
    clean.replace(/(^|\/)[^/.*]+$/, "$&.*"),
    // A comment or a second path after it, Go's `./...`, and git's magic before it.
    clean.replace(/\s.*$/s, ""),
    clean.replace(/\/\.{3}$/, "/**"),
    clean.replace(/^:(\([\w,]+\)|\/)/, ""),
    // The path may start with the name of the project's own folder.
    clean.replace(/^[^/*]+\/(?=[^/*]+\/)/, ""),
  ];
  return [...new Set(spellings)].filter((spelling) => spelling !== selector);
}
