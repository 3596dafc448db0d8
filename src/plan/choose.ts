import { minorKind } from "../contract/minor.js";
import { append } from "../system/lists.js";
import { baseName, parentOf, parentsOf } from "../system/segments.js";
import { isInWork } from "./intent.js";
import type { Mention } from "./mentions.js";
import { isSelector, type Target } from "./resolve.js";

/** A mention tied to one selector. It is `isCertain` when the name could not have meant anything else. */
export type Claim = Mention & Grounds & { selector: string };

/** `isNearest` when namesakes were passed over only for lying further from the plan's other files. */
type Grounds = { isCertain: boolean; isNearest?: boolean };
type Choice = Grounds & { selectors: readonly string[] };

// Beyond this many namesakes, a name says nothing about which is meant.
const MAX_CHOICES = 8;
const MAX_PASSING_CHOICES = 3;
// Bounds the work for each mention.
const MAX_COMPARED = 200;

/** Settles what each short name stands for, from the paths that the plan spells out elsewhere. */
export function choose(mentions: readonly Mention[]): Claim[] {
  const spelled = new Map<string, Mention[]>();
  const busy = new Set<string>();
  const newFolders = new Map<string, string[]>();
  for (const mention of mentions) {
    const { selectors, partial, kind, isNew } = mention.target;
    const [selector] = selectors;
    if (selector === undefined || selectors.length > 1 || kind === "guess" || selector.startsWith("**/")) continue;
    if (partial === undefined || (isNew && partial.includes("/"))) append(spelled, baseName(selector), mention);
    if (isNew && partial === undefined) append(newFolders, baseName(parentOf(selector)), parentOf(selector));
    if (mention.intent !== "cited") for (const folder of parentsOf(selector)) busy.add(folder);
  }

  const byNeighbours = oncePerTarget((target) => inNewFolder(target, newFolders) ?? nearest(target, busy));
  const byRoot = oncePerTarget((target) => atRootOrInWork(target, busy));

  let lastFolder: Mention | undefined;
  return mentions.flatMap((mention, index) => {
    const choice =
      inFolder(mention, lastFolder) ??
      beside(mention, mentions[index - 1]) ??
      bySpelling(mention, spelled) ??
      (isInWork(mention.intent) && !mention.isAtRoot ? byRoot(mention.target) : undefined) ??
      byNeighbours(mention.target);
    if (mention.target.kind === "folder" && mention.target.selectors.length === 1) lastFolder = mention;
    // A name in passing that fits many files is no reason to open them all.
    if (choice.selectors.length > MAX_PASSING_CHOICES && mention.intent === "possible") return [];
    const { selectors, ...grounds } = choice;
    return selectors.filter(isSelector).map((selector) => ({ ...mention, ...grounds, selector }));
  });
}

/** A plan may repeat a name that has thousands of namesakes. */
function oncePerTarget<T>(settle: (target: Target) => T): (target: Target) => T {
  const settled = new Map<Target, { choice: T }>();
  return (target) => {
    const known = settled.get(target) ?? { choice: settle(target) };
    settled.set(target, known);
    return known.choice;
  };
}

/** A name below a heading or list item that names a folder, or on the same line, lies in that folder. */
function inFolder({ target, passage, creates }: Mention, folder: Mention | undefined): Choice | undefined {
  const prefix = folder?.target.selectors[0]?.slice(0, -2);
  const holder = folder?.passage.block;
  if (!prefix || !holder || target.kind !== "file" || target.partial === undefined) return undefined;
  if (holder !== passage.block && !holder.children.slice(0, 100).includes(passage.block)) return undefined;
  const inside = target.selectors.filter((selector) => selector.startsWith(prefix));
  if (inside.length === 1) return { selectors: inside, isCertain: true };
  const isNewHere = !target.isNew && inside.length === 0 && (creates || folder.target.isNew) && !folder.takesFolder;
  return isNewHere && target.selectors.length > 1
    ? { selectors: [prefix + target.partial], isCertain: false }
    : undefined;
}

