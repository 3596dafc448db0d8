import { matcher } from "../contract/selector.js";
import type { Step, Terms } from "../contract/terms.js";

export type StepStatus = "done" | "partial" | "skipped" | "unchecked";
export type StepProgress = Step & { status: StepStatus };

/** The steps in force: those of the latest revision that has any, since an amendment may only widen the contract. */
export function stepsOf(revisions: readonly Terms[]): Step[] {
  return revisions.findLast((terms) => terms.steps.length > 0)?.steps ?? [];
}

/** How far each step is, given the paths that changed. */
export function progressOf(steps: readonly Step[], changed: readonly string[]): StepProgress[] {
  const isMet = metBy(changed);
  return steps.map(({ id, title, files, undoes }) => {
    const met = files.filter((file) => isMet(file) || undoes?.includes(file)).length;
    const started = met === files.length ? "done" : "partial";
    return {
      id,
      title,
      files,
      ...(undoes && { undoes }),
      status: files.length === 0 ? "unchecked" : met === 0 ? "skipped" : started,
    };
  });
}

/** Whether one of a step's selectors is met by the paths that changed. */
export function metBy(changed: readonly string[]): (selector: string) => boolean {
  const exact = new Set(changed.map((path) => path.normalize("NFC")));
  return (selector) =>
    selector.includes("*") ? changed.some(matcher([selector])) : exact.has(selector.normalize("NFC"));
}

/** A step that is partly done still has work in it. One with no files to check holds nothing up. */
export const isUnfinished = ({ status }: StepProgress): boolean => status === "skipped" || status === "partial";
