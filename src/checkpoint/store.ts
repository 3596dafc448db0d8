/** A checkpoint on disk: a manifest, links to git's packs, and the content that those lack. */
import { existsSync, openSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod/mini";
import { readBlobs } from "../git/objects.js";
import type { Project } from "../state/project.js";
import { TaskfenceError } from "../system/error.js";
import { closing, type Sink } from "../system/write.js";
import { readRange } from "./disk.js";
import { checkpointFolder, CONTENT, LARGE, MANIFEST, PACKS } from "./folders.js";
import { CHECKPOINT_FORMAT, type KeptFile, type Manifest, manifestSchema } from "./manifest.js";
import { checked, readJson } from "./records.js";

const BATCH_BYTES = 64 * 1024 ** 2;

export type Checkpoint = Manifest & { folder: string; byPath: Map<string, KeptFile> };

export const hasCheckpoint = (project: Project, id: string): boolean =>
  existsSync(join(checkpointFolder(project, id), MANIFEST));

export function loadCheckpoint(project: Project, id: string): Checkpoint {
  const folder = checkpointFolder(project, id);
  if (!hasCheckpoint(project, id)) {
    throw new TaskfenceError(
      "no-checkpoint",
      `Task ${id} has no checkpoint. Those of old, closed tasks are cleaned up.`,
      "Put the files back with `git restore` or `git revert`.",
    );
  }
  const value = readJson(join(folder, MANIFEST));
  if (checked(join(folder, MANIFEST), value, z.object({ format: z.int() })).format !== CHECKPOINT_FORMAT) {
    throw new TaskfenceError("newer-state", `A newer Taskfence wrote ${folder}.`, "Upgrade this copy of Taskfence.");
  }
  const manifest = checked(join(folder, MANIFEST), value, manifestSchema);
  return { ...manifest, folder, byPath: new Map(manifest.files.map((file) => [file.path, file])) };
}

/** Reads kept files. Given them in the order of `expected`, it starts git once for many. */
export function keptReader(
  { folder }: Checkpoint,
  expected: readonly KeptFile[],
): (file: KeptFile, sink: Sink) => void {
  let blobs = new Map<string, Buffer>();
  return (file, sink) => {
    if (file.at !== undefined) return readPart(join(folder, CONTENT), file.at, file.size, sink);
    if (file.isLarge) return readPart(join(folder, LARGE, file.id), 0, file.size, sink);
    if (!blobs.has(file.id)) {
      let bytes = 0;
      const next = expected.slice(expected.indexOf(file) + 1).filter(({ at, isLarge }) => at === undefined && !isLarge);
      const batch = [file, ...next.filter(({ size }) => (bytes += size) <= BATCH_BYTES)].map(({ id }) => id);
      blobs = readBlobs(join(folder, PACKS), batch);
    }
    const blob = blobs.get(file.id);
    if (!blob) throw damagedCopy(file.path);
    sink(blob);
  };
}

export function bytesOf(checkpoint: Checkpoint, file: KeptFile): Buffer {
  const pieces: Buffer[] = [];
  keptReader(checkpoint, [])(file, (piece) => pieces.push(Buffer.from(piece)));
  return Buffer.concat(pieces);
}

export function readPart(file: string, start: number, size: number, sink: Sink): void {
  closing(openSync(file, "r"), (handle) => readRange(handle, start, size, sink));
}

export function damagedCopy(path: string): TaskfenceError {
  return new TaskfenceError(
    "damaged-checkpoint",
    `The saved copy of ${path} is damaged, so the file was left as it is.`,
    "Put it back with `git restore`, and roll the other files back by name.",
  );
}
