import type { Ruling } from "../contract/judge.js";
import type { ChangeKind } from "../contract/terms.js";

/** One way in which a call would leave the contract. The mode decides whether it is refused, asked about or let run. */
export type Objection = {
  text: string;
  /** On a file in the project. A yes adds it to the task. */
  ruling?: Ruling;
  /** What the call does to that file as it is now. The ruling goes by how it was at approval. */
  does?: ChangeKind;
  program?: string;
  /** What a refusal says to do, where no amendment would help. */
  remedy?: string;
  /** No yes can settle it. */
  isFinal?: boolean;
  /** Files and repositories outside the project for which a yes goes on holding. */
  elsewhere?: string[];
  /** The agent has requested the file, for this reason. */
  reason?: string;
};

export const filesOf = (objections: readonly Objection[]): string[] => [
  ...new Set(objections.flatMap(({ ruling }) => ruling?.path ?? [])),
];
