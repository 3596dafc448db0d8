/** What the pull request's own task list says of the steps that its diff does not show. */
import { matcher } from "../contract/selector.js";
import type { Terms } from "../contract/terms.js";
import type { StepProgress } from "../drift/steps.js";
import { tickedSteps } from "../plan/ticks.js";
import { baseName } from "../system/segments.js";
import type { Diff } from "../weakening/types.js";

/** Marks the skipped steps that are ticked. One that the base had ticked already was another pull request's work. */
export function withTicks(steps: StepProgress[], revisions: readonly Terms[], diff: () => Diff): StepProgress[] {
  const { planFile, sideFiles = [] } = revisions.findLast((terms) => terms.steps.length > 0) ?? {};
  if (!planFile || !steps.some(({ status }) => status === "skipped")) return steps;
  // A finished plan may have been moved to an archive, under the same name.
  const isSideFile = matcher(sideFiles);
  const isMoved = (path: string): boolean =>
    baseName(path) === baseName(planFile.path) && (isSideFile(path) || sideFiles.length === 0);
  const copies = diff().read((path) => path === planFile.path || (isMoved(path) && diff().created.has(path)));
  const own = copies.find(({ path }) => path === planFile.path);
  const ticked = (text = ""): Set<unknown> => new Set(text === "" ? [] : tickedSteps(steps, planFile.path, text));
  const [before, after] = [ticked(own?.before), ticked(own?.after || copies.find((copy) => copy !== own)?.after)];
  return steps.map((step) => {
    if (step.status !== "skipped" || !after.has(step)) return step;
    return before.has(step) ? { ...step, status: "unchecked" } : { ...step, ticked: true };
  });
}
