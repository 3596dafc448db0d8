/** Leaving out of an audit what merging would no longer change. */
import type { Comparison } from "../git/compare.js";
import { landedOnTip } from "../git/landed.js";
import { once } from "../system/attempt.js";
import type { HeldTask } from "./collect.js";
import type { JudgedFile } from "./files.js";

export type Pending = {
  has(path: string): boolean;
  tasks(held: HeldTask[]): HeldTask[];
  files(judged: JudgedFile[]): JudgedFile[];
};

export function pendingIn(root: string, { base, from, changes }: Comparison): Pending {
  const isOnTip = landedOnTip(root, from, base, changes);
  const landed = new Map(changes.map(({ path, after }) => [path, once(() => isOnTip(path, after))]));
  // If all has landed, the pull request itself was merged, and a re-run must not turn its failure into a pass.
  const isMerged = once(() => [...landed.values()].every((hasLanded) => hasLanded()));
  const has = (path: string): boolean => landed.get(path)?.() === false || (landed.has(path) && isMerged());

  // A task's own work stays listed, or its steps would seem skipped.
  const isPlanned = ({ scope, makers }: JudgedFile): boolean => scope === "allowed" && makers.length > 0;
  return {
    has,
    tasks: (held) => held.filter((task) => !task.isOnBase || task.files.some(({ path }) => has(path))),
    files: (judged) => judged.filter((file) => isPlanned(file) || has(file.path)),
  };
}
