/** What a comment approves. Who wrote it is no concern here. */
import { APPROVE_COMMAND } from "../contract/findings.js";
import { widened } from "../contract/revise.js";
import { guardMatcher } from "../contract/selector.js";
import { ANY_FILE, grantedBy, namesNoFiles, type Terms } from "../contract/terms.js";
import { type ContractV2, explicitTerms } from "../contract/written.js";
import { findCodeBlocks } from "../plan/code-blocks.js";
import { shorten } from "../plan/plain-text.js";
import { readPlan } from "../plan/read.js";
import { contractBlock } from "../report/blocks.js";
import { editDistance } from "../system/edit-distance.js";
import { TaskfenceError } from "../system/error.js";
import { someOf } from "../system/text.js";
import { ACCEPTANCE } from "./acceptor.js";
import { ownText, ownWords } from "./description.js";
import { type Ground, isPathList, selectorsIn } from "./typed-selectors.js";

// Four spaces would make it a code block.
const OPENING = /^(?:[^\S\n]*\n)*[^\S\n\t]{0,3}\/taskfence[^\S\n]+approve(?=\s|$)/;
const ELSEWHERE = /^(?:[\s`*_]|<!--)*\/taskfence\s+approve(?=[\s`*_]|$)/;
const MAX_TYPOS = 2;

export const isApproval = (body: string): boolean => OPENING.test(body);

/** For a comment that is no approval: why not, if it was probably meant as a command. */
export function nearMiss(body: string): string | undefined {
  const lines = body.split("\n");
  if (lines.some((line) => ELSEWHERE.test(line))) return `\`${APPROVE_COMMAND}\` must open the comment, as plain text`;
  const line = lines.map((each) => each.trim()).find(Boolean) ?? "";
  const typed = line.slice(0, 100).replace(/^[`*_]+/, "");
  const name = typed.toLowerCase().replace(/[^a-z]/g, "");
  const isSlashed = typed.startsWith("/") && editDistance(name.slice(0, "taskfence".length), "taskfence") <= MAX_TYPOS;
  if (ACCEPTANCE.test(line) || !(isSlashed || /^[@\\]?taskfence\s+(approve|accept)\b/i.test(typed))) return undefined;
  return `the command is mistyped. Start a new comment with \`${APPROVE_COMMAND}\`, or post the report's \`/taskfence accept\` line as it stands`;
}

/** Whether terms name some file outright as one to change. A remark that mentions a file is no plan. */
export function namesFiles(terms: Terms): boolean {
  const { contract, doubtful = [], mayMean = [] } = terms;
  const isSure = (selector: string): boolean => !doubtful.includes(selector);
  return !namesNoFiles(terms) && !mayMean.includes(ANY_FILE) && grantedBy(contract).some(isSure);
}

/** The plan in a comment that `isApproval`, and its text without the command. Throws if it approves nothing. */
export function readApproval(body: string, ground: Ground): { terms: Terms; text: string } {
  const shown = ownText(body);
  // Whether such a one hides its text depends on the HTML around it.
  if (ownWords(shown).includes("<!--")) {
    throw new TaskfenceError("invalid-plan", "It has an HTML comment whose end is unclear.", "Take that out.");
  }
  const { typed, below } = parted(shown);
  const change = selectorsIn(typed, ground);
  const read = (text: string): Terms => readPlan([{ file: "the comment", text }], ground).terms;
  const plan = below.trim() === "" ? undefined : read(below);
  if (change.length === 0) {
    if (plan && namesFiles(plan)) return { terms: plan, text: below.trim() };
    const remedy = `Put the files that may change after \`${APPROVE_COMMAND}\`, or a plan that names them below it, unquoted.`;
    throw new TaskfenceError("invalid-plan", "It names no file to change.", remedy);
  }
  if (plan?.kind === "explicit") return { terms: widened(plan, change), text: below.trim() };

  const leaveAlone = plan ? sparedBy(plan, change) : [];
  const contract: ContractV2 = { version: 2, change, ...(leaveAlone.length > 0 && { leaveAlone }) };
  const block = contractBlock(contract).join("\n");
  if (plan) return { terms: read(`${withCodeClosed(below)}\n${block}`), text: below.trim() };
  const title = shorten(`Change ${someOf(change, 3)}`);
  return { terms: explicitTerms(title, contract, []), text: `# ${title}\n${block}\n` };
}

/** Lines of nothing but paths carry the command's line on. `below` keeps each line's number, for messages. */
function parted(comment: string): { typed: string; below: string } {
  const lines = comment.replace(OPENING, (opening) => opening.replace(/[^\n]+/g, "")).split("\n");
  const first = (OPENING.exec(comment)?.[0].split("\n").length ?? 1) - 1;
  const unmarked = (line: string): string => line.replace(/^\s*[-*+] /, "");
  const prose = lines.findIndex((line, index) => index > first && !isPathList(unmarked(line)));
  const end = prose < 0 ? lines.length : prose;
  const typed = lines.slice(first, end).map((line, index) => (index === 0 ? line : unmarked(line)));
  return { typed: typed.join(" "), below: lines.fill("", 0, end).join("\n") };
}

/** Prose grants nothing beside selectors. What it clearly says to leave alone is still kept out of their wildcards. */
function sparedBy({ leaveAlone, doubtful = [] }: Terms, change: readonly string[]): string[] {
  return leaveAlone.filter((guard) => !doubtful.includes(guard) && !change.some(guardMatcher([guard])));
}

function withCodeClosed(text: string): string {
  const lines = text.split("\n");
  const last = findCodeBlocks(lines).at(-1);
  return last?.close === lines.length && last.prefix.trim() === "" ? `${text}\n${last.prefix}${last.marker}` : text;
}
