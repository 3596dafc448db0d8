import { parentsOf } from "../../segments.js";
import { isLeaf } from "../checkpoint/disk.js";
import type { Disk } from "../checkpoint/disk.js";
import type { Spared, Step } from "./types.js";

/** Sorts the steps, and sets aside those that could only be taken by destroying, or writing through, what stays. */
export function clearOfObstacles(disk: Disk, wanted: Step[], spared: Spared[]): { steps: Step[]; spared: Spared[] } {
  const removed = new Set(wanted.filter(({ to }) => to === null).map(({ path }) => path));
  const isBlocked = ({ path, to }: Step): boolean => {
    if (to === null || isLeaf(disk.stat(path))) return false;
    const above = parentsOf(path).filter((parent) => disk.stat(parent)?.isDirectory() === false);
    return [...above, ...disk.leaves(path)].some((obstacle) => !removed.has(obstacle));
  };
  const blocked = new Set(wanted.filter(isBlocked));
  const byPath = (a: { path: string }, b: { path: string }): number => (a.path < b.path ? -1 : 1);
  return {
    steps: wanted.filter((step) => !blocked.has(step)).sort(byPath),
    spared: [...spared, ...[...blocked].map(({ path }): Spared => ({ path, reason: "blocked" }))].sort(byPath),
  };
}
