/** Whether the base has a branch's change already: a picked fix, say, or the squashed branch below it in a stack. */
import { once } from "../system/attempt.js";
import { contentsGiven, formerNames } from "./history.js";
import { createMerge } from "./merge.js";
import { diffTrees, modeOfVersion, type Version } from "./objects.js";

// Each costs a merge.
const MAX_PAST_VERSIONS = 16;

export type BaseTip = {
  /** Whether the base has changed the file at all since the fork. */
  changed(path: string): boolean;
  /** Whether it has all that `version` changes in the file. What it has since undone, it does not have. */
  has(path: string, version: Version): boolean;
};

export function baseTip(root: string, fork: string, tip: string): BaseTip {
  const changes = once(
    () => new Map((fork === tip ? [] : diffTrees(root, fork, tip)).map((each) => [each.path, each])),
  );
  const oldNames = once(() => formerNames(root, fork, tip));
  const newNames = once(() => new Map([...oldNames()].map(([name, former]) => [former, name])));
  const merge = createMerge(root);

  function has(path: string, version: Version): boolean {
    const change = changes().get(path);
    if (!change) return false;
    if (change.after === version) return true;
    const common = change.before ?? changes().get(oldNames().get(path) ?? "")?.before ?? null;
    const now = change.after ?? changes().get(newNames().get(path) ?? "")?.after ?? null;
    const merged = merge(now, common, version);
    if (merged !== undefined || version === null) return merged === now;

    // The base has gone on to change the same lines. Nothing merges until that is resolved, and judged again.
    const past = contentsGiven(root, fork, tip, [path]).get(path) ?? [];
    return past
      .slice(-MAX_PAST_VERSIONS)
      .map((id) => `${modeOfVersion(version)} ${id}`)
      .some((earlier) => merge(earlier, common, version) === earlier);
  }

  return { changed: (path) => changes().has(path), has };
}
