import { changeableUnder } from "../contract/rights.js";
import { grantedBy, type Terms } from "../contract/terms.js";
import { explicitTerms } from "../contract/written.js";
import { inputError, TaskfenceError } from "../system/error.js";
import { type Blocks, readBlocks } from "./block.js";
import { choose } from "./choose.js";
import { inferredReading } from "./infer.js";
import { findMentions } from "./mentions.js";
import { filesPromised, numbered, stepsWithFiles } from "./promises.js";
import { type Page, type Prose, readProse } from "./prose.js";
import type { PlanSource } from "./scope.js";
import { indexTree, type PlanContext } from "./tree.js";
import { unwrap } from "./unwrap.js";

export type { PlanContext, PlanSource };

export const MAX_PLAN_BYTES = 8 * 1024 * 1024;

export type PlanFile = Omit<Page, "lines"> & { text: string };

export type PlanReading = {
  terms: Terms;
  /** What was inferred, and from which line. Empty for an explicit contract. */
  sources: PlanSource[];
  /** Sentences for the person who approves. */
  warnings: string[];
  /** What the prose says of files, to hold a written contract against: those that it changes, and those that it makes. */
  told?: { changed: string[]; made: string[] };
  /** The commands with which a plan in prose says to check the work. They are no part of its terms. */
  verification?: string[];
  /** The prose has no list of steps, or two that are about as likely. */
  isUnsureOfSteps?: boolean;
  /** The plan is only blocks, with no prose. As an amendment, it corrects the plan in force. */
  isCorrection?: boolean;
};

/** Reads a Markdown plan, its task list first, into the terms that a person approves. Touches nothing outside. */
export function readPlan(files: readonly PlanFile[], context: PlanContext): PlanReading {
  const pages = files.map(pageOf);
  const { contract, listed } = readBlocks(pages);
  const prose = readProse(pages);
  const terms = contract && explicitTerms(prose.title, contract, []);
  const reading = terms ? explicitReading(terms, listed, prose, context) : inferredReading(listed, prose, context);
  const kinds = new Set(prose.passages.map(({ block }) => block.kind));
  kinds.delete("code");
  if (kinds.size === 0) return contract || listed ? { ...reading, isCorrection: true } : reading;
  kinds.delete("heading");
  return listed || prose.isClear || kinds.size === 0 ? reading : { ...reading, isUnsureOfSteps: true };
}

export const planTooLarge = (file: string): TaskfenceError =>
  new TaskfenceError("too-large", `${file} is over the limit of 8 MiB for a plan.`, "Shorten it, or split the task.");

function pageOf({ text, file, path }: PlanFile, index: number): Page {
  if (Buffer.byteLength(text) > MAX_PLAN_BYTES) throw planTooLarge(file);
  const fault = (line: number, problem: string, remedy: string): TaskfenceError =>
    inputError("invalid-plan", { file, line }, problem, remedy);
  const lines = text.replace(/^\ufeff/, "").split(/\r\n?|\n/);
  const binary = lines.findIndex((line) => line.includes("\0"));
  if (binary >= 0) throw fault(binary + 1, "the plan holds a NUL byte", "Save it as UTF-8 text.");
  if (index === 0 && !text.trim()) throw fault(1, "the plan is empty", "Write the steps, and the files they change.");
  return { file, path, lines: unwrap(lines) };
}

function explicitReading(terms: Terms, listed: Blocks["listed"], prose: Prose, context: PlanContext): PlanReading {
  const reading = { sources: [], warnings: prose.warnings };
  if (listed) return { ...reading, terms: { ...terms, steps: numbered(listed.steps) } };
  // The contract names the files to be created, which lets the prose call them by their short names.
  const named = new Set(grantedBy(terms.contract).filter((selector) => !selector.includes("*")));
  const isRead = prose.steps.length > 0 || (terms.filesOnly && prose.passages.length > 0);
  const tree = indexTree(isRead ? [...new Set([...context.paths(), ...named])] : []);
  const claims = isRead ? choose(findMentions(prose, tree)) : [];
  const standing = { mayChange: changeableUnder(terms), isPlanned: (selector: string) => named.has(selector) };
  const steps = stepsWithFiles(prose.steps, claims, standing, tree);
  const made = claims.filter(({ creates }) => creates).map(({ selector }) => selector);
  const told = { changed: filesPromised(claims), made };
  return { ...reading, terms: { ...terms, steps }, ...(terms.filesOnly && { told }) };
}
