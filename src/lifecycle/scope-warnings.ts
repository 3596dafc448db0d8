/** What is odd about a written scope as a whole, for the person who is about to sign it. */
import type { Config } from "../contract/config.js";
import { createJudge, createProtection } from "../contract/judge.js";
import { changeableUnder } from "../contract/rights.js";
import { quoted } from "../contract/selector-habits.js";
import { matcher } from "../contract/selector.js";
import { leftAloneBy, type Terms } from "../contract/terms.js";
import { ignoredAmong } from "../git/status.js";
import type { PlanReading } from "../plan/read.js";
import { someOf } from "../system/text.js";

// In a project of a handful of files, any folder is most of it.
const MIN_WIDE = 5;

export function scopeWarnings(terms: Terms, paths: () => readonly string[], config: Config): string[] {
  return terms.filesOnly ? [...aboutBeaten(terms), ...aboutWidth(terms, paths, config)] : [];
}

function aboutBeaten(terms: Terms): string[] {
  const beaten = terms.contract.write.filter(matcher(leftAloneBy(terms)));
  if (beaten.length === 0) return [];
  return [`"leaveAlone" beats "change", so this cannot change: ${someOf(beaten.map(quoted))}. Narrow "leaveAlone".`];
}

function aboutWidth(terms: Terms, paths: () => readonly string[], config: Config): string[] {
  const wildcards = terms.contract.write.filter((selector) => selector.includes("*"));
  if (wildcards.length === 0) return [];
  const all = paths();
  const reached = all.filter(matcher(wildcards));
  if (reached.length * 2 <= all.length) return [];
  const [isProtected, isLeftAlone] = [createProtection([terms], config), matcher(leftAloneBy(terms))];
  const open = reached.filter((path) => !isProtected(path) && !isLeftAlone(path)).length;
  if (open * 2 <= all.length || (open < MIN_WIDE && reached.length < all.length)) return [];
  return [
    `The scope covers most of the repository, ${open} of ${all.length} files, so little can count as outside it. Name narrower folders.`,
  ];
}

/** The files that the plan's steps change, and that the fence would stop at. */
export function leftOutOf(root: string, { terms, told }: PlanReading, config: Config): string[] {
  if (!told) return [];
  const judge = createJudge([terms], config);
  const outside = told.changed.filter((path) => judge(path, "write").scope === "outside");
  const ignored = ignoredAmong(root, outside);
  return outside.filter((path) => !ignored.has(path));
}

export function leftOutWarnings(paths: readonly string[]): string[] {
  if (paths.length === 0) return [];
  return [
    `The steps change what the contract leaves out: ${someOf(paths)}. Let the contract change it, or reword the step.`,
  ];
}

/** The warnings of a plan that amends a task, whose `earlier` revisions may allow what the plan leaves out. */
export function warningsUnder(
  earlier: readonly Terms[],
  { warnings, leftOut = [] }: { warnings: string[]; leftOut?: string[] },
): string[] {
  const rights = earlier.map(changeableUnder);
  const still = leftOut.filter((path) => !rights.some((mayChange) => mayChange(path)));
  const [stale] = leftOutWarnings(leftOut);
  return warnings.flatMap((text) => (text === stale ? leftOutWarnings(still) : text));
}
