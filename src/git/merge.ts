import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { inScratch } from "../system/scratch.js";
import { blobId, blobSizes, idOfVersion, isRegularFile, modeOfVersion, readBlobs, type Version } from "./objects.js";
import { tryGit } from "./run.js";

const MAX_MERGED_BYTES = 32 * 1024 ** 2;

/** Carries the change from `base` to `theirs` over to `ours`. Undefined on a conflict, or when content is gone. */
export type Merge = (ours: Version, base: Version, theirs: Version) => Version | undefined;

/** Results are not written to the repository, but can be passed back in to the same `Merge`. The objects in `withheld` count as gone. */
export function createMerge(root: string, withheld?: ReadonlySet<string>): Merge {
  const made = new Map<string, Buffer>();

  function mergeContent(ids: readonly [string, string, string]): string | undefined {
    const wanted = ids.filter((id) => !made.has(id));
    if (wanted.some((id) => withheld?.has(id))) return undefined;
    const sizes = blobSizes(root, wanted);
    if (!wanted.every((id) => (sizes.get(id) ?? Infinity) <= MAX_MERGED_BYTES)) return undefined;
    const stored = readBlobs(root, wanted);
    const bytesOf = (id: string): Buffer => made.get(id) ?? stored.get(id) ?? Buffer.alloc(0);
    const merged = mergeBytes(root, bytesOf(ids[0]), bytesOf(ids[1]), bytesOf(ids[2]));
    if (!merged) return undefined;
    const id = blobId(merged, ids[0]);
    made.set(id, merged);
    return id;
  }

  return (ours, base, theirs) => {
    const whole = oneSided(ours, base, theirs);
    if (whole !== undefined || !isRegularFile(ours) || !isRegularFile(base) || !isRegularFile(theirs)) return whole;
    const mode = oneSided(modeOfVersion(ours), modeOfVersion(base), modeOfVersion(theirs));
    const ids = [idOfVersion(ours), idOfVersion(base), idOfVersion(theirs)] as const;
    const id = oneSided(...ids) ?? mergeContent(ids);
    return mode === undefined || id === undefined ? undefined : `${mode} ${id}`;
  };
}

/** Carries the change from `base` to `theirs` over to `ours`. Undefined on a conflict. */
export function mergeBytes(root: string, ours: Buffer, base: Buffer, theirs: Buffer): Buffer | undefined {
  return inScratch((folder) => {
    const files = Object.entries({ ours, base, theirs }).map(([name, bytes]) => {
      writeFileSync(join(folder, name), bytes);
      return join(folder, name);
    });
    const result = tryGit(root, ["merge-file", "-p", ...files]);
    return result.status === 0 ? result.stdout : undefined;
  });
}

function oneSided<T>(ours: T, base: T, theirs: T): T | undefined {
  if (ours === base) return theirs;
  return theirs === base || theirs === ours ? ours : undefined;
}
