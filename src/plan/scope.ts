import { minorKind } from "../contract/minor.js";
import { ANY_FILE } from "../contract/terms.js";
import { parentsOf } from "../system/segments.js";
import type { Claim } from "./choose.js";
import { type Intent, INTENTS, plansChange } from "./intent.js";
import { isSelector } from "./resolve.js";
import type { Tree } from "./tree.js";

/** One thing that was inferred, and the line that it was inferred from. */
export type PlanSource = {
  selector: string;
  line: number;
  /** `may-mean` is not allowed, but the plan may have meant it. */
  role: "change" | "leave-alone" | "may-mean";
  confidence: "sure" | "doubtful";
};

// A folder that is only mentioned in passing opens no more files than this.
const MAX_PASSING_FOLDER = 25;

/** Weighs all that the plan says about each selector, and decides what may change and what must not. */
export function decideScope(claims: readonly Claim[], tree: Tree): PlanSource[] {
  const strongest = new Map<string, Claim>();
  for (const claim of claims) {
    const held = strongest.get(claim.selector);
    if (!held || weight(claim) > weight(held)) strongest.set(claim.selector, claim);
  }
  const verdicts = [...strongest.values()];

  // When the work itself names no source file that exists, the ones in the background are what it is about.
  const namesSource = verdicts.some(
    ({ intent, target, selector }) => plansChange(intent) && !target.isNew && minorKind(selector) === undefined,
  );
  const opening: Intent[] = ["promised", "conditional", "possible", "hinted"];
  const hasList = claims.some(({ intent, passage }) => plansChange(intent) && passage.section === "files");
  if (!namesSource && !hasList) opening.push("background");
  const open = verdicts.filter((claim) => opening.includes(claim.intent));

  const addresses = new Set(
    open.flatMap((claim) => (isFolder(claim) || !claim.isCertain ? [] : parentsOf(claim.selector))),
  );
  const changes = open.filter((claim) => !isFolder(claim) || opensFolder(claim, addresses, tree));
  const inWork = new Set(changes.flatMap(({ selector }) => parentsOf(selector.replace(/\/\*\*$/, ""))));
  const withWildcards = new Set(changes.flatMap(({ selector }) => (selector.includes("*") ? parentsOf(selector) : [])));

  const closed = verdicts.filter((claim) => {
    if (claim.intent !== "forbidden" && claim.intent !== "deferred") return false;
    // A bare name that the project lacks is most likely written at run time.
    if (claim.target.isNew && claim.selector.startsWith("**/")) return false;
    // Closing a folder would also close the wildcards in it, and the tests beside the files that the plan changes.
    const folder = claim.selector.replace(/\/\*\*$/, "");
    return !(claim.intent === "forbidden" ? withWildcards : inWork).has(folder);
  });

  const isRuledOut = ({ intent, isSubject, passage }: Claim): boolean =>
    intent === "forbidden" || (isSubject && passage.section === "deferred");
  return [
    ...changes.map((claim) => sourceOf(claim, "change", claim.isCertain && claim.intent === "promised")),
    ...closed.map((claim) => sourceOf(claim, "leave-alone", claim.isCertain && isRuledOut(claim))),
    ...otherMeanings(changes),
  ].sort((one, other) => one.line - other.line);
}

/** Any file, when the work itself names none outright. Otherwise the namesakes of those chosen by their neighbours. */
function otherMeanings(changes: readonly Claim[]): PlanSource[] {
  const isNamed = ({ target, intent }: Claim): boolean => target.kind !== "guess" && intent !== "background";
  if (!changes.some(isNamed))
    return changes.slice(0, 1).map(({ line }) => sourceOf({ selector: ANY_FILE, line }, "may-mean"));
  const lines = new Map(
    changes.flatMap(({ isNearest, target, line }) =>
      isNearest && target.kind === "file" && target.partial ? [[`**/${target.partial}`, line] as const] : [],
    ),
  );
  return [...lines].flatMap(([selector, line]) =>
    isSelector(selector) ? sourceOf({ selector, line }, "may-mean") : [],
  );
}

// A name that could mean several files overrules nothing that the plan says about one of them.
function weight({ intent, isCertain }: Claim): number {
  const rank = INTENTS.indexOf(intent);
  if (isCertain) return rank;
  return Math.min(rank, INTENTS.indexOf(intent === "forbidden" ? "deferred" : "possible")) + rank / 100 - 0.5;
}

function isFolder({ target }: Claim): boolean {
  return target.kind === "folder";
}

function opensFolder(claim: Claim, addresses: ReadonlySet<string>, tree: Tree): boolean {
  const folder = claim.selector.slice(0, -"/**".length);
  const isPlanned = plansChange(claim.intent);
  if (claim.target.isNew || (isPlanned && claim.takesFolder)) return true;
  if (addresses.has(folder)) return false;
  return isPlanned || (claim.intent !== "background" && tree.sizeOf(folder) <= MAX_PASSING_FOLDER);
}

function sourceOf(at: Pick<Claim, "selector" | "line">, role: PlanSource["role"], isSure = false): PlanSource {
  return { selector: at.selector, line: at.line, role, confidence: isSure ? "sure" : "doubtful" };
}
