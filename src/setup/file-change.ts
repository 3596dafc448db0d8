/** One change to one file. All are worked out before any is applied, so a refusal leaves nothing half done. */
export type FileChange = { file: string; does: string; apply(): void };

export type FileChanges = { changes: FileChange[]; warnings: string[] };

/** A change that two hosts share is made once. */
export function joinChanges(parts: readonly FileChanges[]): FileChanges {
  const unique = new Map(
    parts.flatMap(({ changes }) => changes).map((change) => [`${change.file}\0${change.does}`, change]),
  );
  return { changes: [...unique.values()], warnings: parts.flatMap(({ warnings }) => warnings) };
}

export const NO_CHANGES: FileChanges = { changes: [], warnings: [] };
