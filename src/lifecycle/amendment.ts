/** Proposals that add to a task. Nothing here changes anything. */
import { corrected, revised } from "../contract/revise.js";
import { looseMatcher } from "../contract/selector.js";
import { listsAll, namesNoFiles, protectedBy, type Step } from "../contract/terms.js";
import { stepsOf } from "../drift/steps.js";
import { projectFiles } from "../git/status.js";
import type { TaskContext } from "../observe/observe.js";
import { NAMES_NO_FILES } from "../plan/infer.js";
import { latestTerms, type Task, termsOf } from "../state/task.js";
import { once } from "../system/attempt.js";
import { TaskfenceError } from "../system/error.js";
import { someOf } from "../system/text.js";
import { amendmentWarnings } from "./amendment-warnings.js";
import type { Proposal } from "./proposal.js";
import { warningsUnder } from "./scope-warnings.js";

const OPENS_NONE = "This amendment names no files, so it opens none. `taskfence amend --allow <path>` adds some.";

/** The plan as an amendment of `task`, which keeps all that was protected. */
export function asAmendment({ root, task, config }: TaskContext, proposal: Proposal): Proposal {
  const [earlier, latest] = [termsOf(task), latestTerms(task)];
  const terms = proposal.isCorrection
    ? corrected(earlier, latest, proposal.terms)
    : revised(earlier, latest, proposal.terms);
  const covers = looseMatcher(protectedBy(terms).filter((selector) => selector.endsWith("/**")));
  const dropped = [...new Set(earlier.flatMap(({ contract }) => contract.protected))].filter(
    (selector) => !terms.contract.protected.includes(selector) && !covers(selector),
  );
  if (dropped.length > 0 && listsAll([terms])) {
    throw new TaskfenceError(
      "protection-shrinks",
      `An amendment cannot shrink "protected", and this one drops ${someOf(dropped)}.`,
      "Put them back, or complete the task and approve a new plan.",
    );
  }
  // The earlier revisions go on protecting them, also where this one has no list to repeat them in.
  const contract = { ...terms.contract, protected: terms.filesOnly ? [] : [...terms.contract.protected, ...dropped] };
  // The reader took the amendment for a plan of its own. That it names no files does not hold for the task.
  const own = warningsUnder(earlier, proposal).map((text) =>
    text === NAMES_NO_FILES && !namesNoFiles(terms) ? OPENS_NONE : text,
  );
  const next = { ...terms, contract, steps: withUndoing(task, terms.steps) };
  const paths = once(() => projectFiles(root));
  return { ...proposal, terms: next, warnings: [...own, ...amendmentWarnings(earlier, next, paths, config)] };
}

const TAKES_BACK = /\b(delet|remov|drop|mov|renam|revert|restor|undo|inlin|merg|fold|replac)/i;

/** A new step may delete a file that the task made, or put back one that it changed. A step that is repeated stays as it was. */
function withUndoing(task: Task, steps: readonly Step[]): Step[] {
  const earlier = new Map(stepsOf(termsOf(task)).map((step) => [step.title, step]));
  const worked = new Map(task.files.map((file) => [file.path, file]));
  return steps.map((step) => {
    const repeated = earlier.get(step.title);
    const undoes = step.files.filter((path) => {
      if (repeated) return repeated.undoes?.includes(path);
      const file = worked.get(path);
      return file !== undefined && (!file.existed || (file.changedBy.length > 0 && TAKES_BACK.test(step.title)));
    });
    return undoes.length === 0 ? step : { ...step, undoes };
  });
}
