import { type Disk, isLeaf } from "../checkpoint/disk.js";
import { byPath } from "../system/lists.js";
import { parentsOf } from "../system/segments.js";
import type { Restore, Spared } from "./types.js";

/** Sorts the restores, and spares any that would destroy, or write through, a file or link that stays. */
export function clearOfObstacles(
  disk: Disk,
  wanted: Restore[],
  spared: Spared[],
): { restores: Restore[]; spared: Spared[] } {
  const removed = new Set(wanted.filter(({ to }) => to === null).map(({ path }) => path));
  const isBlocked = ({ path, to }: Restore): boolean => {
    if (to === null || isLeaf(disk.stat(path))) return false;
    const above = parentsOf(path).filter((parent) => disk.stat(parent)?.isDirectory() === false);
    return [...above, ...disk.leaves(path)].some((obstacle) => !removed.has(obstacle));
  };
  const blocked = new Set(wanted.filter(isBlocked));
  return {
    restores: wanted.filter((restore) => !blocked.has(restore)).sort(byPath),
    spared: [...spared, ...[...blocked].map(({ path }): Spared => ({ path, reason: "blocked" }))].sort(byPath),
  };
}
