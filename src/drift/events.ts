import type { Scope } from "../contract/judge.js";
import { matcher } from "../contract/selector.js";
import type { ChangeKind } from "../contract/terms.js";
import type { StepProgress } from "./steps.js";

export type Drift = { verdict: "MATCH" | "OUT" | "EXTRA" | "JUMP"; path: string; step?: string };

/** A change that the plan did not ask for. */
export function strayDrift(path: string, change: ChangeKind, scope: Scope): Drift {
  return { verdict: change === "create" && scope !== "protected" ? "EXTRA" : "OUT", path };
}

/** What the first changes to `paths` mean for the steps. `progress` is how they stand with those changes made. */
export function stepDrift(paths: readonly string[], progress: readonly StepProgress[]): Drift[] {
  const firstOpen = progress.findIndex((step) => step.status === "skipped");
  const steps = progress.map((step, index) => ({ id: step.id, index, holds: matcher(step.files) }));
  return paths.flatMap((path): Drift[] => {
    const step = steps.find(({ holds }) => holds(path));
    if (!step) return [];
    return [{ verdict: firstOpen !== -1 && firstOpen < step.index ? "JUMP" : "MATCH", path, step: step.id }];
  });
}
