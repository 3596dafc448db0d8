/** The plan that `approve` offers when it is given none. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Terms } from "../contract/terms.js";
import { isWithdrawn } from "../evidence/format.js";
import { HOSTS } from "../hosts/index.js";
import { addedPlan } from "../lifecycle/plan-files.js";
import { ownerOf } from "../lifecycle/plan-owner.js";
import type { Proposal } from "../lifecycle/proposal.js";
import type { Start } from "../lifecycle/start.js";
import type { Project } from "../state/project.js";
import { readTask, taskIds } from "../state/store.js";
import { termsOf } from "../state/task.js";
import { attempt } from "../system/attempt.js";
import { TaskfenceError } from "../system/error.js";
import { statOf } from "../system/file-times.js";
import { shellWord } from "../system/text.js";

const MAX_OPENED = 100;

export const EITHER = "Run `taskfence approve <plan>`, or `taskfence approve -m '<title>' --allow <path>`.";

/** `why` is a sentence for the person. `isSaved` is set for a plan that a host has saved. */
export type Offered = { file: string; why: string; isSaved?: true };

/** The one that the branch has added, and else the newest that any host has saved for this project. */
export function planToOffer(project: Project, start: Start): Offered {
  const added = addedPlan(project, start);
  if (added !== undefined) return { file: join(project.root, added), why: `The branch has added the plan ${added}.` };

  let passed: string | undefined;
  for (const { file, title, isMixed } of savedPlans(project)) {
    const owner = isMixed ? ownerOf(project, attempt(() => readFileSync(file, "utf8")) ?? "") : "this";
    if (owner === "this")
      return { file, why: `The newest plan for this project is ${file}, from ${title}.`, isSaved: true };
    passed ??= file;
    if (owner === "another") continue;
    throw new TaskfenceError(
      "usage",
      `The newest plan that ${title} has saved, ${file}, names no path that shows it to be this project's.`,
      `If it is, run \`taskfence approve ${shellWord(file)}\`. Otherwise name the plan that you mean.`,
    );
  }
  const problem =
    "An approval needs a plan, or a title. The branch has added no new plan, and no host has saved one for this project.";
  const other = passed === undefined ? "" : ` The newest, ${passed}, seems to be another's.`;
  throw new TaskfenceError("usage", problem + other, EITHER);
}

/** The newest first. A host's folder that cannot be read holds nothing to offer. */
function savedPlans(project: Project): { file: string; title: string; isMixed: boolean }[] {
  return HOSTS.flatMap(({ savedPlans, title }) => {
    const { own = [], mixed = [] } = attempt(() => savedPlans?.(project)) ?? {};
    return [...own, ...mixed].flatMap((file, at) => {
      const stats = statOf(file);
      return stats?.isFile() ? { file, title, isMixed: at >= own.length, time: Number(stats.mtimeMs) } : [];
    });
  })
    .sort((one, other) => other.time - one.time)
    .filter(({ isMixed }, at) => !isMixed || at < MAX_OPENED);
}

/** A host keeps a plan after its work is done, and ticks its steps off, so it is known by its title and first step. */
export function checkUnapproved(project: Project, { terms }: Proposal, file: string): void {
  const isSame = ({ title, steps }: Terms): boolean =>
    title === terms.title && steps[0]?.title === terms.steps[0]?.title;
  const tasks = taskIds(project).flatMap((id) => attempt(() => readTask(project, id)) ?? []);
  const earlier = tasks.find((task) => !isWithdrawn(task) && termsOf(task).some(isSame));
  if (!earlier) return;
  throw new TaskfenceError(
    "usage",
    `The newest plan for this project, "${terms.title}", was approved as task ${earlier.id}.`,
    `Name the plan that you mean. For that one again, run \`taskfence approve ${shellWord(file)}\`.`,
  );
}
