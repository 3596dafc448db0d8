import type { Scope } from "../contract/judge.js";
import type { StepStatus } from "./steps.js";

const WEIGHTS = { allowed: 0, minor: 0.25, outside: 1, protected: 1, done: 0, partial: 0.5, skipped: 1 };

/** The share of files and steps that departed from the plan, from 0 to 100. Any departure gives at least 1. */
export function driftScore(files: readonly (Scope | "unfenced")[], steps: readonly StepStatus[]): number {
  const judged = [...files, ...steps].filter((item) => item !== "unfenced" && item !== "unchecked");
  const departed = judged.reduce((sum, item) => sum + WEIGHTS[item], 0);
  return judged.length === 0 ? 0 : Math.ceil((100 * departed) / judged.length);
}
