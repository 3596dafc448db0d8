/** After the base is merged or rebased in mid-task, a rollback restores the checkpoint plus the base's changes. */
import { constants } from "node:fs";
import { entryOf, isLink, LINK_MODE } from "../checkpoint/disk.js";
import type { KeptFile } from "../checkpoint/manifest.js";
import { bytesOf, type Checkpoint } from "../checkpoint/store.js";
import { checkedOut } from "../git/archive.js";
import { isAncestor } from "../git/branch.js";
import { formerNames } from "../git/history.js";
import { mergeBytes } from "../git/merge.js";
import { isRegularFile, listTree, modeOfVersion, type Version } from "../git/objects.js";
import type { Task } from "../state/task.js";
import type { Restore } from "./types.js";

export type Target = Pick<Restore, "to" | "source"> & { isConflict?: boolean };

/** `settled`: the file is as it should be already. `unknown`: git cannot give its content. */
export type Carried = () => Target | "settled" | "unknown";

/** For each path that the base has changed since the checkpoint, a way to work out what it goes back to. */
export function carriedByBase(root: string, task: Task, checkpoint: Checkpoint): Map<string, Carried> {
  const { base, byPath, hash } = checkpoint;
  const { fork, snapshot } = task;
  // A branch that was reset to before its fork has lost work, not taken any in.
  if (!base || fork === null || fork === base.commit || isAncestor(root, fork, base.commit)) return new Map();

  const [before, after] = [new Map(base.files), listTree(root, fork)];
  const current = new Map<string, Version>(snapshot.head === null ? [] : listTree(root, snapshot.head));
  for (const { path, now } of snapshot.dirty) current.set(path, now);
  const own = new Map(checkpoint.own);
  const starts = new Map(
    task.files.filter(({ changedBy }) => changedBy.includes("agent")).map(({ path, start }) => [path, start]),
  );
  const formerly = own.size === 0 ? new Map<string, string>() : formerNames(root, base.commit, fork);
  const movedAway = new Set(formerly.values());

  function target(path: string): ReturnType<Carried> {
    const name = formerly.get(path) ?? path;
    const [old, version, kept] = [before.get(name), after.get(path) ?? null, byPath.get(name)];
    const hasOwnWork = own.has(name) && own.get(name) !== version && !movedAway.has(path);
    const isAsOnBase = (current.get(path) ?? null) === version;
    if (isAsOnBase && !hasOwnWork) return "settled";
    if (version === null) return { to: null, isConflict: hasOwnWork };
    const theirs = checkedOut(root, path, version);
    if (!theirs) return "unknown";

    const canMerge = hasOwnWork && kept && !isLink(kept) && old !== undefined && isRegularFile(version);
    const common = canMerge ? checkedOut(root, name, old) : undefined;
    const merged = kept && common && mergeBytes(root, bytesOf(checkpoint, kept), common, theirs);
    const keepsMode = merged && kept && modeOfVersion(old ?? "") === modeOfVersion(version);
    const bytes = merged ?? theirs;
    const to = entryOf(bytes, keepsMode ? kept.mode : modeFor(version, kept), hash);
    return { to, source: { bytes }, isConflict: hasOwnWork && !merged };
  }

  const carried = new Map<string, Carried>();
  for (const path of new Set([...before.keys(), ...after.keys()])) {
    if (before.get(path) === after.get(path)) continue;
    // A task that committed to the default branch itself is still measured from where it began.
    const isOwnCommit = !own.has(path) && starts.get(path) === (before.get(path) ?? null);
    if (!isOwnCommit) carried.set(path, () => target(path));
  }
  return carried;
}

/** Git knows only whether a file is executable. The rest of its permissions stay as they were. */
export function modeFor(version: string, kept: KeptFile | undefined): number {
  if (!isRegularFile(version)) return LINK_MODE;
  const plain = (kept && !isLink(kept) ? kept.mode : 0o644) & 0o666;
  return constants.S_IFREG | plain | (modeOfVersion(version) === "100755" ? (plain & 0o444) >> 2 : 0);
}
