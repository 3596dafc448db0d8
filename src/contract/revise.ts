/** Terms that carry on from earlier ones. */
import { TaskfenceError } from "../system/error.js";
import { someOf } from "../system/text.js";
import { ruleProblem } from "./commands.js";
import { changeableUnder } from "./rights.js";
import { ANY_FILE, CHANGE_KINDS, kindOf, namesNoFiles, type Terms } from "./terms.js";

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
export function restraintsOf({ title, kind, contract, alsoProtected, leaveAlone, doubtful }: Terms): Terms {
  const nothing = { write: [], create: [], delete: [], commands: [] };
  return {
    title,
    kind,
    contract: { ...contract, ...nothing },
    steps: [],
    ...(alsoProtected && { alsoProtected }),
    leaveAlone,
    ...(doubtful && { doubtful }),
  };
}

/** Terms that, beside `latest`, give what `widened` does, and repeat no more of `latest` than that takes. */
export function addition(latest: Terms, selectors: readonly string[]): Terms {
  const { doubtful, leaveAlone, contract, alsoProtected: _, ...rest } = restraintsOf(latest);
  // A remark against a file beats only a wildcard, and only the last revision's guesses count.
  const remarks = selectors.some((selector) => selector.includes("*"))
    ? { leaveAlone, ...(doubtful && { doubtful }) }
    : { leaveAlone: [] };
  const guesses = latest.mayMean && { mayMean: latest.mayMean };
  return widened({ ...rest, ...remarks, ...guesses, contract: { ...contract, protected: [] } }, selectors);
}

/** Whether signed terms are an `addition`, which stands for `widened` and not for a plan of its own. */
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
 * what it leaves out: naming no files opens none, and an explicit task keeps the commands that it may run.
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
  return { ...plan, contract };
}

/** What a plan of only blocks makes of the `earlier` revisions, of which `latest` is the last. */
export function corrected(earlier: readonly Terms[], latest: Terms, correction: Terms): Terms {
  if (correction.kind === "explicit") return { ...correction, title: latest.title };
  const { steps, planFile } = correction;
  const { stepsBy: _, ...kept } = latest;
  const terms = { ...kept, steps, ...(planFile && { planFile }) };
  const files = steps.flatMap((step) => step.files);
  if (kindOf(earlier) === "inferred") return widened(terms, files);
  const rights = earlier.map(({ contract }) => changeableUnder(contract));
  const closed = files.filter((file) => !rights.some((mayChange) => mayChange(file)));
  if (closed.length === 0) return terms;
  throw new TaskfenceError(
    "invalid-plan",
    `The steps name what the task's contract does not let change: ${someOf(closed)}.`,
    "Take it out of the steps, or first run `taskfence amend --allow <path>`.",
  );
}
