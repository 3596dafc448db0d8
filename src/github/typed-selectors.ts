/** Selectors as a person types them in a comment. Nobody previews them, so a word that may mislead is refused. */
import { EXCLUSIONS, HABITS, NEGATION, quoted } from "../contract/selector-habits.js";
import { selectorProblem } from "../contract/selector.js";
import type { PlanContext } from "../plan/read.js";
import { TaskfenceError } from "../system/error.js";

/** The project before the work, and the paths that the pull request changes. */
export type Ground = PlanContext & { changed: ReadonlySet<string> };

const WORDS = /`([^`]+)`|"([^"]+)"|“([^”]+)”|'([^']+)'(?![^\s,])|([^\s,]\S*)/g;
const LIKE_A_PATH = /[/*]|\.\w|^[A-Z]\w+file$/;

/** A blank line is one too. */
export const isPathList = (line: string): boolean =>
  line
    .split(/[\s,]+/)
    .every(
      (word) =>
        word === "" || (/^`?(\*\*\/|\*\.)?[\w.@][^`:]*`?$/.test(word) && LIKE_A_PATH.test(word) && !word.endsWith(".")),
    );

export function selectorsIn(line: string, ground: Ground): string[] {
  return [...new Set([...line.matchAll(WORDS)].map((word) => selectorOf(word, ground)))];
}

function selectorOf([, ...spellings]: RegExpExecArray, { paths, changed }: Ground): string {
  const bare = spellings.at(-1)?.replace(/[,;]$/, "");
  const typed = bare ?? spellings.find(Boolean) ?? "";
  const word = typed.replace(/^\.\/(?=.)/, "");
  const refuse = (problem: string, remedy: string): never => {
    throw new TaskfenceError("invalid-selector", `${quoted(word)} ${problem}.`, remedy);
  };
  if (/^([!^-]|:[!^])/.test(typed)) refuse(NEGATION.problem, `Use a contract block. ${EXCLUSIONS.change}`);
  if (/^(#\d|https?:)/.test(typed)) refuse("is a reference", "Put the plan itself in the comment.");
  if (paths().includes(word) && !word.includes("*")) return word;

  const folder = word.replace(/(?<!\*\*)\/$/, "");
  const isFolder = folder !== word || paths().some((path) => path.startsWith(`${word}/`));
  const selector = isFolder ? `${folder}/**` : word;
  const fault = selectorProblem(selector);
  if (fault) refuse(fault.problem, fault.remedy);
  if (bare !== undefined && !isFolder && !LIKE_A_PATH.test(typed)) {
    refuse(
      "is no path",
      "Put any remark on the next line. End a new folder with /, and start a new file of such a name with ./.",
    );
  }
  if (bare?.endsWith(".")) refuse("ends in a full stop", "Leave that out.");
  if (changed.has(word)) return selector;

  const namesake = typed.includes("/") || isFolder ? undefined : paths().find((path) => path.endsWith(`/${word}`));
  if (namesake) refuse("is not in the project's top folder", `Write ${quoted(namesake)}, or start a new file with ./.`);
  const habit = HABITS.find(({ mark }) => folder.search(mark) >= 0);
  return habit ? refuse(habit.problem, habit.remedy(word, EXCLUSIONS.change)) : selector;
}
