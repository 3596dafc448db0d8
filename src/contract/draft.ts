/** An inferred contract, restated as the written one that comes nearest to it. */
import { parentsOf } from "../system/segments.js";
import { guardMatcher, matcher, selectorProblem } from "./selector.js";
import { grantedBy, type Terms } from "./terms.js";
import type { ContractV2 } from "./written.js";

/** `paths` are the project's files. */
export function draftContract(terms: Terms, paths: readonly string[]): ContractV2 {
  const change = grantedBy(terms.contract);
  const isCovered = matcher(change.filter((selector) => selector.includes("*")));
  const isNamed = matcher(change.filter((selector) => !selector.includes("*")));
  const doubtful = new Set(terms.doubtful);
  const inWork = new Set(change.flatMap(parentsOf));

  const guards = terms.leaveAlone.flatMap((guard) => {
    const closes = guardMatcher([guard]);
    const exposed = paths.filter((path) => closes(path) && isCovered(path) && !isNamed(path));
    if (!change.some(closes)) {
      // A written guard refuses outright, which a doubtful remark earns only by cutting a hole in a wildcard.
      return !doubtful.has(guard) || exposed.length > 0 || isCovered(guard) ? guard : [];
    }
    // The whole of it would also close a file that the plan changes, so it is spelled out around that file.
    return exposed.map((path) => {
      const folders = parentsOf(path).filter((folder) => !inWork.has(folder) && closes(`${folder}/**`));
      const [widest] = folders.toSorted((one, other) => one.length - other.length);
      return widest === undefined ? path : `${widest}/**`;
    });
  });
  // A written contract has no right that is only to create, so the files that are there already are closed by name.
  const [isWritable, isInChange] = [matcher(terms.contract.write), matcher(change)];
  const kept = paths.filter((path) => isInChange(path) && !isWritable(path));
  const leaveAlone = [...new Set([...guards, ...kept])].filter((guard) => !selectorProblem(guard));
  return { version: 2, change, ...(leaveAlone.length > 0 && { leaveAlone }) };
}
