import { minorKind } from "../contract/minor.js";
import { matcher } from "../contract/selector.js";
import { ANY_FILE } from "../contract/terms.js";
import { groupBy } from "../system/lists.js";
import { baseName, parentOf, parentsOf } from "../system/segments.js";
import { type Claim, isFolder } from "./choose.js";
import { INTENTS, isInWork, plansChange, rulesOut } from "./intent.js";
import { isSelector } from "./resolve.js";
import type { Tree } from "./tree.js";

/** One thing that was inferred, and the line that it was inferred from. */
export type PlanSource = {
  selector: string;
  /** The plan's file that holds the line. */
  file: string;
  line: number;
  /** `create` allows only new files. `may-mean` is not allowed, but the plan may have meant it. */
  role: "change" | "create" | "leave-alone" | "may-mean";
  confidence: "sure" | "doubtful";
};

// A folder that is only mentioned in passing opens no more files than this.
const MAX_PASSING_FOLDER = 25;

/** Weighs all that the plan says about each selector, and decides what may change and what must not. */
export function decideScope(claims: readonly Claim[], tree: Tree): PlanSource[] {
  const verdicts = groupBy(claims, ({ selector }) => selector).map((same) =>
    same.reduce((held, claim) => (weight(claim) > weight(held) ? claim : held)),
  );
  const isStated = (claim: Claim): boolean => plansChange(claim.intent) && claim.target.kind !== "guess";
  const hasList = claims.some((claim) => claim.intent === "promised" && claim.passage.section === "files");
  // When the work itself names no source file that exists, the ones in the background are what it is about.
  const namesSource = verdicts.some((claim) => isStated(claim) && !claim.target.isNew && !minorKind(claim.selector));
  const isOpen = ({ intent, target, passage: { step, block }, isMeans, isSubject }: Claim): boolean => {
    if (intent === "background") return (!hasList && !namesSource) || (target.isNew && !target.partial);
    if (intent !== "possible" && intent !== "hinted") return plansChange(intent);
    if (target.isNew || !namesSource) return true;
    if (isMeans) return !!step && !hasList && target.kind !== "guess";
    // A plan that lists its files has left out those that its other paragraphs name in passing.
    return !!step || !hasList || (target.kind !== "guess" && (!!isSubject || block.kind !== "text"));
  };
  // A file's name beats a folder that is left alone, but a likeness does not.
  const spared = verdicts.filter((claim) => claim.intent === "forbidden" && isFolder(claim));
  const isSpared = matcher(spared.map(({ selector }) => selector));
  const open = verdicts.filter(isOpen).filter(({ target, selector }) => target.kind !== "guess" || !isSpared(selector));
  const files = open.filter((claim) => claim.isCertain && !isFolder(claim));
  const addresses = new Set(files.flatMap(({ selector }) => parentsOf(selector)));
  const changes = open.filter((claim) => !isFolder(claim) || opensFolder(claim, addresses, tree));
  const changed = new Set(changes.map(({ selector }) => selector));
  const filled = claims.flatMap((claim) => {
    if (!claim.takes || claim.takes === "whole" || !isInWork(claim.intent)) return [];
    const selector = claim.takes === "new files" ? `${parentOf(claim.selector)}/**` : `**/${baseName(claim.selector)}`;
    return changed.has(selector) || !isSelector(selector) || selector === "**/**" ? [] : { ...claim, selector };
  });
  const passing = verdicts.filter((claim) => claim.intent === "possible" && !isOpen(claim) && !isFolder(claim));
  const inWork = new Set(changes.flatMap(({ selector }) => parentsOf(selector.replace(/\/\*\*$/, ""))));
  const withWildcards = new Set(changes.flatMap(({ selector }) => (selector.includes("*") ? parentsOf(selector) : [])));

  const closed = verdicts.filter((claim) => {
    if (!rulesOut(claim.intent)) return false;
    // A bare name that the project lacks is most likely written at run time.
    if (claim.target.isNew && claim.selector.startsWith("**/")) return false;
    // Closing a folder would also close the wildcards in it, and the tests beside the files that the plan changes.
    const folder = claim.selector.replace(/\/\*\*$/, "");
    return !(claim.intent === "forbidden" ? withWildcards : inWork).has(folder);
  });

  const sources = [
    ...changes.map((claim) => sourceOf(claim, "change", claim.isCertain && claim.intent === "promised")),
    ...groupBy(filled, ({ selector }) => selector).map(([claim]) => sourceOf(claim, "create")),
    ...closed.map((claim) => sourceOf(claim, "leave-alone", claim.isCertain && isRuledOut(claim))),
    ...[...passing, ...otherMeanings(changes, closed, claims)].map((claim) => sourceOf(claim, "may-mean")),
  ];
  return groupBy(sources, ({ file }) => file).flatMap((own) => own.sort((one, other) => one.line - other.line));
}

