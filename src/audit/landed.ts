/** Leaving out of an audit what merging would no longer change. */
import type { Comparison } from "../git/compare.js";
import { type Commit, commitsBetween } from "../git/history.js";
import { landedOnTip } from "../git/landed.js";
import { createMerge } from "../git/merge.js";
import { once } from "../system/attempt.js";
import type { HeldTask } from "./collect.js";
import type { JudgedFile } from "./files.js";
import type { AuditRequest } from "./types.js";

export type Pending = {
  has(path: string): boolean;
  tasks(held: HeldTask[]): HeldTask[];
  files(judged: JudgedFile[]): JudgedFile[];
};

export function pendingIn({ root, head }: AuditRequest, comparison: Comparison): Pending {
  const { base, from, changes } = comparison;
  const merge = createMerge(root);
  const isOnTip = landedOnTip(root, from, base, changes, merge);
  const landed = new Map(changes.map(({ path, after }) => [path, once(() => isOnTip(path, after))]));
  // If all has landed, the pull request itself was merged, and a re-run must not turn its failure into a pass.
  const isMerged = once(
    () => [...landed.values()].every((hasLanded) => hasLanded()) && !isAllPicked(root, head, comparison),
  );
  const has = (path: string): boolean => landed.get(path)?.() === false || (landed.has(path) && isMerged());

  // A task's own work stays listed, or its steps would seem skipped.
  const isPlanned = ({ scope, makers, isUnwatched }: JudgedFile): boolean =>
    scope === "allowed" && (makers.length > 0 || isUnwatched);
  return {
    has,
    tasks: (held) => held.filter((task) => !task.isOnBase || task.files.some(({ path }) => has(path))),
    files: (judged) => {
      const unplanned = judged.filter((file) => !isPlanned(file));
      merge.each(unplanned, ({ path }) => landed.get(path)?.());
      return judged.filter((file) => isPlanned(file) || has(file.path));
    },
  };
}

/** Whether the base had each of the branch's changes first. A pick keeps a commit's author, date and subject. */
function isAllPicked(root: string, head: string, { base, from, changes }: Comparison): boolean {
  const keyOf = ({ author, authoredAt, subject }: Commit): string => `${author} ${authoredAt} ${subject}`;
  const onBase = new Map(commitsBetween(root, head, base).map((commit) => [keyOf(commit), commit]));
  const commits = commitsBetween(root, base, head).filter(({ parents }) => parents.length <= 1);
  const originals = commits.flatMap((commit) => {
    const original = onBase.get(keyOf(commit));
    return original && original.committedAt <= commit.committedAt ? original : [];
  });
  if (originals.length === commits.length) return true;

  // The branch's own commits may cancel out, as one and its revert do.
  const sources = originals.map(({ id }) => landedOnTip(root, from, id, changes));
  return changes.every(({ path, after }) => sources.some((has) => has(path, after)));
}
