import { append } from "../system/lists.js";
import { CHANGES } from "./cues.js";
import { type Block, descendants } from "./outline.js";
import { plainText } from "./plain-text.js";
import { EXTENSIONS } from "./resolve.js";
import { enter, isWork, labelOf, type Section, sectionOf } from "./sections.js";
import { stepNumber, stepWord, withoutStepLabel } from "./step-labels.js";

/** The blocks directly below one heading or lead-in. `section` is undefined where nothing has announced one. */
type Siblings = { parent?: Block; blocks: readonly Block[]; section?: Section; isAnnounced: boolean };
type Candidate = { steps: Block[]; score: number };

// A list that wins by less might as well have been the other one.
const CLEAR_LEAD = 5;
// Below "Changes", these are parts of the program rather than parts of the plan.
const ALSO_CODE = /^(validation|status|context|links|resources|sources|summary|commands|tests)\b/i;
const CHOICE = /^(option|alternative|variant|approach|plan) ?\w\b|^(案|方案|вариант)/i;
// What is listed under these tells how the program will behave, or why. Its files may change all the same.
const NARRATIVE =
  /^\W*(\d+\W+)?(how it (works|will work)|(\w+ )?(flow|decisions|requirements|behaviou?r|scenarios|principles|constraints)|desired end state)\W*$/i;
