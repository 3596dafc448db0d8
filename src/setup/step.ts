/** One change to one file. All steps are worked out before any is applied, so a refusal leaves nothing half done. */
export type Step = { file: string; does: string; apply(): void };

export type Steps = { steps: Step[]; warnings: string[] };

export function joinSteps(parts: readonly Steps[]): Steps {
  return { steps: parts.flatMap(({ steps }) => steps), warnings: parts.flatMap(({ warnings }) => warnings) };
}

export const NO_STEPS: Steps = { steps: [], warnings: [] };
