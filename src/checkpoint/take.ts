import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { matcher } from "../contract/selector.js";
import type { FileRights } from "../contract/terms.js";
import { archivePacks, objectStore } from "../git/archive.js";
import { blobSizes, type Change, idOfVersion, listTree } from "../git/objects.js";
import { readStatus, type Status } from "../git/status.js";
import { listWorktree, readIndex, verbatimAmong } from "../git/worktree-files.js";
import type { Project } from "../state/project.js";
import type { Snapshot } from "../state/task.js";
import { SETTLED_MS } from "../system/file-times.js";
import { counted } from "../system/progress.js";
import { keeping } from "./content.js";
import { isLeaf, isLink, LINK_MODE, openDisk, readEntry, stampOf } from "./disk.js";
import { CHECKPOINT_FORMAT, type KeptFile, type Manifest } from "./manifest.js";
import { writeJson } from "./records.js";
import { ignoredFolders } from "./ignored.js";
import { scan, selectorsOf, smallSelectors } from "./scan.js";
import { checkpointFolder, MANIFEST, PACKS } from "./folders.js";
import { hasCheckpoint, loadCheckpoint } from "./store.js";

// Git hands a packed file back in one piece, which must fit in memory.
const MAX_PACKED_BYTES = 256 * 1024 ** 2;

/** `own` is how the worktree differs from the commit `base`, and `adopted` the part of that which the task takes in. */
export type Outset = {
  status: Status;
  snapshot: Snapshot;
  base: string | null;
  own: Change[];
  adopted: Change[];
  contract: FileRights;
};

/** Saves the worktree for task `id`. The manifest is written last, so half a checkpoint counts as none. */
export function takeCheckpoint(project: Project, id: string, outset: Outset): void {
  const folder = checkpointFolder(project, id);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  try {
    writeJson(join(folder, MANIFEST), keepWorktree(project.root, folder, outset));
  } catch (error) {
    rmSync(folder, { recursive: true, force: true });
    throw error;
  }
}

function keepWorktree(
  root: string,
  folder: string,
  { status, snapshot, base, own, adopted, contract }: Outset,
): Manifest {
  const disk = openDisk(root);
  const index = readIndex(root, { withFolders: true });
  const found = scan(listWorktree(index, status), disk, [...selectorsOf(contract), ...smallSelectors(root, status)]);
  const { hash, packs } = objectStore(root);
  const onBase = base === null ? new Map<string, string>() : listTree(root, base);
  const packed = archivePacks(packs, hash, join(folder, PACKS))
    ? blobSizes(join(folder, PACKS), [...onBase.values()].map(idOfVersion))
    : new Map<string, number>();

  const isVerbatim = packed.size > 0 ? verbatimAmong(root, index) : () => false;
  const changed = new Set([...own, ...status.entries].map(({ path }) => path));

  const files: KeptFile[] = [];
  const skipped = found.closed;
  keeping(folder, hash, (keep) => {
    for (const path of counted("Taking the checkpoint", found.files)) {
      const stats = disk.stat(path);
      if (!stats || stats.isDirectory()) continue;
      const file = `${root}/${path}`;
      const stamp = Date.now() - stats.ctimeMs > SETTLED_MS ? stampOf(stats) : undefined;
      const id = idOfVersion(onBase.get(path) ?? "");
      const mayBePacked = isLeaf(stats) && packed.get(id) === stats.size && stats.size <= MAX_PACKED_BYTES;
      // A file need not be read if git calls it clean, and it was last touched well before git was asked.
      const isVouchedFor =
        stats.isFile() && isVerbatim(path) && !changed.has(path) && status.at - stats.ctimeMs > SETTLED_MS;
      if (mayBePacked && (isVouchedFor || readEntry(file, stats, hash)?.id === id)) {
        files.push({ path, mode: isLink(stats) ? LINK_MODE : stats.mode, id, size: stats.size, stamp });
        continue;
      }
      const kept = isLeaf(stats) && keep(file, stats);
      if (kept) files.push({ path, ...kept, stamp });
      else skipped.push(path);
    }
  });

  const folders = [...index.folders.map((path) => [path, disk.stat(path)] as const), ...disk.parents];
  return {
    format: CHECKPOINT_FORMAT,
    hash,
    files,
    folders: folders.flatMap(([path, stats]) => (stats?.isDirectory() ? [[path, stats.mode & 0o7777]] : [])),
    skipped,
    named: found.named,
    base: base === null ? null : { commit: base, files: [...onBase] },
    own: own.map(({ path, after }) => [path, after]),
    uncommitted: snapshot.dirty.map(({ path, head }) => [path, head]),
    adopted: adopted.map(({ path }) => path),
  };
}

/** Before an amendment grants `contract`: adds the ignored files that it spells out, as they are now, but for the task's own. */
export function extendCheckpoint(
  project: Project,
  id: string,
  contract: FileRights,
  isOwn: (path: string) => boolean,
): void {
  if (!hasCheckpoint(project, id)) return;
  const { root } = project;
  const { folder, byPath, ...manifest } = loadCheckpoint(project, id);
  const disk = openDisk(root);
  const isKnown = matcher(manifest.named);
  const fresh = selectorsOf(contract).filter((selector) => !isKnown(selector));
  const status = readStatus(root);
  const loose = status.ignored.filter((path) => !path.endsWith("/")).filter(matcher(fresh));
  const found = scan({ files: loose, closed: ignoredFolders(status) }, disk, fresh);
  const files = found.files.filter((path) => !byPath.has(path) && !isKnown(path) && !isOwn(path));
  if (files.length + found.named.length === 0) return;
  keeping(folder, manifest.hash, (keep) => {
    for (const path of counted("Adding to the checkpoint", files)) {
      const stats = disk.stat(path);
      const kept = isLeaf(stats) && keep(`${root}/${path}`, stats);
      if (kept) manifest.files.push({ path, ...kept });
      else manifest.skipped.push(path);
    }
  });
  writeJson(join(folder, MANIFEST), { ...manifest, named: [...manifest.named, ...found.named] });
}
