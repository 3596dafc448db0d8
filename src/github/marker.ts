/** Which run wrote a comment. It orders writers; a verdict is never read back from a comment. */
export type Writer = {
  head: string;
  /** The workflow run's id, or 0 outside Actions. */
  run: number;
  /** When the run began, in milliseconds since 1970. */
  began: number;
  /** This run or an earlier one saw a signed task, which a force-push may since have erased. It only ever restrains. */
  sawTask?: boolean;
};

const MARKER = /^<!-- taskfence:report head=(\w+) run=(\d+) began=(\d+) -->(<!-- signed -->)?/;

export function marker({ head, run, began, sawTask }: Writer): string {
  return `<!-- taskfence:report head=${head} run=${run} began=${began} -->${sawTask ? "<!-- signed -->" : ""}`;
}

/** Only the first line counts, so a reply that quotes the report is not taken for it. */
export function writerOf(body: string): Writer | undefined {
  const [, head, run, began, signed] = MARKER.exec(body) ?? [];
  if (head === undefined) return undefined;
  return { head, run: Number(run), began: Number(began), ...(signed && { sawTask: true }) };
}

/** Whether `theirs` holds a fresher result. `headIsCurrent` is false when GitHub could not confirm our head. */
export function isNewer(theirs: Writer, ours: Writer, headIsCurrent: boolean, now: number): boolean {
  // A time in the future comes from a wrong clock, and would freeze the comment until then.
  if (theirs.began > ours.began && theirs.began <= now) return true;
  // A re-run begins late but keeps its old commit and its old id.
  return !headIsCurrent && theirs.head !== ours.head && ours.run > 0 && theirs.run > ours.run;
}
