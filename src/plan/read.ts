import { looseMatcher, matcher } from "../contract/selector.js";
import { ANY_FILE } from "../contract/terms.js";
import type { Contract, Terms } from "../contract/terms.js";
import { TaskfenceError, inputError } from "../error.js";
import { readContractBlock } from "./block.js";
import { choose } from "./choose.js";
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
import { shorten, stepPerFile, stepsWithFiles } from "./promises.js";
import { decideScope } from "./scope.js";
import type { PlanSource } from "./scope.js";
import { findSteps } from "./steps.js";
import { baseName, indexTree } from "./tree.js";

export type { PlanSource };

export const MAX_PLAN_BYTES = 8 * 1024 * 1024;

// The contract block is looked for in the whole plan. Prose costs more to read, and no real plan comes near these.
const MAX_PROSE_CHARACTERS = 256 * 1024;
const MAX_PROSE_LINES = 8000;

const MAX_STEPS = 500;

export type PlanReading = {
  terms: Terms;
  /** What was inferred, and from which line. Empty for an explicit contract. */
  sources: PlanSource[];
  /** Sentences for the person who approves. */
  warnings: string[];
};

export type PlanContext = {
  /** The plan's name in messages. */
  file: string;
  /** The project's files. Not called when the plan gives no reason to. */
  paths: () => readonly string[];
};

type Prose = { title: string; steps: Block[]; passages: Passage[]; warnings: string[] };

/** Reads a Markdown plan into the terms that a person approves. Deterministic, and touches nothing outside. */
export function readPlan(text: string, context: PlanContext): PlanReading {
  const lines = linesOf(text, context.file);
  const fences = findFences(lines);
  const contract = readContractBlock(lines, fences, context.file);
  const prose = readProse(lines, fences);
  return contract ? explicitReading(contract, prose, context) : inferredReading(prose, context);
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
  const steps = (todos.length > 0 ? todos : findSteps(roots)).slice(0, MAX_STEPS);

  const blocks = descendants(roots).filter((block) => block.kind !== "code" && plainText(block.text) !== "");
  const opening = blocks.find(({ kind }) => kind === "heading") ?? blocks[0] ?? todos[0];
  return {
    title: shorten(plainText(opening?.text.split("\n")[0] ?? "")) || "Untitled plan",
    steps,
    passages: [todos, roots].flatMap((blocks) => findPassages(blocks, new Set(steps))),
    warnings: cut < 0 ? [] : [`The plan is very long, so steps and files were read from its first ${cut} lines only.`],
  };
}

function explicitReading(contract: Contract, prose: Prose, context: PlanContext): PlanReading {
  const { title, warnings } = prose;
  const terms: Terms = { title, kind: "explicit", contract, steps: [], leaveAlone: [] };
  if (prose.steps.length === 0) return { terms, sources: [], warnings };

  const rights = [...contract.write, ...contract.create, ...contract.delete];
  const named = new Set(rights.filter((selector) => !selector.includes("*")));
  // The contract spells out the files to be created, which lets the prose call them by their short names.
  const tree = indexTree([...new Set([...context.paths(), ...named])]);
  const isAllowed = matcher(rights);
  const isProtected = looseMatcher(contract.protected);
  const steps = stepsWithFiles(prose.steps, choose(findMentions(prose.passages, tree, baseName(context.file))), {
    mayChange: (selector) => isAllowed(selector) && !isProtected(selector),
    isPlanned: (selector) => named.has(selector),
  });
  return { terms: { ...terms, steps }, sources: [], warnings };
}

function inferredReading(prose: Prose, context: PlanContext): PlanReading {
  const tree = indexTree(context.paths());
  const mentions = findMentions(prose.passages, tree, baseName(context.file));
  const claims = choose(mentions);
  const stated = decideScope(claims, tree);
  const sources = [...stated, ...impliedSources(prose.passages, stated, tree)].slice(0, MAX_MENTIONS);
  const selectorsOf = (wanted: (source: PlanSource) => boolean): string[] =>
    sources.filter(wanted).map(({ selector }) => selector);

  const planned = selectorsOf(({ role }) => role === "change");
  const [open, sure] = [new Set(planned), new Set(selectorsOf(({ confidence }) => confidence === "sure"))];
  const standing = {
    mayChange: (selector: string) => open.has(selector),
    isPlanned: (selector: string) => sure.has(selector),
  };
  const steps =
    prose.steps.length > 0
      ? stepsWithFiles(prose.steps, claims, standing)
      : stepPerFile(claims, standing).slice(0, MAX_STEPS);

  const warnings = [...prose.warnings];
  if (mentions.length >= MAX_MENTIONS)
    warnings.push(`Only the first ${MAX_MENTIONS} names of files in the plan were read.`);
  const isOpen = !stated.some(({ role }) => role === "change");
  if (isOpen) {
    warnings.push(
      "The plan names no files to change, so it allows any that is not protected or to be left alone. Name the files to narrow it.",
    );
  }
  const allowed = isOpen ? [ANY_FILE] : planned;
  const rights = { write: [...allowed], create: [...allowed], delete: [...allowed] };
  const contract: Contract = { version: 1, ...rights, protected: [], ...findCommands(prose.passages) };
  const leaveAlone = selectorsOf(({ role }) => role === "leave-alone");
  return { terms: { title: prose.title, kind: "inferred", contract, steps, leaveAlone }, sources, warnings };
}