const AFTERWARDS = /^\W*(next|deployment|post-\w+) steps/i;
const COUNTED = /^[^\p{L}`]*(\p{L}{1,12})[ -]?(\d{1,2})(?![\w.]\w)/u;
const NOT_A_STEP = /^(scenario|case|test|decision|question|risk|example|finding|requirement|story|ac|n?fr|tc|[dqrv])$/;
const FILE_NAME = new RegExp(`[\\w\\])]\\.(${[...EXTENSIONS].join("|")})\\b|\\w/[\\w-]+/`);

/**
 * The plan's top-level steps. A plan often lists its work twice, so the likeliest list is taken and never a sum.
 * Only the order of the scores matters: labelled headings, numbered headings, a list announced as steps, a list under
 * "Approach", any other list. Naming files lifts a list by about one place, and having one entry drops it by several.
 */
export function findSteps(roots: readonly Block[]): { steps: Block[]; isClear: boolean } {
  const groups = siblingGroups({ blocks: roots, isAnnounced: false }).filter(({ section }) => mayBeWork(section));
  const listsFiles = groups.some(({ section }) => section === "files");
  const candidates = [
    ...labelled(groups),
    ...numberedHeadings(groups),
    ...groups.flatMap(countedHeadings),
    ...groups.filter((group) => !listsFiles || !isAside(group)).flatMap(lists),
    ...checklistAcrossSections(groups),
    ...listsUnderTopics(groups),
    ...groups.flatMap(plainHeadings),
    ...fileHeadings(groups),
    ...groups.flatMap(boldLabels),
  ].filter(({ steps }) => steps.length > 0);
  const rank = ({ steps, score }: Candidate): number =>
    score + (10 * steps.filter(namesFile).length) / steps.length - (steps.length === 1 ? 45 : 0);
  const ranked = candidates.map((candidate) => ({ ...candidate, score: rank(candidate) }));
  // The sort is stable, so of two equal lists the earlier and outer one wins.
  const [best, ...others] = ranked.sort((one, other) => other.score - one.score).filter(({ score }) => score > 0);
  if (!best) return { steps: [], isClear: false };
  const taken = new Set(best.steps);
  const isRival = ({ steps, score }: Candidate): boolean =>
    best.score - score < CLEAR_LEAD && !steps.some((step) => taken.has(step));
  return { steps: best.steps, isClear: !others.some(isRival) };
}

export function stepTitle(step: Block): string {
  // A line that is all bold is the title, and the lines below it are details.
  const headline = /^\*\*[^*\n]+\*\*(?= *\n)/.exec(step.text)?.[0];
  const isTitled = headline !== undefined && /\p{L}/u.test(withoutStepLabel(plainText(headline)));
  const text = plainText((isTitled ? headline : step.text).replaceAll("\t", " — "));
  return withoutStepLabel(text).replace(/[:：]$/, "") || text;
}

/** The heading that holds the whole plan is its title, whatever words it uses. */
export function titleAmong(siblings: readonly Block[]): Block | undefined {
  const topHeadings = siblings.filter(({ depth }) => depth === 1);
  return topHeadings.length === 1 ? topHeadings[0] : undefined;
}

/** A group, then every group below it. */
function siblingGroups(group: Siblings): Siblings[] {
  const title = titleAmong(group.blocks);
  const inner = group.blocks.flatMap((block) => {
    if (block.children.length === 0 || block.kind === "item") return [];
    const label = block.kind === "heading" ? block.text : block.kind === "text" ? labelOf(block.text) : undefined;
    const own = label === undefined || block === title || stepWord(plainText(label)) ? undefined : roleOf(label);
    const section = own ? enter(group.section ?? "work", own) : group.section;
    const isAnnounced = own !== undefined || (block.kind !== "heading" && group.isAnnounced);
    return siblingGroups({ parent: block, blocks: block.children, section, isAnnounced });
  });
  return [group, ...inner];
}

const mayBeWork = (section: Section | undefined): boolean => section === undefined || isWork(section);

function roleOf(label: string): Section | undefined {
  if (NARRATIVE.test(label)) return "background";
  return AFTERWARDS.test(label) ? undefined : sectionOf(label);
}

function namesFile(step: Block): boolean {
  return descendants([step]).some((block) => block.kind !== "code" && FILE_NAME.test(block.text));
}

function inLineOrder(groups: readonly Siblings[]): Block[] {
  return groups.flatMap(({ blocks }) => blocks).sort((one, other) => one.line - other.line);
}

/** "Step 1", "Task 2", "T003": as headings, bold paragraphs or list items, wherever in the plan they stand. */
function labelled(groups: readonly Siblings[]): Candidate[] {
  const runs = new Map<string, Block[]>();
  for (const block of inLineOrder(groups)) {
    const word = block.kind === "code" || block.kind === "table" ? undefined : stepWord(plainText(block.text));
    if (word) append(runs, `${word} ${block.kind} ${block.depth ?? ""}`, block);
  }
  return [...runs].map(([key, steps]) => {
    const { depth, kind } = steps[0] ?? {};
    // In plans from spec-kit, phases only sort the tasks, and parts and chunks only cut up a long list.
    if (key.startsWith("t item")) return { steps, score: 160 };
    if (/^(part|chunk) /.test(key)) return { steps, score: 75 };
    // Problems stand in for steps only where nothing else lists the work.
    if (/^(issue|problem|bug) /.test(key)) return { steps, score: depth === undefined ? 0 : 28 };
    if (depth === undefined) return { steps, score: kind === "row" ? 30 : 66 };
    if (steps.length > 1) return { steps, score: 150 - 11 * depth };
    // A lone "Phase 2" is more often the plan's title, or a wrapper round its steps.
    return { steps, score: depth === 1 ? 0 : 100 };
  });
}

function numberedHeadings(groups: readonly Siblings[]): Candidate[] {
  const runs: { steps: Block[]; isTopic: boolean }[] = [];
  const numberOf = (block: Block | undefined): number | undefined => block && stepNumber(plainText(block.text));
  for (const { blocks, isAnnounced } of groups) {
    const numbered = blocks.filter((block) => block.kind === "heading" && numberOf(block) !== undefined);
    const [first] = numbered;
    // A document that numbers "1. Background" and "2. Risks" is counting its chapters.
    const chapters = numbered
      .map(({ text }) => sectionOf(text.replace(/(?<=\p{L}) ?[(（].*/u, "")))
      .filter((role) => !mayBeWork(role) && role !== "checks");
    if (!first || (!isAnnounced && chapters.length * 5 >= numbered.length)) continue;
    const previous = runs.findLast(({ steps }) => steps[0]?.depth === first.depth);
    // Below topics such as "Backend" and "Frontend", the numbers may start again within one list.
    const runsOn = numberOf(first) === (numberOf(previous?.steps.at(-1)) ?? 0) + 1;
    if (previous && (runsOn || (previous.isTopic && !isAnnounced))) previous.steps.push(...numbered);
    else runs.push({ steps: numbered, isTopic: !isAnnounced });
  }
  return runs.map(({ steps }) => ({ steps, score: 82 - 4 * (steps[0]?.depth ?? 6) }));
}

/** "Day 1", "M2", "Krok 3": any word in any language, when headings side by side count it up and name files. */
function countedHeadings({ blocks }: Siblings): Candidate[] {
  const runs = new Map<string, Block[]>();
  const numbers = new Map<string, number>();
  for (const block of blocks) {
    const title = block.kind === "heading" ? plainText(block.text).toLowerCase() : "";
    const [, word, number] = COUNTED.exec(title) ?? [];
    if (word === undefined || stepWord(title) || CHOICE.test(title) || NOT_A_STEP.test(word)) continue;
    if (Number(number) === (numbers.get(word) ?? Math.min(Number(number) - 1, 0)) + 1) {
      append(runs, word, block);
      numbers.set(word, Number(number));
    }
  }
  return [...runs.values()]
    .filter((steps) => steps.length > 1 && 2 * steps.filter(namesFile).length >= steps.length)
    .map((steps) => ({ steps, score: 72 }));
}

/** What stands under a topic such as "Screens", and neither names a file nor orders a change. */
function isAside({ parent, blocks, isAnnounced }: Siblings): boolean {
  if (isAnnounced || parent === undefined || parent.depth === 1) return false;
  return !blocks.some((block) => block.kind === "item" && (namesFile(block) || CHANGES.test(block.text.toLowerCase())));
}

function lists({ parent, blocks, section, isAnnounced }: Siblings): Candidate[] {
  const items = blocks.filter((block) => block.kind === "item");
  const ordered = items.filter((item) => item.number !== undefined || (item.checkbox && stepNumber(item.text)));
  const boxes = items.filter((item) => item.checkbox);
  const kind = isAnnounced ? section : undefined;
  const base = kind === "steps" ? 62 : kind === "work" ? 52 : kind === "files" ? 42 : 36;
  const isTaskTable = parent?.kind === "table" && /^((#|no\.?|id)\t)?(step|task)s?\t/i.test(parent.text);
  const isWorkList = kind === "steps" || (kind === "work" && items.some(namesFile));
  const rows = kind === "steps" || isTaskTable ? blocks.filter((block) => block.kind === "row") : [];
  return [
    { steps: ordered, score: base + (kind === "steps" && ordered.length === 1 ? 5 : 0) },
    { steps: boxes, score: base - 2 },
    { steps: isWorkList ? items : [], score: base - 22 },
    { steps: rows, score: kind === "steps" ? 45 : 33 },
  ];
}

/** One list that headings cut into parts, with its numbers running on. */
function checklistAcrossSections(groups: readonly Siblings[]): Candidate[] {
  const runs: Block[][][] = [];
  const numberOf = (block: Block | undefined): number | undefined =>
    block?.number ?? (block?.checkbox ? stepNumber(block.text) : undefined);
  for (const group of groups) {
    const items = inLineOrder([group]).filter((block) => numberOf(block) !== undefined);
    if (items.length === 0) continue;
    const parts = runs.at(-1);
    if (parts && numberOf(items[0]) === (numberOf(parts.at(-1)?.at(-1)) ?? 0) + 1) parts.push(items);
    else runs.push([items]);
  }
  return runs.filter((parts) => parts.length > 1).map((parts) => ({ steps: parts.flat(), score: 63 }));
}

/** Below topics such as "Backend" and "Frontend", lists that each start again at 1 are parts of one. */
function listsUnderTopics(groups: readonly Siblings[]): Candidate[] {
  const parts = groups.flatMap(({ parent, blocks, section, isAnnounced }) => {
    const isTopic = parent?.kind === "heading" && parent.depth !== 1 && !CHOICE.test(plainText(parent.text));
    const items = blocks.filter(({ number }) => number !== undefined);
    return isTopic && !isAnnounced && section === undefined && items.some(namesFile) ? [items] : [];
  });
  return parts.length > 1 ? [{ steps: parts.flat(), score: 46 }] : [];
}

/** "**Database**" with its bullets, then "**API**" with its own, below "Changes" or the like. */
function boldLabels({ blocks, section, isAnnounced }: Siblings): Candidate[] {
  if (!isAnnounced || (section !== "work" && section !== "steps")) return [];
  const isTopic = ({ kind, text, children }: Block): boolean =>
    kind === "text" &&
    text.startsWith("**") &&
    (children.length > 0 || FILE_NAME.test(text.split("**")[1] ?? "")) &&
    sectionOf(text) === undefined;
  return [{ steps: blocks.filter(isTopic), score: 38 }];
}

/** Headings without numbers: one for each file or concern, below "Changes" or the like. */
function plainHeadings({ blocks, section, isAnnounced }: Siblings): Candidate[] {
  if (!isAnnounced) return [];
  const isStep = (block: Block): boolean =>
    mayBeWork(sectionOf(block.text)) || (ALSO_CODE.test(block.text) && namesFile(block));
  const steps = blocks.filter((block) => block.kind === "heading" && isStep(block));
  return [{ steps, score: section === "steps" ? 60 : 44 }];
}

/** Headings that each name a file or open with one, under whichever topics, and those like them that name files below. */
function fileHeadings(groups: readonly Siblings[]): Candidate[] {
  const byDepth = new Map<number, Block[]>();
  for (const block of inLineOrder(groups.filter(({ isAnnounced }) => !isAnnounced))) {
    const { depth = 1, text } = block;
    if (depth > 1 && namesFile(block) && mayBeWork(sectionOf(text))) append(byDepth, depth, block);
  }
  const isAboutFile = ({ text, children: [first] }: Block): boolean =>
    FILE_NAME.test(text) || (first?.kind === "text" && /^\W*files?\W*[:：]/i.test(first.text));
  const isTopic = ({ text, children }: Block): boolean =>
    sectionOf(text) === undefined &&
    children.some((child) => child.kind === "item" && FILE_NAME.test(child.text.slice(0, 60)));
  return [...byDepth.values()].map((headings) => {
    const about = headings.filter(isAboutFile);
    const steps = about.length > 1 ? headings.filter((block) => about.includes(block) || isTopic(block)) : about;
    return { steps, score: 30 };
  });
}
