/** Steps while their task may still be at work. The audit judges a finished change, and has no use for this. */
import { isUnfinished, type StepProgress, type StepStatus } from "./steps.js";

export type LiveStep = Omit<StepProgress, "status"> & { status: StepStatus | "todo" };

/** Order is never enforced, so a step that is not begun becomes skipped only when its task is closed. */
export function liveSteps(steps: readonly StepProgress[], isOpen: boolean): LiveStep[] {
  return steps.map((step) => (isOpen && step.status === "skipped" ? { ...step, status: "todo" } : step));
}

/** Work that is still to come is no drift, so an open task scores as it would with its steps finished. */
export function scoredSteps(steps: readonly StepProgress[], isOpen: boolean): StepStatus[] {
  return steps.map((step) => (isOpen && isUnfinished(step) ? "done" : step.status));
}
