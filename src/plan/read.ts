import { MAX_STEPS } from "../contract/parse.js";
import { changeableUnder } from "../contract/rights.js";
import { ANY_FILE, grantedBy } from "../contract/terms.js";
import type { Contract, Step, Terms } from "../contract/terms.js";
import { TaskfenceError, inputError } from "../error.js";
import { readBlocks } from "./block.js";
import type { Blocks } from "./block.js";
import { choose } from "./choose.js";
import type { Claim } from "./choose.js";
import { findCommands } from "./commands.js";
import { findFences } from "./fences.js";
import type { Fence } from "./fences.js";
import { readFrontMatter } from "./front-matter.js";
import { impliedSources } from "./implied.js";
import { MAX_MENTIONS, findMentions } from "./mentions.js";
import { descendants, outline } from "./outline.js";
import type { Block } from "./outline.js";
import { findPassages } from "./passages.js";
import type { Passage } from "./passages.js";
import { plainText } from "./plain-text.js";
import { numbered, shorten, stepPerFile, stepsWithFiles } from "./promises.js";
import { decideScope } from "./scope.js";
import type { PlanSource } from "./scope.js";
import { findSteps } from "./steps.js";
import { baseName, indexTree } from "./tree.js";

export type { PlanSource };

export const MAX_PLAN_BYTES = 8 * 1024 * 1024;

// The contract block is looked for in the whole plan. Prose costs more to read, and no real plan comes near these.
const MAX_PROSE_CHARACTERS = 256 * 1024;
const MAX_PROSE_LINES = 8000;

export const NAMES_NO_FILES =
  "The plan names no files to change, so it allows any that is not protected or to be left alone. Name the files to narrow it.";

export type PlanReading = {
  terms: Terms;
  /** What was inferred, and from which line. Empty for an explicit contract. */
  sources: PlanSource[];
  /** Sentences for the person who approves. */
  warnings: string[];
  /** The prose has no list of steps, or two that are about as likely. */
  isUnsureOfSteps?: boolean;
  /** The plan is only blocks, with no prose. As an amendment, it corrects the plan in force. */
  isCorrection?: boolean;
};

export type PlanContext = {
  /** The plan's name in messages. */
  file: string;
  /** The project's files. Not called when the plan gives no reason to. */
  paths: () => readonly string[];
};

type Prose = { title: string; steps: Block[]; isClear: boolean; passages: Passage[]; warnings: string[] };

/** Reads a Markdown plan into the terms that a person approves. Deterministic, and touches nothing outside. */
export function readPlan(text: string, context: PlanContext): PlanReading {
  const lines = linesOf(text, context.file);
  const fences = findFences(lines);
  const { contract, listed } = readBlocks(lines, fences, context.file);
  const prose = readProse(lines, fences);
  const reading = contract
    ? explicitReading(contract, listed, prose, context)
    : inferredReading(listed, prose, context);
  const kinds = new Set(prose.passages.map(({ block }) => block.kind));
  kinds.delete("code");
  if (kinds.size === 0) return contract || listed ? { ...reading, isCorrection: true } : reading;
  kinds.delete("heading");
  return listed || prose.isClear || kinds.size === 0 ? reading : { ...reading, isUnsureOfSteps: true };
}

function linesOf(text: string, file: string): string[] {
  if (Buffer.byteLength(text) > MAX_PLAN_BYTES) {
    throw new TaskfenceError(
      "invalid-plan",
      `${file} is over 8 MiB.`,
      "Shorten the plan, or check that this is the right file.",
    );
  }
  const lines = text.replace(/^\ufeff/, "").split(/\r\n?|\n/);
  const binary = lines.findIndex((line) => line.includes("\0"));
  if (binary >= 0) {
    throw inputError("invalid-plan", { file, line: binary + 1 }, "the plan holds a NUL byte", "Save it as UTF-8 text.");
  }
  if (text.trim() === "") {
    throw inputError(
      "invalid-plan",
      { file, line: 1 },
      "the plan is empty",
      "Write the steps, and the files they change.",
    );
  }
  return lines;
}

function readProse(all: readonly string[], fences: readonly Fence[]): Prose {
  let size = 0;
  const cut = all.findIndex(
    (line, index) => index > 0 && (index >= MAX_PROSE_LINES || (size += line.length) > MAX_PROSE_CHARACTERS),
  );
  const lines = cut < 0 ? all : all.slice(0, cut);
  const { length, todos } = readFrontMatter(lines);
  const body = lines.map((line, index) => (index < length ? "" : line));
  const roots = outline(body, fences.slice(0, MAX_PROSE_LINES));
  const found = todos.length > 0 ? { steps: todos, isClear: true } : findSteps(roots);
  const steps = found.steps.slice(0, MAX_STEPS);

  const blocks = descendants(roots).filter((block) => block.kind !== "code" && plainText(block.text) !== "");
  const opening = blocks.find(({ kind }) => kind === "heading") ?? blocks[0] ?? todos[0];
  return {
    title: shorten(plainText(opening?.text.split("\n")[0] ?? "")) || "Untitled plan",
    steps,
    isClear: found.isClear,
    passages: [todos, roots].flatMap((blocks) => findPassages(blocks, new Set(steps))),
    warnings: cut < 0 ? [] : [`The plan is very long, so steps and files were read from its first ${cut} lines only.`],
  };
}

