import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inBatches } from "../system/lists.js";
import { inScratch } from "../system/scratch.js";
import { blobId, blobSizes, idOfVersion, isRegularFile, modeOfVersion, readBlobs, type Version } from "./objects.js";
import { git } from "./run.js";

const MAX_MERGED_BYTES = 32 * 1024 ** 2;
const BYTES_AT_ONCE = 64 * 1024 ** 2;

type Sides<T> = readonly [ours: T, base: T, theirs: T];

export type Merge = {
  /** Carries the change from `base` to `theirs` over to `ours`. Undefined on a conflict, or when content is gone. */
  (...versions: Sides<Version>): Version | undefined;
  /**
   * `items.map(work)`, with the merges of all the items made together, which is several times quicker. `work` is broken
   * off at a merge that is not yet made, and later run again from its start. So it must change nothing until its last
   * merge, and catch no errors.
   */
  each<Item, Result>(items: Iterable<Item>, work: (item: Item) => Result): Result[];
};

const BROKEN_OFF = new Error("This merge waits for the others.");

/** The objects in `withheld` count as gone, and `past` is asked for any that the repository lacks. */
type Source = { withheld?: { has(id: string): boolean } | undefined; past?: { find(ids: string[]): void } | undefined };

/** Results are not written to the repository, but can be passed back in to the same `Merge`. */
export function createMerge(root: string, { withheld, past }: Source = {}): Merge {
  const made = new Map<string, Buffer>();
  const results = new Map<string, string | undefined>();
  let waiting: Map<string, Sides<string>> | undefined;

  function make(merges: readonly Sides<string>[]): void {
    const storedIn = (some: readonly Sides<string>[]): string[] =>
      [...new Set(some.flat())].filter((id) => !made.has(id) && !withheld?.has(id));
    past?.find(storedIn(merges));
    const sizes = blobSizes(root, storedIn(merges));
    const sizeOf = (id: string): number => made.get(id)?.length ?? sizes.get(id) ?? Infinity;
    const possible = merges.filter((ids) => ids.every((id) => made.has(id) || sizeOf(id) <= MAX_MERGED_BYTES));
    for (const ids of merges) results.set(ids.join(), undefined);

    for (const batch of inBatches(possible, BYTES_AT_ONCE, (ids) => sizeOf(ids[0]) + sizeOf(ids[1]) + sizeOf(ids[2]))) {
      const stored = readBlobs(root, storedIn(batch));
      const bytesOf = (id: string): Buffer => made.get(id) ?? stored.get(id) ?? Buffer.alloc(0);
      const merged = mergeFiles(
        root,
        batch.map(([ours, base, theirs]) => [bytesOf(ours), bytesOf(base), bytesOf(theirs)]),
      );
      for (const [index, ids] of batch.entries()) {
        const bytes = merged[index];
        if (!bytes) continue;
        const id = blobId(bytes, ids[0]);
        made.set(id, bytes);
        results.set(ids.join(), id);
      }
    }
  }

  function mergeContent(ids: Sides<string>): string | undefined {
    const key = ids.join();
    if (results.has(key)) return results.get(key);
    if (waiting) {
      waiting.set(key, ids);
      throw BROKEN_OFF;
    }
    make([ids]);
    return results.get(key);
  }

  function merge(...[ours, base, theirs]: Sides<Version>): Version | undefined {
    const whole = oneSided(ours, base, theirs);
    if (whole !== undefined || !isRegularFile(ours) || !isRegularFile(base) || !isRegularFile(theirs)) return whole;
    const mode = oneSided(modeOfVersion(ours), modeOfVersion(base), modeOfVersion(theirs));
    const ids = [idOfVersion(ours), idOfVersion(base), idOfVersion(theirs)] as const;
    const id = oneSided(...ids) ?? mergeContent(ids);
    return mode === undefined || id === undefined ? undefined : `${mode} ${id}`;
  }

  function each<Item, Result>(items: Iterable<Item>, work: (item: Item) => Result): Result[] {
    const done: Result[] = [];
    const left = new Map([...items].entries());
    const outer = waiting;
    try {
      while (left.size > 0) {
        waiting = new Map();
        for (const [index, item] of left) {
          try {
            done[index] = work(item);
            left.delete(index);
          } catch (error) {
            if (error !== BROKEN_OFF) throw error;
          }
        }
        make([...waiting.values()]);
      }
    } finally {
      waiting = outer;
    }
    return done;
  }

  return Object.assign(merge, { each });
}

/** Carries the change from `base` to `theirs` over to `ours`. Undefined on a conflict. */
export const mergeBytes = (root: string, ...sides: Sides<Buffer>): Buffer | undefined => mergeFiles(root, [sides])[0];

// Git merges one file at a time, and a shell starts it for a fraction of what that costs Node.
const MERGE_EACH = `alias.taskfence-merge=!while read -r n; do f="$TASKFENCE_MERGES/$n"; git merge-file "$f.0" "$f.1" "$f.2"; echo $?; done`;

function mergeFiles(root: string, merges: readonly Sides<Buffer>[]): (Buffer | undefined)[] {
  return inScratch((folder) => {
    for (const [index, sides] of merges.entries()) {
      for (const [side, bytes] of sides.entries()) writeFileSync(join(folder, `${index}.${side}`), bytes);
    }
    const input = merges.map((_, index) => `${index}\n`).join("");
    const output = git(root, ["-c", MERGE_EACH, "taskfence-merge"], { input, env: { TASKFENCE_MERGES: folder } });
    const statuses = output.toString().split("\n");
    return merges.map((_, index) => (statuses[index] === "0" ? readFileSync(join(folder, `${index}.0`)) : undefined));
  });
}

function oneSided<T>(ours: T, base: T, theirs: T): T | undefined {
  if (ours === base) return theirs;
  return theirs === base || theirs === ours ? ours : undefined;
}
