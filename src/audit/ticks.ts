/** What the pull request's own task list says of the steps that its diff does not show. */
import { ownFilesOf } from "../contract/rights.js";
import type { Terms } from "../contract/terms.js";
import type { StepProgress } from "../drift/steps.js";
import { tickedSteps } from "../plan/ticks.js";
import { baseName } from "../system/segments.js";
import type { Diff } from "../weakening/types.js";

const MAX_LISTS = 4;

/** Marks the skipped steps that are ticked. */
export function withTicks(steps: StepProgress[], revisions: readonly Terms[], diff: () => Diff): StepProgress[] {
  const names = new Set(revisions.flatMap(({ planFile }) => (planFile ? baseName(planFile.path) : [])));
  if (names.size === 0 || !steps.some(({ status }) => status === "skipped")) return steps;
  // A finished plan may have been moved to an archive, under the same name.
  const isOwn = ownFilesOf(revisions);
  const lists = diff().read((path) => names.has(baseName(path)) && (isOwn(path) || diff().created.has(path)));
  const kept = lists.filter(({ after }) => after !== "").slice(0, MAX_LISTS);
  const ticked = new Set(kept.flatMap(({ path, after }) => tickedSteps(steps, path, after)));
  return steps.map((step) => (step.status === "skipped" && ticked.has(step) ? { ...step, ticked: true } : step));
}
