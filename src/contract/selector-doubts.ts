/** Selectors that are valid, but probably do not mean what their writer thinks. Only the project's files can tell. */
import { once } from "../system/attempt.js";
import { editDistance } from "../system/edit-distance.js";
import { append } from "../system/lists.js";
import { parentOf, parentsOf } from "../system/segments.js";
import { someOf } from "../system/text.js";
import { atAnyDepth, HABITS, quoted, respellings } from "./selector-habits.js";
import { choicesOf, guardMatcher, matcher, type Matcher, selectorProblem } from "./selector.js";

/** A search goes through all of a project's files, so one list gets no more than this many. */
const MAX_SEARCHES = 50;
const MAX_DOUBTS = 10;
// Shorter names differ by a letter too often by chance.
const MIN_MISSPELT = 5;

export type Files = {
  /** A nested repository counts as a file, as it does for git. */
  kindOf(path: string): "file" | "folder" | undefined;
  /** The names in a folder. */
  namesIn(folder: string): readonly string[];
  /** One of the project's files that `matches`, ignored ones included. */
  find(matches: Matcher): string | undefined;
};

export type SelectorList = {
  /** How messages refer to the list. */
  name: string;
  selectors: readonly string[];
  /** A `guard` closes files and a `grant` opens them. What a `promise` opens need not be there yet. */
  role: "guard" | "grant" | "promise";
  /** How to make an exception to the list, as a sentence. */
  exclusion: string;
};

/** One message for each selector in doubt. `isExposed` tells the files that a plan's wildcards let change. */
export function doubtsAbout(list: SelectorList, files: Files, isExposed?: Matcher): string[] {
  let searches = 0;
  const doubts = [...new Set(list.selectors)].flatMap((selector) => {
    const isWithinLimit = once(() => ++searches <= MAX_SEARCHES);
    const find: Files["find"] = (matches) => (isWithinLimit() ? files.find(matches) : undefined);
    const doubt = doubtAbout(selector, list, { ...files, find }, isExposed);
    return doubt === undefined ? [] : `In ${list.name}, ${quoted(selector)} ${doubt}`;
  });
  const more = doubts.length - MAX_DOUBTS;
  return more > 0 ? [...doubts.slice(0, MAX_DOUBTS), `In ${list.name}, ${more} more entries are in doubt.`] : doubts;
}

/**
 * One message for each folder that is not there, with the selectors of `list` that would lie in it. `made` are the
 * files and folders that the plan says it creates, which bring their folders with them.
 */
export function doubtsOfPlace(list: SelectorList, files: Files, made: readonly string[]): string[] {
  const coming = new Set(made.flatMap(parentsOf));
  // "src/new/**" is a new folder in "src", as "src/new.ts" is a new file there. At the top, it is likelier a slip.
  for (const selector of list.selectors) {
    const [, folder] = /^([^*]+\/[^*]+)\/\*\*$/.exec(selector) ?? [];
    if (folder && files.kindOf(parentOf(folder)) && withoutTypo(folder, files).length === 0) coming.add(folder);
  }
  const homeless = new Map<string, string[]>();
  for (const selector of new Set(list.selectors)) {
    const absent = parentsOf(selector.replace(/\*.*/s, "*")).findLast((folder) => !files.kindOf(folder));
    if (absent !== undefined && !coming.has(absent)) append(homeless, absent, selector);
  }
  return [...homeless].slice(0, MAX_DOUBTS).flatMap(([folder, selectors]) => {
    // `doubtsAbout` has the better word on a habit, such as braces.
    if (habitIn(folder, list, files)) return [];
    const [near] = withoutTypo(folder, files);
    const remedy = near ? `Is ${quoted(near)} meant?` : "Check the path, unless the work makes that folder.";
    const matches = selectors.length === 1 ? "matches" : "match";
    return `In ${list.name}, ${someOf(selectors.map(quoted), 3)} ${matches} nothing, and there is no folder ${quoted(folder)}. ${remedy}`;
  });
}

