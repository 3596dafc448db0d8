/** A pull request that only takes a merged one back needs no plan. */
import { isEvidencePath } from "../contract/layout.js";
import { type Comparison, treeChanges } from "../git/compare.js";
import { type Commit, commitsBetween, landedOn } from "../git/history.js";
import { createMerge } from "../git/merge.js";
import { listTree, type Version } from "../git/objects.js";
import { once } from "../system/attempt.js";
import { someOf } from "../system/text.js";
import type { AuditRequest, Finding } from "./types.js";

const MAX_TRIED = 50;
const MAX_SEARCHED = 10_000;

/** The warning for a comparison whose changes, which hold no evidence, are exactly a revert. */
export function revertFinding(request: AuditRequest, work: Comparison): Finding | undefined {
  const reverted = revertedBy(request, work);
  if (!reverted) return undefined;
  return {
    code: "exact-revert",
    severity: "warning",
    message: `This has no task, and undoes ${someOf(reverted.map(nameOfCommit))} exactly.`,
    remedy: "Check that undoing it is wanted.",
  };
}

export const nameOfCommit = ({ id, subject }: Commit): string => `${id.slice(0, 7)} "${subject}"`;

function revertedBy({ root, base, head }: AuditRequest, { from, changes }: Comparison): Commit[] | undefined {
  const merge = createMerge(root);
  const start = once(() => listTree(root, from));
  const wanted = new Map(changes.map(({ path, after }) => [path, after]));

  function areUndone(commits: readonly Commit[]): boolean {
    const undone = commits.flatMap(({ id, parents: [parent] }) =>
      parent === undefined ? [] : treeChanges(root, parent, id).filter(({ path }) => !isEvidencePath(path)),
    );
    if (commits.length === 1 && undone.length !== wanted.size) return false;
    const versions = new Map<string, Version>();
    const atStart = (path: string): Version => start().get(path) ?? null;
    for (const { path, before, after } of undone) {
      const [now = atStart(path)] = [versions.get(path)];
      const version = merge(now, after, before);
      if (version === undefined) return false;
      versions.set(path, version);
    }
    const left = [...versions].filter(([path, version]) => version !== atStart(path));
    return left.length === wanted.size && left.every(([path, version]) => wanted.get(path) === version);
  }

  // A pull request that was rebased onto the base is several commits, and only the revert's messages tell which.
  const named = new Set(
    commitsBetween(root, base, head).flatMap(({ message }) =>
      [...message.matchAll(/^This reverts commit (\w+)/gm)].map(([, id]) => id),
    ),
  );
  const asNamed = named.size === 0 ? [] : landedOn(root, from, MAX_SEARCHED).filter(({ id }) => named.has(id));
  if (asNamed.length > 0 && areUndone(asNamed)) return asNamed;
  const found = landedOn(root, from, MAX_TRIED, [...wanted.keys()].slice(0, 1)).find((commit) => areUndone([commit]));
  return found && [found];
}
