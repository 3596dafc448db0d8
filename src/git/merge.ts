import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { blobId, blobSizes, idOfVersion, isRegularFile, modeOfVersion, readBlobs } from "./objects.js";
import type { Version } from "./objects.js";
import { tryGit } from "./run.js";
import { inScratch } from "./scratch.js";

const MAX_MERGED_BYTES = 32 * 1024 ** 2;

/** Carries the change from `base` to `theirs` over to `ours`. Undefined on a conflict, or when content is gone. */
export type Merge = (ours: Version, base: Version, theirs: Version) => Version | undefined;

/** Results are not written to the repository, but can be passed back in to the same `Merge`. */
export function createMerge(root: string): Merge {
  const made = new Map<string, Buffer>();

  function mergeContent(ids: string[]): string | undefined {
    const wanted = ids.filter((id) => !made.has(id));
    const sizes = blobSizes(root, wanted);
    if (!wanted.every((id) => (sizes.get(id) ?? Infinity) <= MAX_MERGED_BYTES)) return undefined;
    const stored = readBlobs(root, wanted);
    const result = inScratch((folder) => {
      for (const id of ids) writeFileSync(join(folder, id), made.get(id) ?? stored.get(id) ?? "");
      return tryGit(root, ["merge-file", "-p", ...ids.map((id) => join(folder, id))]);
    });
    if (result.status !== 0) return undefined;
    const id = blobId(result.stdout, ids[0] ?? "");
    made.set(id, result.stdout);
    return id;
  }

  return (ours, base, theirs) => {
    const whole = oneSided(ours, base, theirs);
    if (whole !== undefined || !isRegularFile(ours) || !isRegularFile(base) || !isRegularFile(theirs)) return whole;
    const mode = oneSided(modeOfVersion(ours), modeOfVersion(base), modeOfVersion(theirs));
    const ids = [idOfVersion(ours), idOfVersion(base), idOfVersion(theirs)] as const;
    const id = oneSided(...ids) ?? mergeContent([...ids]);
    return mode === undefined || id === undefined ? undefined : `${mode} ${id}`;
  };
}

function oneSided<T>(ours: T, base: T, theirs: T): T | undefined {
  if (ours === base) return theirs;
  return theirs === base || theirs === ours ? ours : undefined;
}