/** Any file, when the work itself names none outright. Otherwise the namesakes of those chosen by their neighbours. */
function otherMeanings(changes: readonly Claim[], closed: readonly Claim[], claims: readonly Claim[]): Claim[] {
  const cited = claims.find(({ target, intent }) => target.kind === "file" && !target.isNew && !isInWork(intent));
  const first = changes[0] ?? closed[0] ?? cited;
  if (changes.every(({ target, intent }) => target.kind === "guess" || intent === "background"))
    return first ? [{ ...first, selector: ANY_FILE }] : [];
  const chosen = changes.filter(({ isNearest, target }) => isNearest && target.kind === "file" && target.partial);
  return groupBy(chosen, ({ target }) => target.partial)
    .map(([claim]) => ({ ...claim, selector: `**/${claim.target.partial}` }))
    .filter(({ selector }) => isSelector(selector));
}

// Neither a name in passing nor one that could mean several files overrules what the plan says against a file.
function weight(claim: Claim): number {
  const { intent, isCertain, isMeans, passage, target } = claim;
  const isPassing = intent === "possible" && (isMeans || !passage.step);
  const rank = isPassing ? INTENTS.indexOf("hinted") + 0.5 : INTENTS.indexOf(isRuledOut(claim) ? "forbidden" : intent);
  if (isCertain || (target.kind === "guess" && rulesOut(intent))) return rank;
  // Outside the steps, a likeness says less than the background does when it names the file.
  const ceiling = target.kind === "guess" && !passage.step ? "background" : "possible";
  return Math.min(rank, INTENTS.indexOf(ceiling)) + (passage.section === "leave-alone" ? 0.4 : rank / 100) - 0.5;
}

const isRuledOut = ({ intent, isSubject, passage }: Claim): boolean =>
  intent === "forbidden" || (intent === "deferred" && !!isSubject && passage.section === "deferred");

/** A folder that holds a planned file is its address, unless it is meant whole, is a heading of its own, or is listed. */
function opensFolder(claim: Claim, addresses: ReadonlySet<string>, tree: Tree): boolean {
  const [{ intent, target, takes, creates, passage }, folder] = [claim, claim.selector.slice(0, -"/**".length)];
  const isBare = !!passage.block.depth && passage.block.children.every(({ kind }) => kind === "code");
  if (target.isNew || (takes === "new files" && creates)) return target.isNew;
  if (takes === "whole" && isInWork(intent) && !claim.isMeans) return true;
  if (plansChange(intent) && (isBare || !addresses.has(folder))) return true;
  const isFree = passage.section === "files" || !addresses.has(folder);
  return isFree && intent !== "background" && tree.sizeOf(folder) <= MAX_PASSING_FOLDER;
}

function sourceOf({ selector, passage, line }: Claim, role: PlanSource["role"], isSure = false): PlanSource {
  return { selector, file: passage.file, line, role, confidence: isSure ? "sure" : "doubtful" };
}