function doubtAbout(selector: string, list: SelectorList, files: Files, isExposed?: Matcher): string | undefined {
  const isGuard = list.role === "guard";
  const reach = (each: string): Matcher => quickly(each, (isGuard ? guardMatcher : matcher)([each]));
  const kind = files.kindOf(selector);
  if (kind === "folder" && !isGuard) return `is a folder, and covers nothing inside it. Write "${selector}/**".`;
  if (kind !== undefined) return undefined;

  const spellings = (isGuard && choicesOf(selector)) || [selector];
  const habit = spellings.map((each) => habitIn(each, list, files)).find(Boolean);
  if (list.role === "promise" || files.kindOf(selector.replace(/\/\*\*$/, ""))) return habit;

  const matches = reach(selector);
  if (files.find(matches) === undefined) {
    for (const near of [...respellings(selector), ...(isGuard ? withoutTypo(selector, files) : [])]) {
      const found = selectorProblem(near) ? undefined : files.kindOf(near) ? near : files.find(reach(near));
      if (found === undefined) continue;
      return `matches nothing. Write ${quoted(near)}${found === near ? "" : `, which matches ${found}`}.`;
    }
  } else if (isGuard && isExposed && /^[^/]*\*[^/]*$/.test(selector)) {
    const isMeant = reach(atAnyDepth(selector));
    const missed = files.find((path) => isMeant(path) && isExposed(path));
    if (missed)
      return `matches only at the top, so the plan may change ${missed}. Write ${quoted(atAnyDepth(selector))}.`;
  }
  return habit;
}

/** Most paths lack the selector's longest word, which is far cheaper to see than that they do not match. */
function quickly(selector: string, matches: Matcher): Matcher {
  const longestWord = (each: string): string =>
    (each.normalize("NFC").match(/[\w.-]+/g) ?? []).reduce((a, b) => (b.length > a.length ? b : a), "").slice(0, 100);
  const words = [selector, ...(choicesOf(selector) ?? [])].map(longestWord);
  const hint = new RegExp(words.join("|").replaceAll(".", "\\."), "i");
  return (path) => hint.test(path) && matches(path);
}

/** Any of these marks can be part of a real name. It is a habit only where nothing has that name. */
function habitIn(selector: string, { exclusion }: SelectorList, files: Files): string | undefined {
  for (const { mark, problem, remedy } of HABITS) {
    const last = [...selector.matchAll(mark)].at(-1);
    if (!last) continue;
    const name = selector.slice(0, `${selector}/`.indexOf("/", last.index + last[0].length));
    const mayBeReal = name.includes("*") && !last[0].includes("**");
    if (files.kindOf(name) || (mayBeReal && files.find(quickly(name, matcher([name, `${name}/**`]))))) continue;
    return `${problem}. ${remedy(selector, exclusion)}`;
  }
  return undefined;
}

/** The selector with its first unknown name replaced by one that is there: a letter away, or with two swapped. */
function withoutTypo(selector: string, files: Files): string[] {
  const names = selector.split("/");
  const upTo = (at: number): string => names.slice(0, at + 1).join("/");
  const at = names.findIndex((name, index) => name.includes("*") || !files.kindOf(upTo(index)));
  const name = names[at] ?? "";
  if (name.includes("*") || name.replace(/(?<=.)\.\w+$/, "").length < MIN_MISSPELT) return [];
  const letters = (text: string): string => [...text].toSorted().join("");
  const isNear = (other: string): boolean =>
    Math.abs(other.length - name.length) <= 1 &&
    // "v1" and "v2" are two names.
    other.replace(/\d/g, "") !== name.replace(/\d/g, "") &&
    editDistance(other, name) <= (letters(other) === letters(name) ? 2 : 1);
  return files
    .namesIn(parentOf(upTo(at)))
    .filter(isNear)
    .map((other) => names.with(at, other).join("/"));
}
