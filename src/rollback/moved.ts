/** Ignored data that a call has moved, often unawares and with its folder, goes back to where it was. */
import { join } from "node:path";
import { isRestorable } from "../checkpoint/scan.js";
import type { Task } from "../state/task.js";
import { identityOf, statOf } from "../system/file-times.js";
import { isAtOrBelow, parentsOf } from "../system/segments.js";
import { entryAt, type Worktree } from "./compare.js";
import type { Changes, Rename, Request, Work } from "./types.js";

export function canRename({ root, disk }: Worktree, { from, to, identity }: Rename): boolean {
  const stats = disk.stat(from) && statOf(join(root, from));
  const isClear = !disk.stat(to) && parentsOf(to).every((parent) => disk.stat(parent)?.isDirectory() !== false);
  return isClear && stats !== undefined && identityOf(stats) === identity;
}

/** A file that can be put back from a copy only loses its twin. Anything else is moved back as it is now. */
export function withMovedBack(
  worktree: Worktree,
  task: Task,
  { paths }: Request,
  found: Changes,
): Changes & Pick<Work, "renames"> {
  const isAsked = (path: string): boolean =>
    paths.length === 0 || isAtOrBelow(new Set(paths), path) || paths.some((name) => name.startsWith(`${path}/`));
  const restores = new Map(found.restores.map((restore) => [restore.path, restore]));
  const uncopied = new Set(task.theirs?.flatMap(({ path, copy }) => (copy === undefined ? path : [])));
  const settled = new Set<string>();
  const work: Changes & Pick<Work, "renames"> = { restores: [], spared: [], renames: [] };
  for (const { from: home, to: place, identity } of task.moved ?? []) {
    if (![home, place].every(isRestorable) || ![home, place].some(isAsked)) continue;
    const copy = uncopied.has(home) ? undefined : restores.get(home)?.to;
    if (copy) {
      const twin = restores.has(place) ? undefined : entryAt(worktree, place);
      if (twin?.id !== copy.id) continue;
      settled.add(place);
      work.restores.push({ path: place, from: twin, to: null, changedBy: ["agent"] });
      continue;
    }
    const rename = { from: place, to: home, identity };
    const isFree = canRename(worktree, rename);
    if (isFree) work.renames.push(rename);
    else work.spared.push({ path: place, reason: "blocked" });
    for (const path of isFree ? [place, home] : [place]) settled.add(path);
  }
  const isLeft = ({ path }: { path: string }): boolean => !isAtOrBelow(settled, path);
  return {
    restores: [...found.restores.filter(isLeft), ...work.restores],
    spared: [...found.spared.filter(isLeft), ...work.spared],
    renames: work.renames,
  };
}
