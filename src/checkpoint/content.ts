/** Writing the content that git's packs lack: small files one after another, and each large one by itself. */
import {
  constants,
  existsSync,
  fstatSync,
  fsyncSync,
  linkSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  type Stats,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import type { HashName } from "../git/objects.js";
import { once, succeeds } from "../system/attempt.js";
import { statOf } from "../system/file-times.js";
import { entriesIn } from "../system/files-below.js";
import { closing, type Sink, writeDurably } from "../system/write.js";
import { CHUNK_BYTES, type Entry, readEntry } from "./disk.js";
import type { KeptFile } from "./manifest.js";
import { CONTENT, LARGE } from "./folders.js";

const MIN_LARGE_BYTES = 256 * 1024;

/** Undefined for a file that cannot be read. */
export type Keep = (file: string, stats: Stats) => Omit<KeptFile, "path"> | undefined;

/** Runs `work`, and returns once all that it has kept is on the disk. */
export function keeping<T>(folder: string, hash: HashName, work: (keep: Keep) => T): T {
  const flags = constants.O_WRONLY | constants.O_CREAT | constants.O_APPEND | constants.O_NOFOLLOW;
  const copies = once(() => largeCopies(dirname(folder)));
  return closing(openSync(join(folder, CONTENT), flags, 0o600), (handle) => {
    const content = gather((piece) => writeFileSync(handle, piece), fstatSync(handle).size);
    const result = work((file, stats) => {
      const isLarge = stats.size >= MIN_LARGE_BYTES;
      const at = content.length();
      const entry = isLarge
        ? keepLarge(folder, copies(), file, stats, hash)
        : readEntry(file, stats, hash, content.add);
      return entry && { ...entry, ...(isLarge ? { isLarge } : { at }) };
    });
    content.flush();
    fsyncSync(handle);
    return result;
  });
}

/** The large files of all checkpoints, by id and size. */
type Copies = { paths: Map<string, string>; sizes: Set<number> };

function largeCopies(checkpoints: string): Copies {
  const copies: Copies = { paths: new Map(), sizes: new Set() };
  for (const { name } of entriesIn(checkpoints)) {
    for (const { name: id } of entriesIn(join(checkpoints, name, LARGE))) {
      const path = join(checkpoints, name, LARGE, id);
      const size = Number(statOf(path)?.size);
      copies.paths.set(`${id} ${size}`, path);
      copies.sizes.add(size);
    }
  }
  return copies;
}

/** Where another checkpoint has the same content, this one gets a hard link to it, and so outlives that one. */
function keepLarge(folder: string, copies: Copies, file: string, stats: Stats, hash: HashName): Entry | undefined {
  const own = ({ id }: Entry): string => join(folder, LARGE, id);
  mkdirSync(join(folder, LARGE), { recursive: true });
  const read = copies.sizes.has(stats.size) ? readEntry(file, stats, hash) : undefined;
  const copy = read && copies.paths.get(`${read.id} ${read.size}`);
  if (read && copy !== undefined && succeeds(() => linkSync(copy, own(read)))) return read;

  const draft = join(folder, `${LARGE}.draft`);
  rmSync(draft, { force: true });
  const entry = writeDurably(draft, (sink) => readEntry(file, stats, hash, sink));
  if (entry && !existsSync(own(entry))) renameSync(draft, own(entry));
  rmSync(draft, { force: true });
  return entry;
}

type Gathered = { add: Sink; length(): number; flush(): void };

/** Turns many small writes into few. */
function gather(sink: Sink, start: number): Gathered {
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  let [written, held] = [start, 0];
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
