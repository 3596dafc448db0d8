import { mkdirSync, rmSync } from "node:fs";
import type { Stats } from "node:fs";
import { join } from "node:path";
import type { Contract } from "../../contract/terms.js";
import { untrackedFolders } from "../../git/archive-listing.js";
import { archivePacks, objectStore } from "../../git/archive.js";
import type { HashName } from "../../git/archive.js";
import { blobSizes, idOfVersion, listTree } from "../../git/objects.js";
import type { Change } from "../../git/objects.js";
import type { Status } from "../../git/status.js";
import { counted } from "../../progress.js";
import { writeDurably } from "../../write.js";
import type { Sink } from "../../write.js";
import type { Project } from "../project.js";
import { SETTLED_MS } from "../snapshot.js";
import type { Snapshot } from "../snapshot.js";
import { CHUNK_BYTES, isLeaf, openDisk, readEntry, stampOf } from "./disk.js";
import { writeJson } from "./records.js";
import { scan } from "./scan.js";
import { CHECKPOINT_FORMAT, checkpointFolder, CONTENT, MANIFEST, PACKS } from "./store.js";
import type { KeptFile, Manifest } from "./store.js";

// Git hands a packed file back in one piece, which must fit in memory.
const MAX_PACKED_BYTES = 256 * 1024 ** 2;

/** `own` is how the worktree differs from the commit `base`, and `adopted` the part of that which the task takes in. */
export type Outset = {
  status: Status;
  snapshot: Snapshot;
  base: string | null;
  own: Change[];
  adopted: Change[];
  contract: Contract;
};

/** Saves the worktree for task `id`. The manifest is written last, so half a checkpoint counts as none. */
export function takeCheckpoint(project: Project, id: string, outset: Outset): void {
  const folder = checkpointFolder(project, id);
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
  const found = scan(root, status, disk, [
    ...contract.write,
    ...contract.create,
    ...contract.delete,
    ...contract.protected,
  ]);
  const { hash, packs } = objectStore(root);
  const onBase = base === null ? new Map<string, string>() : listTree(root, base);
  const packed = archivePacks(packs, hash, join(folder, PACKS))
    ? blobSizes(join(folder, PACKS), [...onBase.values()].map(idOfVersion))
    : new Map<string, number>();

  const files: KeptFile[] = [];
  const skipped = found.closed;
  writeDurably(join(folder, CONTENT), (sink) => {
    const content = gather(sink);
    for (const path of counted("Taking the checkpoint", found.files)) {
      const stats = disk.stat(path);
      if (!stats || stats.isDirectory()) continue;
      const mayBePacked = packed.get(idOfVersion(onBase.get(path) ?? "")) === stats.size;
      const kept = isLeaf(stats) && keepFile(root, path, stats, hash, mayBePacked ? packed : undefined, content);
      if (kept) files.push(kept);
      else skipped.push(path);
    }
    content.flush();
  });

  const folders = [...untrackedFolders(root).map((path) => [path, disk.stat(path)] as const), ...disk.parents];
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

// Git calls a file clean when it matches after filters and line endings, or when told to assume so. Only the hash of
// the bytes themselves shows that a pack holds them.
function keepFile(
  root: string,
  path: string,
  stats: Stats,
  hash: HashName,
  packed: ReadonlyMap<string, number> | undefined,
  content: Gathered,
): KeptFile | undefined {
  const file = `${root}/${path}`;
  const stamp = Date.now() - stats.ctimeMs > SETTLED_MS ? stampOf(stats) : undefined;
  const seen = packed && stats.size <= MAX_PACKED_BYTES ? readEntry(file, stats, hash) : undefined;
  if (seen && packed?.has(seen.id)) return { path, mode: seen.mode, id: seen.id, size: seen.size, stamp };
  const at = content.length();
  const entry = readEntry(file, stats, hash, content.add);
  return entry && { path, mode: entry.mode, id: entry.id, size: entry.size, at, stamp };
}

type Gathered = { add: Sink; length(): number; flush(): void };

/** Turns many small writes into few. */
function gather(sink: Sink): Gathered {
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  let [written, held] = [0, 0];
  const flush = (): void => {
    sink(buffer.subarray(0, held));
    [written, held] = [written + held, 0];
  };
  const add: Sink = (piece) => {
    if (held + piece.length > buffer.length) flush();
    held += piece.copy(buffer, held);
  };
  return { add, length: () => written + held, flush };
}
