import type { Comparison } from "../git/compare.js";
import { diffTrees } from "../git/objects.js";
import type { JudgedFile } from "./files.js";

/**
 * The files that merging would still change. The base's tip can already have the head's version of one, as when a fix
 * was cherry-picked from it, or the branch below in a stack was squashed into it.
 */
export function withoutLanded(root: string, { base, from, changes }: Comparison, files: JudgedFile[]): JudgedFile[] {
  // A task's own work stays listed, or its steps would seem skipped.
  const isPlanned = ({ scope, makers }: JudgedFile): boolean => scope === "allowed" && makers.length > 0;
  if (from === base || files.every(isPlanned)) return files;
  const onTip = new Map(diffTrees(root, from, base).map(({ path, after }) => [path, after]));
  const pending = new Set(changes.filter(({ path, after }) => onTip.get(path) !== after).map(({ path }) => path));
  // The pull request itself has been merged, and a re-run must not turn its failure into a pass.
  if (pending.size === 0) return files;
  // When both sides move a file to one name, git merges the edits. Without the deletion, that would pass for a creation.
  const mayBothMove = files.some(({ path, change }) => change === "create" && pending.has(path) && onTip.has(path));
  return files.filter((file) => pending.has(file.path) || isPlanned(file) || (mayBothMove && file.change === "delete"));
}
