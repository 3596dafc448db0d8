/** Sealing a commit whose content is not the worktree's, as after `git add -p`. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { BrokenEvidence } from "../evidence/read-chain.js";
import type { Origin } from "../evidence/format.js";
import { sealedFilesIn } from "../evidence/sealed-files.js";
import type { TaskKey } from "../evidence/sshsig.js";
import { idOfVersion, isRegularFile, readBlobs } from "../git/objects.js";
import type { Change } from "../git/objects.js";
import { tryGit } from "../git/run.js";
import { evidenceFolder } from "./export.js";
import type { Scene } from "./observe.js";
import { seal, sealable } from "./seal.js";
import { statOf } from "./stamps.js";
import { uncommitted } from "./snapshot.js";
import { isOpen } from "./task.js";
import type { Task, TouchedFile } from "./task.js";

type Staged = { file: TouchedFile; change: Change };

/**
 * Seals each staged version that the worktree does not hold, and leaves the way from there to the worktree's version
 * for the next seal. The worktree must just have been observed.
 */
export function sealStaged(scene: Scene, key: TaskKey, staged: readonly Change[]): void {
  const { root, task } = scene;
  if (isOpen(task)) task.files.push(...onlyInIndex(task, staged));
  const files = new Map(sealable(scene).map((file) => [file.path, file]));
  const work = staged.flatMap((change) => {
    const file = files.get(change.path);
    return file ? [{ file, change }] : [];
  });
  const isDetour = ({ file, change }: Staged): boolean => ![file.start, file.sealed, file.now].includes(change.after);
  const committer: Origin = task.calls.length > 0 ? "agent" : "external";
  const asStaged = ({ file, change }: Staged): TouchedFile => {
    const isKnown = file.changedBy.length > 0 && (!isDetour({ file, change }) || isPartOfWork(root, change));
    const unsealedBy = [...new Set(isKnown ? file.changedBy : [...file.changedBy, committer])];
    return { ...file, now: change.after, unsealedBy };
  };

  const detours = work.filter(isDetour);
  const again = sealedAhead(scene, work).map((each) => ({ ...asStaged(each), sealed: each.change.before }));
  if (again.length > 0) seal(scene, key, again);
  if (detours.length > 0) seal(scene, key, detours.map(asStaged));
  for (const { file, change } of detours) {
    file.sealed = change.after;
    file.unsealedBy = file.changedBy.length > 0 ? [...file.changedBy] : [committer];
  }
}

/**
 * The work that an earlier commit left out, though its evidence sealed it. That commit may be merged by itself, and a
 * seal on the base accounts for nothing, so the commit that does hold the work seals it again.
 */
function sealedAhead({ root, task }: Scene, work: readonly Staged[]): Staged[] {
  const behind = work.filter(({ file, change }) => file.sealed !== change.before);
  const path = `${evidenceFolder(task)}/seals.jsonl`;
  const committed = behind.length > 0 ? tryGit(root, ["cat-file", "blob", `HEAD:${path}`]).stdout : Buffer.alloc(0);
  try {
    const entries = sealedFilesIn(path, committed);
    const ends = new Map(entries.map((entry) => [entry.path, entry.after]));
    const starts = new Set(entries.map((entry) => `${entry.before} ${entry.path}`));
    return behind.filter(
      ({ change: { path: name, before } }) => starts.has(`${before} ${name}`) && ends.get(name) !== before,
    );
  } catch (error) {
    if (error instanceof BrokenEvidence) return [];
    throw error;
  }
}

/** Changes that never touched the worktree, such as `git rm --cached`. Work from before the approval is not one. */
function onlyInIndex(task: Task, staged: readonly Change[]): TouchedFile[] {
  const known = new Set([...task.files.map(({ path }) => path), ...uncommitted(task.snapshot)]);
  return staged
    .filter(({ path }) => !known.has(path))
    .map(({ path, before }) => {
      const versions = { start: before, sealed: before, now: before };
      return { path, existed: before !== null, ...versions, unsealedBy: [], changedBy: [] };
    });
}

/** Whether every staged line is in HEAD or in the worktree. Any other line was written by whoever staged it. */
function isPartOfWork(root: string, { path, before, after }: Change): boolean {
  const file = join(root, path);
  if (!isRegularFile(after) || !statOf(file)?.isFile()) return false;
  const blobs = readBlobs(root, [before, after].filter(isRegularFile).map(idOfVersion));
  const linesOf = (content: Buffer | undefined): string[] => content?.toString("latin1").split(/\r?\n/) ?? [];
  const known = new Set(linesOf(readFileSync(file)).concat(linesOf(blobs.get(idOfVersion(before ?? "")))));
  return linesOf(blobs.get(idOfVersion(after))).every((line) => known.has(line));
}
