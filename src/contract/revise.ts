/** Terms that carry on from earlier ones. */
import { TaskfenceError } from "../system/error.js";
import { someOf } from "../system/text.js";
import { ruleProblem } from "./commands.js";
import { mayBeMeantBy } from "./judge.js";
import { changeableUnder, rightsIn } from "./rights.js";
import { guardMatcher } from "./selector.js";
import {
  ANY_FILE,
  CHANGE_KINDS,
  everyRight,
  grantedBy,
  kindOf,
  leftAloneBy,
  namesNoFiles,
  type Terms,
} from "./terms.js";
import { explicitTerms } from "./written.js";

/** With every right on `selectors` added. A person gave them, so no doubt or remark against them is left. */
export function widened(terms: Terms, selectors: readonly string[]): Terms {
  const given = new Set(selectors);
  const widen = (list: string[]): string[] => [...new Set([...list, ...given])];
  const others = (list: string[]): string[] => list.filter((selector) => !given.has(selector));
  const { contract, leaveAlone, doubtful } = terms;
  return {
    ...terms,
    contract: {
      ...contract,
      write: widen(contract.write),
      create: widen(contract.create),
      delete: widen(contract.delete),
    },
    leaveAlone: others(leaveAlone),
    ...(doubtful && { doubtful: others(doubtful) }),
  };
}

/** What `terms` forbid, with no right, command or step. */
export function restraintsOf(terms: Terms): Terms {
  const { title, kind, contract, alsoProtected, leaveAlone, alsoLeftAlone, doubtful } = terms;
  return {
    title,
    kind,
    contract: { ...contract, ...everyRight([]), commands: [] },
    steps: [],
    ...(alsoProtected && { alsoProtected }),
    leaveAlone,
    ...(alsoLeftAlone && { alsoLeftAlone }),
    ...(doubtful && { doubtful }),
  };
}

/** Terms that add every right on `selectors` to those `inForce`, and repeat no more of them than that takes. */
export function addition(inForce: Terms, selectors: readonly string[]): Terms {
  const { title, kind, contract, leaveAlone, doubtful, mayMean } = inForce;
  // Only a wildcard could reach by accident what is to be left alone.
  const wildcards = selectors.filter((selector) => selector.includes("*"));
  const isWide = wildcards.length > 0;
  if (inForce.filesOnly) {
    const kept = isWide ? leaveAlone.filter((guard) => !isOpenedBy(selectors, wildcards, guard)) : [];
    return explicitTerms(title, { version: 2, change: [...new Set(selectors)], leaveAlone: kept }, []);
  }
  const remarks = isWide ? { leaveAlone, ...(doubtful && { doubtful }) } : { leaveAlone: [] };
  const nothing = { ...contract, ...everyRight([]), commands: [], protected: [] };
  // Only the last revision's guesses count.
  return widened({ title, kind, contract: nothing, steps: [], ...remarks, ...(mayMean && { mayMean }) }, selectors);
}

/** A guard beats the grants beside it, so it must go where one of them is meant to reach inside it. */
function isOpenedBy(selectors: readonly string[], wildcards: readonly string[], guard: string): boolean {
  const isInside = guardMatcher([guard]);
  const [meant, wider] = [selectors.find(isInside), wildcards.find((each) => !isInside(each))];
  if (meant === undefined || wider === undefined) return meant !== undefined;
  throw new TaskfenceError(
    "invalid-selector",
    `In one amendment with ${meant}, ${wider} could open all of ${guard}, which is to be left alone.`,
    "Allow each in an amendment of its own.",
  );
}

/** The revision that `added` makes after `latest`. Where commands are listed, the latest revision must hold them all. */
export const withAddition = (latest: Terms, added: Terms): Terms =>
  added.filesOnly ? added : widened(latest, added.contract.write);

/** What a task's `revisions` come to, with `latest` as the last. It is to be shown and added to, and never judged by. */
export function inForce(revisions: readonly Terms[], latest: Terms): Terms {
  const all = [...revisions, latest];
  if (!all.some(({ filesOnly }) => filesOnly)) return { ...latest, kind: kindOf(all) };
  const union = (listOf: (terms: Terms) => string[]): string[] => [...new Set(all.flatMap(listOf))];
  const change = union(({ contract }) => grantedBy(contract));
  const rights = all.map(rightsIn);
  const isOpened = (guard: string): boolean => rights.some((grants) => grants(guard, "write"));
  const checks = union((terms) => terms.checks ?? []);
  return {
    ...latest,
    kind: "explicit",
    filesOnly: true,
    contract: { ...latest.contract, ...everyRight(change), protected: union(({ contract }) => contract.protected) },
    steps: all.findLast(({ steps }) => steps.length > 0)?.steps ?? [],
    leaveAlone: union(({ leaveAlone }) => leaveAlone).filter((guard) => !isOpened(guard)),
    ...(checks.length > 0 && { checks }),
  };
}

/** Whether signed terms are an `addition`, which stands for `withAddition` and not for a plan of its own. */
export function isAddition({
  steps,
  contract: { write, create, delete: remove, commands, protected: closed },
}: Terms): boolean {
  return (
    steps.length + commands.length + closed.length === 0 &&
    [create, remove].every((each) => each.join("\0") === write.join("\0"))
  );
}

/**
 * What a new plan makes of the `earlier` revisions, of which `latest` is the last. Prose must not loosen a task by
 * what it leaves out: naming no files opens none, and an explicit task keeps its commands and what it leaves alone.
 */
export function revised(earlier: readonly Terms[], latest: Terms, plan: Terms): Terms {
  if (plan.kind === "explicit") return plan;
  const contract = { ...plan.contract };
  if (!earlier.some(namesNoFiles)) {
    for (const right of CHANGE_KINDS) contract[right] = contract[right].filter((selector) => selector !== ANY_FILE);
  }
  if (kindOf(earlier) === "explicit") {
    const { commands, packageManager } = latest.contract;
    if (packageManager !== "none") contract.packageManager = packageManager;
    const rules = [...commands, ...contract.commands.filter((each) => !ruleProblem(each, contract.packageManager))];
    contract.commands = [...new Map(rules.map((each) => [JSON.stringify([each.argv, each.cwd]), each])).values()];
  }
  const guards = earlier.flatMap((terms) => (terms.kind === "explicit" ? leftAloneBy(terms) : []));
  const { mayMean: _, ...terms } = plan;
  const mayMean = mayBeMeantBy([...earlier, { ...plan, contract }]);
  const leaveAlone = [...new Set([...plan.leaveAlone, ...guards])];
  return { ...terms, contract, leaveAlone, ...(mayMean.length > 0 && { mayMean }) };
}

/** What a plan of only blocks makes of the `earlier` revisions, of which `latest` is the last. */
export function corrected(earlier: readonly Terms[], latest: Terms, correction: Terms): Terms {
  if (correction.kind === "explicit") return { ...correction, title: latest.title };
  const { steps, planFile } = correction;
  const { stepsBy: _, reason: __, ...kept } = latest;
  const terms = { ...kept, steps, ...(planFile && { planFile }) };
  const files = steps.flatMap((step) => step.files);
  if (kindOf(earlier) === "inferred") return widened(terms, files);
  const rights = earlier.map(changeableUnder);
  const closed = files.filter((file) => !rights.some((mayChange) => mayChange(file)));
  if (closed.length === 0) return terms;
  throw new TaskfenceError(
    "invalid-plan",
    `The steps name what the task's contract does not let change: ${someOf(closed)}.`,
    "Take it out of the steps, or first run `taskfence amend --allow <path>`.",
  );
}
