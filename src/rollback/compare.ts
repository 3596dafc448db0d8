/** How the worktree differs from the checkpoint, and which of that a request takes back. */
import { type Disk, type Entry, isLeaf, isSame, readEntry, stampOf } from "../checkpoint/disk.js";
import type { KeptFile } from "../checkpoint/manifest.js";
import { isRestorable, scan } from "../checkpoint/scan.js";
import type { Checkpoint } from "../checkpoint/store.js";
import { guarded, matcher } from "../contract/selector.js";
import type { Origin } from "../evidence/schema.js";
import type { Status } from "../git/status.js";
import { listWorktree, readIndex } from "../git/worktree-files.js";
import { termsInForce, type Task } from "../state/task.js";
import { isOtherName } from "../system/paths.js";
import { counted } from "../system/progress.js";
import { isAtOrBelow } from "../system/segments.js";
import { carriedByBase, type Target } from "./base.js";
import type { Request, Restore, Spared } from "./types.js";
import { isDraft } from "./write.js";

export type Worktree = { root: string; disk: Disk; checkpoint: Checkpoint };
export type ScannedWorktree = Worktree & { status: Status };

/** Null when no file is there, and undefined when one is that cannot be read. */
export function entryAt({ root, disk, checkpoint }: Worktree, path: string): Entry | null | undefined {
  const stats = disk.stat(path);
  if (!isLeaf(stats)) return null;
  const kept = checkpoint.byPath.get(path);
  if (kept?.stamp !== undefined && kept.stamp === stampOf(stats)) return bare(kept);
  return readEntry(`${root}/${path}`, stats, checkpoint.hash);
}

/** `theirs` is what some paths go back to in place of the checkpoint's version. */
type Knowledge = { originsOf(path: string): Origin[]; theirs: ReadonlyMap<string, Target> };

export function compare(
  worktree: ScannedWorktree,
  task: Task,
  request: Request,
  { originsOf, theirs }: Knowledge,
): { restores: Restore[]; spared: Spared[]; leftAlone: string[] } {
  const { root, disk, checkpoint } = worktree;
  const { write, create, protected: closed } = termsInForce(task).contract;
  const found = scan(listWorktree(readIndex(root), worktree.status), disk, [
    ...checkpoint.named,
    ...write,
    ...create,
    ...guarded(closed),
    ...request.paths.filter(Boolean),
  ]);
  const carried = carriedByBase(root, task, checkpoint);
  const touched = new Set([
    ...task.files.map(({ path }) => path),
    ...task.created,
    ...task.hidden.map(({ path }) => path),
    ...theirs.keys(),
    ...(task.lost ?? []).filter((path) => !checkpoint.named.some((selector) => selector.startsWith(`${path}/`))),
  ]);
  const unsure = new Set(task.files.flatMap(({ path, isInDoubt }) => (isInDoubt ? path : [])));
  const named = new Set(request.paths);
  const isForced = request.all || named.size > 0;
  const isKnown = knownPaths(task, checkpoint);

  const restores: Restore[] = [];
  const spared: Spared[] = [];
  const paths = new Set([...checkpoint.byPath.keys(), ...found.files, ...touched, ...carried.keys()]);
  for (const path of counted("Comparing with the checkpoint", [...paths])) {
    if (!isRestorable(path) || isDraft(path) || (named.size > 0 && !isAtOrBelow(named, path))) continue;
    const kept = checkpoint.byPath.get(path);
    if (!kept && !isKnown(path) && !theirs.has(path)) {
      if (touched.has(path) || named.has(path)) spared.push({ path, reason: "unsaved" });
      continue;
    }
    const target = theirs.get(path) ?? carried.get(path)?.() ?? asKept(kept);
    if (target === "settled") continue;
    const from = entryAt(worktree, path);
    if (target === "unknown" || from === undefined) spared.push({ path, reason: "unsaved" });
    else if (!isSame(from, target.to)) {
      const changedBy = theirs.has(path) ? ["agent" as const] : originsOf(path);
      const reason = reasonToSpare(changedBy, target);
      if (reason && !isForced) spared.push({ path, reason });
      else restores.push({ path, from, to: target.to, source: target.source, changedBy, isInDoubt: unsure.has(path) });
    }
  }
  const leftAlone = found.closed.filter((folder) => !checkpoint.named.includes(`${folder}/**`)).sort();
  return { restores: [...restores, ...respelled(worktree, restores)], spared, leftAlone };
}

function reasonToSpare(changedBy: readonly Origin[], { isConflict }: Target): Spared["reason"] | undefined {
  if (changedBy.includes("external")) return changedBy.includes("agent") ? "both" : "external";
  return isConflict ? "conflict" : undefined;
}

// Dropping a line from `.gitignore` makes a whole old folder look new, and it must not be removed for that.
function knownPaths(task: Task, { skipped, named }: Checkpoint): (path: string) => boolean {
  const [unseen, created, isNamed] = [new Set(skipped), new Set(task.created), matcher(named)];
  return (path) => !unseen.has(path) && (!isAtOrBelow(unseen, path) || created.has(path) || isNamed(path));
}

/** Where letter case does not count, removing `Cart.ts` takes `cart.ts` with it, so that must be written again. */
function respelled(worktree: Worktree, restores: readonly Restore[]): Restore[] {
  const fold = (path: string): string => path.normalize("NFC").toLowerCase();
  const removals = new Map(restores.filter(({ to }) => to === null).map((restore) => [fold(restore.path), restore]));
  const planned = new Set(restores.map(({ path }) => path));
  return (removals.size === 0 ? [] : worktree.checkpoint.files).flatMap((kept) => {
    const twin = planned.has(kept.path) ? undefined : removals.get(fold(kept.path));
    const isOneFile = twin && isOtherName(`${worktree.root}/${kept.path}`, `${worktree.root}/${twin.path}`);
    return isOneFile ? [{ ...twin, path: kept.path, ...asKept(kept) }] : [];
  });
}

const bare = ({ mode, id, size }: KeptFile): Entry => ({ mode, id, size });
const asKept = (kept: KeptFile | undefined): Target => (kept ? { to: bare(kept), source: { kept } } : { to: null });
