import { minorKind } from "../contract/minor.js";
import { memoized } from "../system/attempt.js";
import { append } from "../system/lists.js";
import { baseName, parentOf, parentsOf } from "../system/segments.js";
import type { Mention } from "./mentions.js";
import { isSelector, type Target } from "./resolve.js";

/** It `isCertain` when the name can mean nothing else, and `isNearest` when namesakes lost only by lying further off. */
type Grounds = { isCertain: boolean; isNearest?: boolean };
type Choice = Grounds & { selectors: readonly string[] };
/** A mention tied to one selector. */
export type Claim = Mention & Grounds & { selector: string };
export const isFolder = ({ target }: Mention): boolean => target.kind === "folder";

// Beyond this many namesakes, a name says nothing about which is meant.
const MAX_CHOICES = 8;
const MAX_PASSING_CHOICES = 3;
// Bounds the work for each mention.
const MAX_COMPARED = 200;

/** Settles what each short name stands for, from the paths that the plan spells out elsewhere. */
export function choose(mentions: readonly Mention[]): Claim[] {
  const spelled = new Map<string, string[]>();
  const busy = new Set<string>();
  for (const { target, intent } of mentions) {
    const [selector = "", ...others] = target.selectors;
    const isAmbiguous = others.length > 0 && (target.partial || !target.isNew);
    if (isAmbiguous || target.kind === "guess" || selector.startsWith("**/")) continue;
    if (target.partial === undefined) append(spelled, baseName(selector.replace(/\/\*\*$/, "")), selector);
    if (intent !== "cited") for (const folder of parentsOf(selector)) busy.add(folder);
  }
  // A plan may repeat a name that has thousands of namesakes.
  const byPlan = memoized((target: Target) => bySpelling(target, spelled) ?? nearest(target, busy));

  let folder: Mention | undefined;
  return mentions.flatMap((mention, at) => {
    const [{ target, intent, passage }, next] = [mention, mentions[at + 1]];
    // The line below a heading may spell out the heading's short name.
    const below = passage.block.depth && next?.passage.block === passage.block.children[0] ? next?.target : undefined;
    const meant = below && target.selectors.includes(below.selectors.join()) ? below : target;
    const { selectors, ...grounds } = (folder && inFolder(mention, folder)) ?? byPlan(meant);
    if (isFolder(mention) && target.selectors.length === 1) folder = mention;
    // A name in passing that fits many files is no reason to open them all.
    if (selectors.length > MAX_PASSING_CHOICES && intent === "possible") return [];
    return selectors.filter(isSelector).map((selector) => ({ ...mention, ...grounds, selector }));
  });
}

/** A name below a heading or list item that names a folder, or on the same line, lies in that folder. */
function inFolder({ target, passage }: Mention, folder: Mention): Choice | undefined {
  const [prefix = "", holder] = [folder.target.selectors[0]?.slice(0, -2), folder.passage.block];
  const isBelow = holder === passage.block || holder.children.slice(0, 100).includes(passage.block);
  if (!isBelow || target.kind !== "file") return undefined;
  const inside = target.selectors.filter((selector) => selector.startsWith(prefix));
  if (inside.length === 1) return { selectors: inside, isCertain: true };
  // Below a package's heading, "src/index.css" may be the root's or the package's.
  const [path = ""] = target.selectors;
  const isShort = holder.depth && target.partial === undefined && path.split("/")[0] !== prefix.split("/")[0];
  return isShort ? { selectors: [path, prefix + path], isCertain: false } : undefined;
}

/** "date.ts" is the "src/lib/date.ts" of elsewhere in the plan, and a new "format/date.ts" lies in its "src/format/". */
function bySpelling({ partial, selectors, isNew, kind }: Target, spelled: Map<string, string[]>): Choice | undefined {
  // "README.md" is the whole path of the one at the root, whichever others the plan names.
  if (partial === undefined || kind !== "file" || (!isNew && selectors.includes(partial))) return undefined;
  const ending = (end: string): string[] => {
    const namesakes = new Set(spelled.get(baseName(end.replace("/**", "")))?.slice(0, MAX_COMPARED));
    return [...namesakes].filter((path) => path.endsWith(`/${end}`));
  };
  const inFolders = ending(`${parentOf(partial)}/**`).map((folder) => folder.replace("**", baseName(partial)));
  const paths = [ending(partial), isNew ? inFolders : []].find(({ length }) => length > 0 && length <= MAX_CHOICES);
  return paths && { selectors: paths, isCertain: !paths[1] };
}

function nearest({ selectors, partial, isNew, kind }: Target, busy: ReadonlySet<string>): Choice {
  const isFile = kind === "file";
  if (selectors.length === 1 || (isNew && !isFile)) return { selectors, isCertain: !selectors[1] && kind !== "guess" };
  // A name that fits from the root, as "package.json" does, means that file, or one in a folder where the plan works.
  const atRoot = selectors.find((selector) => isFile && selector === (partial ?? selectors[0]));
  const isInWork = (selector: string): boolean => isFile && busy.has(parentOf(selector)) && !minorKind(selector);
  const depths = selectors.map((selector) => parentsOf(selector).filter((folder) => busy.has(folder)).length);
  const deepest = atRoot && !(isNew && partial) ? -1 : depths.reduce((most, depth) => Math.max(most, depth), 0);
  const best = selectors.filter((selector, at) => depths[at] === deepest || selector === atRoot || isInWork(selector));
  if (best.length > MAX_CHOICES) return { selectors: isFile ? [`**/${partial ?? atRoot}`] : [], isCertain: false };
  return { selectors: best, isCertain: !best[1] && kind !== "guess", isNearest: !atRoot && !!selectors[best.length] };
}
