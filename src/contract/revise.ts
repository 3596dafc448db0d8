/** Terms that carry on from earlier ones. */
import { TaskfenceError } from "../system/error.js";
import { someOf } from "../system/text.js";
import { changeableUnder } from "./rights.js";
import type { Terms } from "./terms.js";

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

/** What a plan of only blocks makes of the `earlier` revisions, of which `latest` is the last. */
export function corrected(earlier: readonly Terms[], latest: Terms, correction: Terms): Terms {
  if (correction.kind === "explicit") return { ...correction, title: latest.title };
  const { steps, planFile } = correction;
  const { stepsBy: _, ...kept } = latest;
  const terms = { ...kept, steps, ...(planFile && { planFile }) };
  const files = steps.flatMap((step) => step.files);
  if (latest.kind === "inferred") return widened(terms, files);
  const rights = earlier.map(({ contract }) => changeableUnder(contract));
  const closed = files.filter((file) => !rights.some((mayChange) => mayChange(file)));
  if (closed.length === 0) return terms;
  throw new TaskfenceError(
    "invalid-plan",
    `The steps name what the task's contract does not let change: ${someOf(closed)}.`,
    "Take it out of the steps, or first run `taskfence amend --allow <path>`.",
  );
}