/** In "web/app/page.tsx and page.css", the second lies beside the first if the project has one there. */
function beside({ target, passage, isAtRoot }: Mention, previous: Mention | undefined): Choice | undefined {
  const { partial, selectors, kind } = target;
  if (previous?.passage !== passage || previous.target.partial !== undefined || isAtRoot) return undefined;
  if (partial === undefined || kind !== "file") return undefined;
  if (selectors.length > MAX_COMPARED || selectors.includes(partial)) return undefined;
  const sibling = `${parentOf(previous.target.selectors[0] ?? "")}/${partial}`;
  const isOther = sibling !== previous.target.selectors[0];
  return isOther && selectors.includes(sibling)
    ? { selectors: [sibling], isCertain: true, isNearest: true }
    : undefined;
}

/** "format/date.ts" lies in the "src/lib/format/" that the plan creates. */
function inNewFolder({ partial, isNew, kind }: Target, folders: ReadonlyMap<string, string[]>): Choice | undefined {
  if (partial === undefined || !isNew || kind !== "file") return undefined;
  const short = parentOf(partial);
  const [home, ...others] = new Set(folders.get(baseName(short))?.filter((folder) => folder.endsWith(`/${short}`)));
  return home && others.length === 0 ? { selectors: [`${home}/${baseName(partial)}`], isCertain: true } : undefined;
}

function bySpelling(mention: Mention, spelled: ReadonlyMap<string, Mention[]>): Choice | undefined {
  const { partial, selectors, kind } = mention.target;
  if (partial === undefined || kind !== "file") return undefined;
  const fuller = (spelled.get(baseName(partial)) ?? [])
    .slice(0, MAX_COMPARED)
    .filter(({ target }) => target.selectors[0]?.endsWith(`/${partial}`));
  const sameStep = fuller.filter(({ passage }) => passage.step && passage.step === mention.passage.step);
  const paths = [...new Set((sameStep.length > 0 ? sameStep : fuller).flatMap(({ target }) => target.selectors))];
  if (paths.length === 0) return undefined;
  // "README.md" is the whole path of the one at the root, whichever others the plan names.
  if (selectors.includes(partial) && !mention.target.isNew) {
    return sameStep.length > 0 && mention.intent !== "promised" ? { selectors: paths, isCertain: false } : undefined;
  }
  const isOnlyCited = fuller.every(({ intent }) => intent === "cited" || intent === "forbidden");
  if (isOnlyCited && mention.intent === "promised") return undefined;
  return { selectors: paths, isCertain: paths.length === 1 };
}

/** A bare "package.json" is the root's, or that of a package in which the plan works. */
function atRootOrInWork({ selectors, partial, isNew }: Target, busy: ReadonlySet<string>): Choice | undefined {
  if (isNew || partial === undefined || !selectors.includes(partial)) return undefined;
  // A package's README may change whether the plan means it or not.
  if (minorKind(partial) !== undefined) return undefined;
  const inWork = selectors.filter((selector) => busy.has(parentOf(selector))).slice(0, MAX_CHOICES);
  return inWork.length > 0 ? { selectors: [partial, ...inWork], isCertain: false } : undefined;
}

function nearest({ selectors, partial, isNew, kind }: Target, busy: ReadonlySet<string>): Choice {
  if (selectors.length === 1) return { selectors, isCertain: kind !== "guess" };
  // A new path, or an old one behind the repository's name: nothing here can tell.
  if (isNew && partial === undefined && kind === "file") return { selectors, isCertain: false };
  if (partial !== undefined && !isNew && selectors.includes(partial)) return { selectors: [partial], isCertain: true };
  let best: string[] = [];
  let bestDepth = 0;
  for (const selector of selectors) {
    let shared = parentOf(selector);
    while (shared !== "" && !busy.has(shared)) shared = parentOf(shared);
    const depth = shared === "" ? 0 : shared.split("/").length + (shared === parentOf(selector) ? 0.5 : 0);
    if (depth > bestDepth) best = [];
    if (depth >= bestDepth) best.push(selector);
    bestDepth = Math.max(depth, bestDepth);
  }
  // A new path may be meant from the root, whatever else it fits.
  if (isNew && partial !== undefined) {
    const others = best.filter((selector) => bestDepth > 0 && selector !== partial).slice(0, MAX_CHOICES);
    return { selectors: [partial, ...others], isCertain: others.length === 0 };
  }
  if (best.length <= MAX_CHOICES) {
    const isNearest = best.length < selectors.length;
    return { selectors: best, isCertain: best.length === 1 && kind !== "guess", isNearest };
  }
  return { selectors: partial === undefined || kind !== "file" ? [] : [`**/${partial}`], isCertain: false };
}
