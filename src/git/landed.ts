/** Whether the base has a branch's change already: a picked fix, say, or the squashed branch below it in a stack. */
import { once } from "../system/attempt.js";
import { contentsGiven, formerNames } from "./history.js";
import { createMerge } from "./merge.js";
import { type Change, diffTrees, modeOfVersion, type Version } from "./objects.js";

// Each costs a merge.
const MAX_PAST_VERSIONS = 16;

/**
 * Gives whether the base's tip has all that a version changes in a file. What it has since undone, it does not have.
 * `ours` are the branch's changes. To ask about many files, do so inside `merge.each`.
 */
export function landedOnTip(
  root: string,
  fork: string,
  tip: string,
  ours: readonly Change[],
  merge = createMerge(root),
): (path: string, version: Version) => boolean {
  const changes = once(
    () => new Map((fork === tip ? [] : diffTrees(root, fork, tip)).map((each) => [each.path, each])),
  );
  const oldNames = once(() => formerNames(root, fork, tip));
  const newNames = once(() => new Map([...oldNames()].map(([name, former]) => [former, name])));
  const pasts = new Map<string, string[]>();

  // When both sides move a file to one name, git merges the edits. Without the deletion, that would pass for a creation.
  const mayBothMove = once(() =>
    ours.some(
      ({ path, before, after }) => before === null && after !== null && changes().has(path) && !has(path, after),
    ),
  );

  function has(path: string, version: Version): boolean {
    const change = changes().get(path);
    if (!change || (version === null && mayBothMove())) return false;
    if (change.after === version) return true;
    const common = change.before ?? changes().get(oldNames().get(path) ?? "")?.before ?? null;
    const now = change.after ?? changes().get(newNames().get(path) ?? "")?.after ?? null;
    const merged = merge(now, common, version);
    if (merged !== undefined || version === null) return merged === now;

    // The base has gone on to change the same lines. Nothing merges until that is resolved, and judged again.
    const past = pasts.get(path) ?? contentsGiven(root, fork, tip, [path]).get(path) ?? [];
    pasts.set(path, past);
    return past
      .slice(-MAX_PAST_VERSIONS)
      .map((id) => `${modeOfVersion(version)} ${id}`)
      .some((earlier) => merge(earlier, common, version) === earlier);
  }

  return has;
}
