/** What a comment approves. Who wrote it is no concern here. */
import { APPROVE_COMMAND } from "../contract/findings.js";
import { widened } from "../contract/revise.js";
import { EXCLUSIONS, HABITS, NEGATION, quoted } from "../contract/selector-habits.js";
import { selectorProblem } from "../contract/selector.js";
import { ANY_FILE, grantedBy, namesNoFiles, type Terms } from "../contract/terms.js";
import { explicitTerms } from "../contract/written.js";
import { withoutHidden } from "../evidence/masking/hidden.js";
import { shorten } from "../plan/plain-text.js";
import { type PlanContext, readPlan } from "../plan/read.js";
import { contractBlock } from "../report/blocks.js";
import { editDistance } from "../system/edit-distance.js";
import { TaskfenceError } from "../system/error.js";
import { someOf } from "../system/text.js";
import { ACCEPTANCE } from "./acceptor.js";
import { ownWords } from "./description.js";

/** The project before the work, and the paths that the pull request changes. */
export type Ground = PlanContext & { changed: ReadonlySet<string> };

// Four spaces would make it a code block.
const OPENING = /^(?:[^\S\n]*\n)*[^\S\n\t]{0,3}\/taskfence[^\S\n]+approve(?=\s|$)(.*)/;
const ANYWHERE = /^(?:[^\S\n]|[`*_]|<!--)*\/taskfence[^\S\n]+approve(?=[\s`*_]|$)/m;
const WORDS = /`([^`]+)`|"([^"]+)"|“([^”]+)”|'([^']+)'(?![^\s,])|([^\s,]\S*)/g;
const MAX_TYPOS = 2;

export const isApproval = (body: string): boolean => OPENING.test(body);

/** For a comment that is no approval: why not, if it was probably meant as a command. */
export function nearMiss(body: string): string | undefined {
  if (ANYWHERE.test(body)) return `\`${APPROVE_COMMAND}\` must open the comment, as plain text`;
  const line = (body.trimStart().split("\n", 1)[0] ?? "").trim();
  const typed = line.slice(0, 100).replace(/^[`*_]+/, "");
  const name = typed.toLowerCase().replace(/[^a-z]/g, "");
  const isSlashed = typed.startsWith("/") && editDistance(name.slice(0, "taskfence".length), "taskfence") <= MAX_TYPOS;
  if (ACCEPTANCE.test(line) || !(isSlashed || /^[@\\]?taskfence\s+(approve|accept)\b/i.test(typed))) return undefined;
  return `the command is mistyped. Start a new comment with \`${APPROVE_COMMAND}\`, or post the report's \`/taskfence accept\` line as it stands`;
}

/** Whether terms name some file outright. Others would let everything pass. */
export const namesFiles = (terms: Terms): boolean =>
  !namesNoFiles(terms) && !terms.mayMean?.includes(ANY_FILE) && grantedBy(terms.contract).length > 0;

/** The plan in a comment that `isApproval`, and its text without the command. Throws if it approves nothing. */
export function readApproval(body: string, ground: Ground): { terms: Terms; text: string } {
  const shown = withoutHidden(body.replace(/\r\n?/g, "\n"));
  // Whether such a one hides its text depends on the HTML around it.
  if (ownWords(shown).includes("<!--")) {
    throw new TaskfenceError("invalid-plan", "It has an HTML comment whose end is unclear.", "Take that out.");
  }
  const line = OPENING.exec(shown)?.[1] ?? "";
  const change = [...new Set([...line.matchAll(WORDS)].map((word) => selectorIn(word, ground)))];
  // Every line keeps its number, for messages.
  const below = shown.replace(OPENING, (opening) => opening.replace(/[^\n]+/g, ""));
  const read = (text: string): Terms => readPlan([{ file: "the comment", text }], ground).terms;
  const block = contractBlock({ version: 2, change }).join("\n");

  const plan = below.trim() === "" ? undefined : read(below);
  if (change.length === 0) {
    if (plan && namesFiles(plan)) return { terms: plan, text: below.trim() };
    const remedy = `Put the files that may change after \`${APPROVE_COMMAND}\`, or a plan that names them below it.`;
    throw new TaskfenceError("invalid-plan", "It names no file to change.", remedy);
  }
  if (!plan) {
    const title = shorten(`Change ${someOf(change, 3)}`);
    return { terms: explicitTerms(title, { version: 2, change }, []), text: `# ${title}\n${block}\n` };
  }
  // Beside a contract, prose gives only the title and the steps.
  const terms = plan.kind === "explicit" ? widened(plan, change) : read(`${below}\n${block}`);
  return { terms, text: below.trim() };
}

/** Nobody previews this contract, so a word that may not mean what it seems to is refused. */
function selectorIn([, ...spellings]: RegExpExecArray, { paths, changed }: Ground): string {
  const bare = spellings.at(-1)?.replace(/[,;]$/, "");
  const word = (bare ?? spellings.find(Boolean) ?? "").replace(/^\.\/(?=.)/, "");
  const refuse = (problem: string, remedy: string): never => {
    throw new TaskfenceError("invalid-selector", `${quoted(word)} ${problem}.`, remedy);
  };
  if (/^(!|:[!^])/.test(word)) refuse(NEGATION.problem, `Use a contract block. ${EXCLUSIONS.change}`);
  if (/^(#\d|https?:)/.test(word)) refuse("is a reference", "Put the plan itself in the comment.");
  if (paths().includes(word) && !word.includes("*")) return word;

  const folder = word.replace(/(?<!\*\*)\/$/, "");
  const isFolder = folder !== word || paths().some((path) => path.startsWith(`${word}/`));
  const selector = isFolder ? `${folder}/**` : word;
  const fault = selectorProblem(selector);
  if (fault) refuse(fault.problem, fault.remedy);
  if (bare !== undefined && !isFolder && !/[/*]|\.\w|^[A-Z]\w+file$/.test(word))
    refuse("is no path", "Put any remark on the next line, and a new file of such a name in backticks.");
  if (bare?.endsWith(".")) refuse("ends in a full stop", "Leave that out.");
  const habit = changed.has(word) ? undefined : HABITS.find(({ mark }) => folder.search(mark) >= 0);
  return habit ? refuse(habit.problem, habit.remedy(word, EXCLUSIONS.change)) : selector;
}
