/** The contract of a plan that has no contract block. */
import { ANY_FILE, everyRight, type Step, type Terms } from "../contract/terms.js";
import type { Blocks, Place } from "./block.js";
import { choose, type Claim } from "./choose.js";
import { findChecks, findCommands } from "./commands.js";
import { impliedSources } from "./implied.js";
import { findMentions, MAX_MENTIONS } from "./mentions.js";
import type { Block } from "./outline.js";
import { numbered, stepPerFile, stepsWithFiles } from "./promises.js";
import type { Prose } from "./prose.js";
import { decideScope, type PlanSource } from "./scope.js";
import { indexTree, type PlanContext, type Tree } from "./tree.js";

export const NAMES_NO_FILES =
  "The plan names no files to change, so it closes only those that are protected or to be left alone. Name the files to narrow it.";
const ONLY_GUESSES =
  "The plan names no file outright as one to change, so a change to another file is reported and never blocked. Name the files to make it firm.";

type Inference = { terms: Terms; sources: PlanSource[]; warnings: string[]; verification: string[] };

export function inferredReading(listed: Blocks["listed"], prose: Prose, context: PlanContext): Inference {
  const tree = indexTree(context.paths());
  const mentions = findMentions(prose, tree, context.definitions);
  const claims = choose(mentions);
  const stated = decideScope(claims, tree);
  const steps = listed ? numbered(listed.steps) : inferredSteps(prose.steps, claims, stated, tree);
  const promised = new Set(steps.flatMap(({ files }) => files));
  const inProse = [...stated, ...impliedSources(prose.passages, stated, tree)].slice(0, MAX_MENTIONS);
  const sources = listed
    ? withListed(inProse, promised, listed)
    : inProse.map((source) => (promised.has(source.selector) ? { ...source, confidence: "sure" as const } : source));
  const selectorsOf = (wanted: (source: PlanSource) => boolean): string[] =>
    sources.filter(wanted).map(({ selector }) => selector);
  const isOpen = promised.size === 0 && stated.length === 0;
  const mayMean = selectorsOf(({ role }) => role === "may-mean");

  const warnings = [...prose.warnings];
  if (mentions.length >= MAX_MENTIONS) warnings.push(`Only the plan's first ${MAX_MENTIONS} names of files were read.`);
  const allowed = isOpen ? [ANY_FILE] : selectorsOf(({ role }) => role === "change");
  const create = [...allowed, ...selectorsOf(({ role }) => role === "create")];
  if (isOpen || create.length === 0) warnings.push(NAMES_NO_FILES);
  else if (mayMean.includes(ANY_FILE)) warnings.push(ONLY_GUESSES);
  const doubtful = selectorsOf(({ role, confidence }) => role !== "may-mean" && confidence === "doubtful");
  const terms: Terms = {
    title: prose.title,
    kind: "inferred",
    contract: { ...everyRight(allowed), create, protected: [], ...findCommands(prose.passages) },
    steps,
    leaveAlone: selectorsOf(({ role }) => role === "leave-alone"),
    ...(doubtful.length > 0 && { doubtful }),
    ...(mayMean.length > 0 && { mayMean }),
  };
  return { terms, sources, warnings, verification: findChecks(prose.passages) };
}

function inferredSteps(blocks: readonly Block[], claims: Claim[], stated: PlanSource[], tree: Tree): Step[] {
  const planned = new Map(stated.flatMap((source) => (source.role === "change" ? [[source.selector, source]] : [])));
  const isPlanned = (selector: string): boolean => planned.get(selector)?.confidence === "sure";
  const standing = { mayChange: (selector: string) => planned.has(selector), isPlanned };
  return blocks.length > 0 ? stepsWithFiles(blocks, claims, standing, tree) : stepPerFile(claims, standing);
}

/** The files in a steps block are a person's word, which overrules the reading of the prose. */
function withListed(sources: readonly PlanSource[], files: ReadonlySet<string>, { file, line }: Place): PlanSource[] {
  return [
    ...sources.filter(({ selector }) => !files.has(selector) && (selector !== ANY_FILE || files.size === 0)),
    ...[...files].map((selector): PlanSource => ({ selector, file, line, role: "change", confidence: "sure" })),
  ];
}
