import type { Scope } from "../contract/judge.js";
import { matcher } from "../contract/selector.js";
import type { ChangeKind } from "../contract/terms.js";
import type { StepProgress } from "./steps.js";

/** A line of the drift log. `blocked` says that the fence refused the call. */
export type DriftEvent = {
  verdict: "MATCH" | "OUT" | "EXTRA" | "JUMP" | "SKIP";
  blocked: boolean;
  path?: string;
  step?: string;
  program?: string;
};

type Drift = Omit<DriftEvent, "blocked">;

/** A step is a live `SKIP` once this many calls have passed it over. */
export const CALLS_TO_SKIP = 3;

/** A change that the plan did not ask for. */
export function strayDrift(path: string, change: ChangeKind, scope: Scope): Drift {
  return { verdict: change === "create" && scope !== "protected" ? "EXTRA" : "OUT", path };
}

/** What the first changes to `paths` mean for the steps. `progress` is how they stand with those changes made. */
export function stepDrift(paths: readonly string[], progress: readonly StepProgress[]): Drift[] {
  const firstOpen = progress.findIndex((step) => step.status === "skipped");
  const placeOf = placeIn(progress);
  return paths.flatMap((path): Drift[] => {
    const place = placeOf(path);
    const step = progress[place];
    if (!step) return [];
    return [{ verdict: firstOpen !== -1 && firstOpen < place ? "JUMP" : "MATCH", path, step: step.id }];
  });
}

/** The untouched steps that a call passes over by changing `paths`: those before every step that it works on. */
export function passedOver(paths: readonly string[], progress: readonly StepProgress[]): StepProgress[] {
  if (!progress.some(({ status }) => status === "skipped")) return [];
  const places = [...new Set(paths.map(placeIn(progress)))].filter((place) => place !== -1);
  return places.length === 0 ? [] : progress.slice(0, Math.min(...places)).filter(({ status }) => status === "skipped");
}

/** A file belongs to the first step that names it, so that a file shared with a later step is no jump. */
function placeIn(steps: readonly StepProgress[]): (path: string) => number {
  const holders = steps.map(({ files }) => matcher(files));
  return (path) => holders.findIndex((holds) => holds(path));
}

/** A drift event other than a `MATCH`. */
export type Departure = DriftEvent & { verdict: "OUT" | "EXTRA" | "JUMP" | "SKIP" };

export function departures(events: readonly DriftEvent[]): Departure[] {
  return events.flatMap(({ verdict, ...event }) => (verdict === "MATCH" ? [] : [{ verdict, ...event }]));
}
