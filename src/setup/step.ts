/** One change to one file. All steps are worked out before any is applied, so a refusal leaves nothing half done. */
export type Step = { file: string; does: string; apply(): void };

export type Steps = { steps: Step[]; warnings: string[] };

/** A change that two hosts share is made once. */
export function joinSteps(parts: readonly Steps[]): Steps {
  const unique = new Map(parts.flatMap(({ steps }) => steps).map((step) => [`${step.file}\0${step.does}`, step]));
  return { steps: [...unique.values()], warnings: parts.flatMap(({ warnings }) => warnings) };
}

export const NO_STEPS: Steps = { steps: [], warnings: [] };
