/** The files that only an amendment allows. */
import type { Audit } from "../audit/types.js";
import { matcher } from "../contract/selector.js";
import { grantedBy } from "../contract/terms.js";
import { readContract } from "../contract/written.js";
import { append } from "../system/lists.js";

/** `reason` is what the amendment gives. It may be an agent's words. */
export type LateFiles = { paths: string[]; reason: string | undefined };

export function lateFiles({ files, tasks }: Audit): LateFiles[] {
  const reasons = new Map(
    tasks
      .flatMap(({ revisions }) => revisions.toReversed())
      .flatMap(({ grants, reason, contract }) =>
        grants && reason ? grantedBy(readContract(contract).contract).map((each) => [each, reason] as const) : [],
      ),
  );
  const wildcards = [...reasons]
    .filter(([each]) => each.includes("*"))
    .map(([each, reason]) => ({ reason, covers: matcher([each]) }));
  const groups = new Map<string | undefined, string[]>();
  for (const { path } of files.filter(({ late }) => late)) {
    append(groups, reasons.get(path) ?? wildcards.find(({ covers }) => covers(path))?.reason, path);
  }
  return [...groups].map(([reason, paths]) => ({ paths, reason }));
}
