/** Reads the worktree as it lies: no filter applies, and no symlink is followed. */
import { constants, lstatSync, openSync, readdirSync, readlinkSync, readSync, type Stats } from "node:fs";
import { blobHash, type HashName } from "../git/objects.js";
import { systemCode } from "../system/error.js";
import { parentOf } from "../system/segments.js";
import { closing, type Sink } from "../system/write.js";

/** A file or a symlink. `mode` has its type and permissions; `id` is the git object id of its very bytes. */
export type Entry = { mode: number; id: string; size: number };

export const CHUNK_BYTES = 8 * 1024 ** 2;
export const LINK_MODE = constants.S_IFLNK | 0o777;

export const isLink = ({ mode }: Pick<Entry, "mode">): boolean => (mode & constants.S_IFMT) === constants.S_IFLNK;
export const isLeaf = (stats: Stats | undefined): stats is Stats =>
  !!stats && (stats.isFile() || stats.isSymbolicLink());
export const isSame = (a: Entry | null, b: Entry | null): boolean => a?.id === b?.id && a?.mode === b?.mode;

/** Changes whenever the file does. */
export const stampOf = ({ ino, size, mode, ctimeMs }: Stats): string => `${ino} ${size} ${mode} ${ctimeMs}`;

export type Disk = {
  /** Undefined when nothing is there, or when the way there leads through a symlink. */
  stat(path: string): Stats | undefined;
  /** Everything at or below `path` that is not a folder. */
  leaves(path: string): Generator<string>;
  /** What `stat` has found at the parents of the paths that it was given. */
  parents: Map<string, Stats | undefined>;
};

/** A view for one pass over the worktree: it remembers the folders that it has been through. */
export function openDisk(root: string): Disk {
  const parents = new Map<string, Stats | undefined>();

  function stat(path: string): Stats | undefined {
    const parent = parentOf(path);
    if (parent !== "" && !parents.has(parent)) parents.set(parent, stat(parent));
    if (parent !== "" && !parents.get(parent)?.isDirectory()) return undefined;
    return unlessDenied(() => lstatSync(`${root}/${path}`, { throwIfNoEntry: false }));
  }

  function* leaves(path: string): Generator<string> {
    const stats = stat(path);
    const names = stats?.isDirectory() ? unlessDenied(() => readdirSync(`${root}/${path}`)) : undefined;
    if (stats && !names) yield path;
    for (const name of names ?? []) yield* leaves(`${path}/${name}`);
  }

  return { stat, leaves, parents };
}

/** Undefined when the file may not be read, or has just gone. */
export function readEntry(file: string, stats: Stats, hash: HashName, sink?: Sink): Entry | undefined {
  if (stats.isSymbolicLink()) {
    const target = unlessDenied(() => readlinkSync(file, "buffer"));
    if (target) sink?.(target);
    return target && entryOf(target, LINK_MODE, hash);
  }
  const handle = unlessDenied(() => openSync(file, constants.O_RDONLY | constants.O_NOFOLLOW));
  if (handle === undefined) return undefined;
  return closing(handle, () => {
    const digest = blobHash(hash, stats.size);
    const size = readRange(handle, 0, stats.size, (piece) => {
      digest.update(piece);
      sink?.(piece);
    });
    return size === stats.size ? { mode: stats.mode, id: digest.digest("hex"), size } : undefined;
  });
}

export function entryOf(bytes: Buffer, mode: number, hash: HashName): Entry {
  const id = blobHash(hash, bytes.length).update(bytes).digest("hex");
  return { mode, id, size: bytes.length };
}

let chunk: Buffer | undefined;

/** Returns how many bytes there were, which is less than `size` if the file ends early. */
export function readRange(handle: number, start: number, size: number, sink: Sink): number {
  chunk ??= Buffer.allocUnsafe(CHUNK_BYTES);
  let done = 0;
  while (done < size) {
    const length = readSync(handle, chunk, 0, Math.min(CHUNK_BYTES, size - done), start + done);
    if (length === 0) break;
    sink(chunk.subarray(0, length));
    done += length;
  }
  return done;
}

function unlessDenied<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (["EACCES", "EPERM", "ENOENT", "ENAMETOOLONG"].includes(systemCode(error) ?? "")) return undefined;
    throw error;
  }
}
