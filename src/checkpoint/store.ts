/** A checkpoint on disk: a manifest, links to git's packs, and one file with all the content that those lack. */
import { closeSync, existsSync, openSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod/mini";
import { readBlobs } from "../git/objects.js";
import type { HashName, Version } from "../git/objects.js";
import type { Project } from "../state/project.js";
import { OBJECT_ID, staysInProject, VERSION } from "../state/sandbox-checks.js";
import { approvedId } from "../state/task.js";
import { TaskfenceError } from "../system/error.js";
import type { Sink } from "../system/write.js";
import { readRange } from "./disk.js";
import type { Entry } from "./disk.js";
import { checked, fieldSchemas, readJson } from "./records.js";

export const CHECKPOINT_FORMAT = 1;
export const MANIFEST = "manifest.json";
export const CONTENT = "content";
export const PACKS = "packs";

const BATCH_BYTES = 64 * 1024 ** 2;

/** `at` is its place in the content file; without it, it is in the packs. A matching `stamp` spares reading it. */
export type KeptFile = Entry & { path: string; at?: number; stamp?: string };

export type Manifest = {
  format: typeof CHECKPOINT_FORMAT;
  hash: HashName;
  files: KeptFile[];
  /** With their permissions. */
  folders: [string, number][];
  /** Ignored folders, nested repositories and unreadable files, of which nothing is known but what `named` matches. */
  skipped: string[];
  named: string[];
  /** The commit at which the branch left the base, and its files: git may have dropped it by the time of a rollback. */
  base: { commit: string; files: [string, string][] } | null;
  /** Git's version of each file that differed from the base. */
  own: [string, Version][];
  /** HEAD's version of each file that differed from HEAD. */
  uncommitted: [string, Version][];
  /** Files whose earlier changes the task took in. */
  adopted: string[];
};

export type Checkpoint = Manifest & { folder: string; byPath: Map<string, KeptFile> };

export const checkpointsFolder = (project: Project): string => join(project.store, "checkpoints");

/** A task that carries on under another branch shares the checkpoint of its first folder. */
export const checkpointFolder = (project: Project, id: string): string =>
  join(checkpointsFolder(project), approvedId(id));

export function loadCheckpoint(project: Project, id: string): Checkpoint {
  const folder = checkpointFolder(project, id);
  if (!existsSync(join(folder, MANIFEST))) {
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
  const manifest = checked(join(folder, MANIFEST), value, manifestSchema());
  return { ...manifest, folder, byPath: new Map(manifest.files.map((file) => [file.path, file])) };
}

// These two lists have an item for each file of the project, and a schema for the items would take ten times as long.
const longList = <T>(isItem: (item: unknown) => boolean): z.ZodMiniType<T[]> =>
  z.custom<T[]>((list) => Array.isArray(list) && list.every(isItem));

const isNatural = (value: unknown): boolean => Number.isSafeInteger(value) && Number(value) >= 0;
const isPath = (value: unknown): boolean => typeof value === "string" && staysInProject(value);
const fits = (pattern: RegExp, value: unknown): boolean => typeof value === "string" && pattern.test(value);
const isPathVersion = (item: unknown): boolean => Array.isArray(item) && isPath(item[0]) && fits(VERSION, item[1]);

function isKeptFile(item: unknown): boolean {
  const { path, id, mode, size, at = 0, stamp = "" } = Object(item) as Record<string, unknown>;
  return isPath(path) && fits(OBJECT_ID, id) && [mode, size, at].every(isNatural) && typeof stamp === "string";
}

function manifestSchema(): z.ZodMiniType<Manifest> {
  const { natural, id, path, version } = fieldSchemas();
  const versions = z.array(z.tuple([path, z.nullable(version)]));
  return z.object({
    format: z.literal(CHECKPOINT_FORMAT),
    hash: z.enum(["sha1", "sha256"]),
    files: longList<KeptFile>(isKeptFile),
    folders: z.array(z.tuple([path, natural])),
    skipped: z.array(path),
    named: z.array(path),
    base: z.nullable(z.object({ commit: id, files: longList<[string, string]>(isPathVersion) })),
    own: versions,
    uncommitted: versions,
    adopted: z.array(path),
  });
}

/** Reads kept files. Given them in the order of `expected`, it starts git once for many. */
export function keptReader(
  { folder }: Checkpoint,
  expected: readonly KeptFile[],
): (file: KeptFile, sink: Sink) => void {
  let blobs = new Map<string, Buffer>();
  return (file, sink) => {
    if (file.at !== undefined) return readPart(join(folder, CONTENT), file.at, file.size, sink);
    if (!blobs.has(file.id)) {
      let bytes = 0;
      const next = expected.slice(expected.indexOf(file) + 1).filter(({ at }) => at === undefined);
      const batch = [file, ...next.filter(({ size }) => (bytes += size) <= BATCH_BYTES)].map(({ id }) => id);
      blobs = readBlobs(join(folder, PACKS), batch);
    }
    const blob = blobs.get(file.id);
    if (!blob) throw damagedCopy(file.path);
    sink(blob);
  };
}

export function readPart(file: string, start: number, size: number, sink: Sink): void {
  const handle = openSync(file, "r");
  try {
    readRange(handle, start, size, sink);
  } finally {
    closeSync(handle);
  }
}

export function damagedCopy(path: string): TaskfenceError {
  return new TaskfenceError(
    "damaged-checkpoint",
    `The saved copy of ${path} is damaged, so the file was left as it is.`,
    "Put it back with `git restore`, and roll the other files back by name.",
  );
}
