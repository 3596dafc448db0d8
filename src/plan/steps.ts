/** Which blocks of a plan are its steps. */
import { groupBy } from "../system/lists.js";
import { CHANGES } from "./cues.js";
import { type Block, descendants, titleAmong } from "./outline.js";
import { plainText } from "./plain-text.js";
import { EXTENSIONS } from "./resolve.js";
import { enter, isWork, labelOf, type Section, sectionOf } from "./sections.js";
import { stepNumber, stepWord } from "./step-labels.js";
import type { Tool } from "./tools.js";

/** The blocks directly below one heading or lead-in. `section` is undefined where nothing has announced one. */
type Siblings = { parent?: Block; blocks: readonly Block[]; section?: Section; isAnnounced?: boolean };
export type StepList = { steps: Block[]; isClear: boolean };
type Candidate = { steps: Block[]; score: number };

// A list that wins by less might as well have been the other one.
const CLEAR_LEAD = 5;
const CHOICE = /^(option|alternative|variant|approach|plan) ?\w\b|^(案|方案|вариант)/i;
const COUNTED = /^[^\p{L}`]*(?:ID: )?(\p{L}{1,12})[ -]?(\d{1,2})(?![\w.]\w)/u;
// In English an order opens with its verb.
const AFTER_VERB = /(?<=^\W*[a-z]+)[ .].*/s;
// Below "Changes", these are parts of the program rather than parts of the plan.
const ALSO_CODE = /^(validation|status|context|links|resources|sources|summary|commands|tests)\b/i;
const FILE_NAME = new RegExp(`[\\w\\])]\\.(${[...EXTENSIONS].join("|")})\\b|\\w/[\\w-]+/`);

/**
 * A plan often lists its work twice, so the likeliest list is taken and never a sum. Only the order of the scores
 * matters: labelled headings, numbered headings, a list announced as steps, a list under "Approach", any other list.
 * Naming files lifts a list by about one place, and having one entry drops it by several.
 */
export function findSteps(roots: readonly Block[], form: Tool["steps"]): StepList {
  const keyOf = (step: Block): unknown => (form?.mark === "text" ? form.opens.exec(plainText(step.text))?.[0] : step);
  const stock = groupBy(form ? stockSteps(roots, form) : [], keyOf).map(([first]) => first);
  if (stock.length > 0) return { steps: stock, isClear: true };
  const all = siblingGroups({ blocks: roots });
  const groups = all.filter(({ section }) => mayBeWork(section));
  const hasFiles = roots.some(namesFile);
  const [best, ...others] = [
    ...labelled(all),
    ...numberedRuns(all),
    ...groups.flatMap(countedHeadings),
    ...groups.filter((group) => !hasFiles || !isAside(group)).flatMap(lists),
    ...listsUnderTopics(groups),
    ...groups.flatMap(topics),
    ...fileHeadings(groups),
  ]
    .map(({ steps, score }) => ({ steps, score: score + 10 * shareNamingFiles(steps) - (steps[1] ? 0 : 45) }))
    .filter(({ steps, score }) => steps.length > 0 && score > 0)
    // The sort is stable, so of two equal lists the earlier and outer one wins.
    .sort((one, other) => other.score - one.score);
  if (!best) return { steps: [], isClear: false };
  const taken = new Set(best.steps);
  const rivals = others.filter(({ score }) => best.score - score < CLEAR_LEAD);
  return { steps: best.steps, isClear: rivals.every(({ steps }) => steps.some((step) => taken.has(step))) };
}

function stockSteps(blocks: readonly Block[], form: NonNullable<Tool["steps"]>): Block[] {
  return blocks.flatMap((block) => {
    if (block[form.mark] && form.opens.test(plainText(block.text))) return block;
    // A step's heading may lie below a stock one only because it is smaller.
    return form.mark === "depth" || mayBeWork(block.section) ? stockSteps(block.children, form) : [];
  });
}

/** A group, then every group below it. */
function siblingGroups(group: Siblings): Siblings[] {
  const title = titleAmong(group.blocks);
  const inner = group.blocks.flatMap((block) => {
    if (block.children.length === 0 || block.kind === "item") return [];
    const label = block === title ? undefined : block.depth ? block.text : labelOf(block.text);
    const own = label ? roleOf(label, block.section) : undefined;
    const section = own ? enter(group.section ?? "work", own) : group.section;
    const isAnnounced = own !== undefined || (!block.depth && group.isAnnounced);
    return siblingGroups({ parent: block, blocks: block.children, section, isAnnounced });
  });
  return [group, ...inner];
}

function roleOf(label: string, stock: Section | undefined): Section | undefined {
  // What is listed under these tells why, or how the program will behave. Its files may change all the same.
  if (/^\W*(\w+ )?(flow|decisions|requirements|behaviou?r|scenarios|constraints)\b(?! \w)/i.test(label))
    return "reference";
  return /^\W*(next|deployment|post-\w+) steps/i.test(label) ? undefined : (stock ?? sectionOf(label));
}

const mayBeWork = (section: Section | undefined): boolean => section === undefined || isWork(section);
const holdsName = ({ kind, text }: Block): boolean => kind !== "code" && FILE_NAME.test(text);
const namesFile = (step: Block): boolean => descendants([step]).some(holdsName);
const shareNamingFiles = (steps: readonly Block[]): number => steps.filter(namesFile).length / steps.length;
const ordersFile = (block: Block): boolean => holdsName(block) && CHANGES.test(block.text.toLowerCase());
const byLine = (one: Block, other: Block): number => one.line - other.line;

export const isOrder = ({ text }: Block): boolean => CHANGES.test(text.toLowerCase().replace(AFTER_VERB, ""));

/** "Step 1", "Task 2", "U3": as headings, bold paragraphs or list items, wherever in the plan they stand. */
function labelled(groups: readonly Siblings[]): Candidate[] {
  // A step's heading may lie below one such as "Constraints" only because it is smaller.
  const placed = groups.flatMap(({ blocks, section }) => {
    const headings = blocks.filter(({ depth, text }) => depth && stepWord(plainText(text)));
    // A check has numbered steps of its own, but no tasks with boxes.
    const isFirst = ({ text, children }: Block): boolean =>
      section === "checks" ? /^Task 1\b/.test(text) && children.some(({ box }) => box) : /^(Task|Step) 1\b/.test(text);
    const isWorkBelow = headings.some(isFirst) || (section === "background" && descendants(headings).some(ordersFile));
    return mayBeWork(section) ? blocks : isWorkBelow ? headings : [];
  });
  // "Step 2 can wait" only speaks of a step.
  const wordOf = ({ text, depth }: Block): string | undefined =>
    !depth && /^[A-Z][a-z]+ \d+ [a-z]/.test(text) ? undefined : stepWord(plainText(text));
  const runs = groupBy(placed.filter(wordOf).sort(byLine), (block) => `${wordOf(block)} ${block.kind} ${block.depth}`);
  return runs.map((all) => {
    const [{ depth, kind }, word = ""] = [all[0], wordOf(all[0])];
    // A timeline goes through the same phases again, and names no file.
    const again = word === "phase" ? all.findLastIndex(({ text }) => /^\W*phase 1\b(?!\.\d)/i.test(text)) : 0;
    const steps = again > 1 && !all.slice(again).some(namesFile) ? all.slice(0, again) : all;
    // Parts and chunks only cut up a long list. Problems stand in for steps only where nothing else lists the work.
    if (/^(part|chunk|issue|problem|bug)$/.test(word)) return { steps, score: /^(part|chunk)/.test(word) ? 75 : 28 };
    if (depth === undefined) return { steps, score: kind === "item" || kind === "text" ? 55 : 30 };
    // A lone "Phase 2" is more often the plan's title, or a wrapper round its steps.
    return { steps, score: steps.length > 1 ? 150 - 11 * depth : depth === 1 ? 0 : 90 };
  });
}

/** Numbered headings, and lists whose numbers go on below the next topic, even one such as "Testing". */
function numberedRuns(groups: readonly Siblings[]): Candidate[] {
  const runs: (Candidate & { next: number })[] = [];
  const numberOf = ({ number, depth, box, text }: Block): number | undefined =>
    number ?? (depth || box ? stepNumber(plainText(text)) : undefined);
  for (const { parent, blocks, section, isAnnounced } of groups) {
    const numbered = blocks.filter((block) => numberOf(block) !== undefined);
    for (const steps of groupBy(numbered, ({ depth }) => !depth)) {
      const [{ depth }, first = 0, last = 0] = [steps[0], numberOf(steps[0]), numberOf(steps.at(-1) ?? steps[0])];
      if (mayBeWork(section) ? depth && !isAnnounced && areChapters(steps) : depth || section !== "checks") continue;
      const run = runs.findLast((each) => each.steps[0]?.depth === depth);
      // "Step by Step Tasks" spells out what the phases before it sum up.
      const base = /^step.by.step tasks/i.test(parent?.text ?? "") ? 140 : 82;
      const score = depth ? base - 4 * Math.min(depth, 4) : 64;
      if (run?.next === first) Object.assign(run, { score, next: last + 1 }).steps.push(...steps);
      // On its own, a list is weighed by what announces it.
      else if (first < 3) runs.push({ steps, score: depth ? score : -Infinity, next: last + 1 });
    }
  }
  return runs;
}

/** A report numbers "1. Background" and "2. Risks", or keeps all its work in a later chapter such as "3. Fix". */
function areChapters(headings: readonly Block[]): boolean {
  const roles = headings.map(({ text }) => sectionOf(text.replace(/(?<=\p{L}) ?[(（].*/u, "")));
  const [busy = 0, ...more] = headings.flatMap((each, at) => (descendants(each.children).some(ordersFile) ? at : []));
  const asides = roles.filter((role) => !mayBeWork(role) && role !== "checks");
  const isTold = !headings.slice(0, busy).some(({ children }) => children.some(isOrder));
  return asides.length * 5 >= roles.length || (busy > 0 && more.length === 0 && roles[busy] === "work" && isTold);
}

/** "Day 1", "M2", "Krok 3": any word in any language, when headings side by side count it up and name files. */
function countedHeadings({ blocks }: Siblings): Candidate[] {
  const wordOf = ({ text }: Block): string | undefined => COUNTED.exec(plainText(text))?.[1];
  const counted = blocks.filter(({ depth, text }) => depth && !CHOICE.test(text) && !stepWord(text)).filter(wordOf);
  return groupBy(counted, wordOf)
    .filter((steps) => steps.length > 1 && shareNamingFiles(steps) >= 0.5)
    .map((steps) => ({ steps, score: 72 }));
}

/** What stands under a topic such as "Screens", and neither names a file nor orders a change. */
function isAside({ parent, blocks, section, isAnnounced }: Siblings): boolean {
  if (!parent || parent.depth === 1 || parent.kind === "table") return false;
  if (isAnnounced && (parent.depth || section === "steps")) return false;
  return !blocks.some((block) => block.kind === "item" && (namesFile(block) || isOrder(block)));
}

function lists({ parent, blocks, section, isAnnounced }: Siblings): Candidate[] {
  // The item "2.1" is listed beside "2." as often as below it.
  const hasTasks = blocks.some(({ text }) => /^\**\d+\.(?!\d)/.test(text));
  const items = blocks.filter((block) => block.kind === "item" && !(hasTasks && /^\**\d+\.\d/.test(block.text)));
  const kind = isAnnounced ? section : undefined;
  const base = kind === "steps" ? 62 : kind === "work" ? 52 : 38;
  const isTaskTable =
    parent?.kind === "table" && (kind === "steps" || /^((#|no\.?|id)\t)?(step|task)s?\t/i.test(parent.text));
  return [
    { steps: items.filter(({ number }) => number !== undefined), score: base },
    { steps: items.filter(({ box }) => box), score: base - 2 },
    { steps: kind === "steps" || (kind === "work" && items.some(namesFile)) ? items : [], score: base - 22 },
    { steps: isTaskTable ? [...blocks] : [], score: kind === "steps" ? 45 : 33 },
  ];
}

/** Below topics such as "Backend" and "Frontend", numbered lists are parts of one. */
function listsUnderTopics(groups: readonly Siblings[]): Candidate[] {
  const parts = groups.flatMap(({ parent, blocks, isAnnounced }) => {
    const isTopic = !isAnnounced && (parent?.depth ?? 0) > 1 && !CHOICE.test(plainText(parent?.text ?? ""));
    const items = blocks.filter(({ number }) => number !== undefined);
    return isTopic && items.length > 0 && (items.some(namesFile) || items.some(isOrder)) ? [items] : [];
  });
  return parts.length > 1 ? [{ steps: parts.flat(), score: 46 }] : [];
}

/** Headings without numbers, or bold labels: one for each file or concern, below "Changes" or the like. */
function topics({ blocks, section, isAnnounced }: Siblings): Candidate[] {
  if (!isAnnounced) return [];
  const isTopic = (block: Block, role = sectionOf(block.text)): boolean =>
    (mayBeWork(role) && role !== "files") || (ALSO_CODE.test(block.text) && namesFile(block));
  const isLabel = ({ kind, text, children }: Block): boolean =>
    kind === "text" && text.startsWith("**") && (children.length > 0 || FILE_NAME.test(text.split("**")[1] ?? ""));
  return [
    { steps: blocks.filter((block) => block.depth && isTopic(block)), score: section === "steps" ? 60 : 44 },
    { steps: blocks.filter((block) => isLabel(block) && !sectionOf(block.text)), score: 38 },
  ];
}

/** Headings that each name a file or open with one, under whichever topics, and those beside them that list files. */
function fileHeadings(groups: readonly Siblings[]): Candidate[] {
  const blocks = groups.flatMap((group) => (group.isAnnounced ? [] : group.blocks)).sort(byLine);
  const named = blocks.filter(({ depth = 1, text }) => depth > 1 && mayBeWork(sectionOf(text))).filter(namesFile);
  const isAboutFile = ({ text, children: [first] }: Block): boolean =>
    FILE_NAME.test(text) || (first?.kind === "text" && /^\W*files?\W*[:：]/i.test(first.text));
  const listsFiles = ({ text, children }: Block): boolean =>
    !sectionOf(text) && children.some((child) => child.kind === "item" && FILE_NAME.test(child.text.slice(0, 60)));
  return groupBy(named, ({ depth }) => depth)
    .filter((headings) => headings.filter(isAboutFile).length > 1)
    .map((headings) => ({ steps: headings.filter((block) => isAboutFile(block) || listsFiles(block)), score: 30 }));
}