function explicitReading(
  contract: Contract,
  listed: Blocks["listed"],
  prose: Prose,
  context: PlanContext,
): PlanReading {
  const { title, warnings } = prose;
  const steps = listed ? numbered(listed.steps) : stepsUnder(contract, prose, context);
  return { terms: { title, kind: "explicit", contract, steps, leaveAlone: [] }, sources: [], warnings };
}

function stepsUnder(contract: Contract, prose: Prose, context: PlanContext): Step[] {
  if (prose.steps.length === 0) return [];
  const named = new Set(grantedBy(contract).filter((selector) => !selector.includes("*")));
  // The contract spells out the files to be created, which lets the prose call them by their short names.
  const tree = indexTree([...new Set([...context.paths(), ...named])]);
  return stepsWithFiles(prose.steps, choose(findMentions(prose.passages, tree, baseName(context.file))), {
    mayChange: changeableUnder(contract),
    isPlanned: (selector) => named.has(selector),
  });
}

function inferredReading(listed: Blocks["listed"], prose: Prose, context: PlanContext): PlanReading {
  const tree = indexTree(context.paths());
  const mentions = findMentions(prose.passages, tree, baseName(context.file));
  const claims = choose(mentions);
  const stated = decideScope(claims, tree);
  const steps = listed ? numbered(listed.steps) : inferredSteps(prose.steps, claims, stated);
  const promised = new Set(steps.flatMap(({ files }) => files));
  const inProse = [...stated, ...impliedSources(prose.passages, stated, tree)].slice(0, MAX_MENTIONS);
  const sources = listed
    ? withListed(inProse, promised, listed.line)
    : inProse.map((source) => (promised.has(source.selector) ? { ...source, confidence: "sure" as const } : source));
  const selectorsOf = (wanted: (source: PlanSource) => boolean): string[] =>
    sources.filter(wanted).map(({ selector }) => selector);
  const isOpen = promised.size === 0 && !stated.some(({ role }) => role === "change");
  const mayMean = selectorsOf(({ role }) => role === "may-mean");

  const warnings = [...prose.warnings];
  if (mentions.length >= MAX_MENTIONS)
    warnings.push(`Only the first ${MAX_MENTIONS} names of files in the plan were read.`);
  if (isOpen) warnings.push(NAMES_NO_FILES);
  if (mayMean.includes(ANY_FILE)) {
    warnings.push(
      "The plan's files are all guesses, so a change to another file is reported and never blocked. Name the files to make it firm.",
    );
  }
  const allowed = isOpen ? [ANY_FILE] : selectorsOf(({ role }) => role === "change");
  const rights = { write: [...allowed], create: [...allowed], delete: [...allowed] };
  const doubtful = selectorsOf(({ role, confidence }) => role !== "may-mean" && confidence === "doubtful");
  const terms: Terms = {
    title: prose.title,
    kind: "inferred",
    contract: { version: 1, ...rights, protected: [], ...findCommands(prose.passages) },
    steps,
    leaveAlone: selectorsOf(({ role }) => role === "leave-alone"),
    ...(doubtful.length > 0 && { doubtful }),
    ...(mayMean.length > 0 && { mayMean }),
  };
  return { terms, sources, warnings };
}

function inferredSteps(blocks: readonly Block[], claims: readonly Claim[], stated: readonly PlanSource[]): Step[] {
  const planned = new Map(stated.filter(({ role }) => role === "change").map((source) => [source.selector, source]));
  const standing = {
    mayChange: (selector: string) => planned.has(selector),
    isPlanned: (selector: string) => planned.get(selector)?.confidence === "sure",
  };
  return blocks.length > 0
    ? stepsWithFiles(blocks, claims, standing)
    : stepPerFile(claims, standing).slice(0, MAX_STEPS);
}

/** The files in a steps block are a person's word, which overrules the reading of the prose. */
function withListed(sources: readonly PlanSource[], files: ReadonlySet<string>, line: number): PlanSource[] {
  return [
    ...sources.filter(({ selector }) => !files.has(selector) && (selector !== ANY_FILE || files.size === 0)),
    ...[...files].map((selector): PlanSource => ({ selector, line, role: "change", confidence: "sure" })),
  ];
}
