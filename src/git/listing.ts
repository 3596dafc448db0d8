/**
 * A commit's files, kept on disk so that looking one up starts no process. After a heading, the file holds the
 * records of `git ls-tree`, which are in the order of their paths' bytes. Each ends in a NUL.
 */
import { closeSync, existsSync, fstatSync, openSync, readSync } from "node:fs";
import { dirname } from "node:path";
import { replaceFile } from "../system/write.js";
import { parseListing, rawListing, versionsIn } from "./objects.js";

const STEP = 512;

/** Those of `paths` that `commit` has. Git fills `file` once for each commit. Undefined when the commit is gone. */
export function listedVersions(
  root: string,
  file: string,
  commit: string,
  paths: readonly string[],
): Map<string, string> | undefined {
  if (paths.length === 0) return new Map();
  try {
    return search(file, commit, paths) ?? (fill(root, file, commit) ? search(file, commit, paths) : undefined);
  } catch {
    // The file only saves time.
    return versionsIn(root, commit, paths);
  }
}

function fill(root: string, file: string, commit: string): boolean {
  const records = rawListing(root, commit);
  if (records) replaceFile(file, Buffer.concat([Buffer.from(`${commit} ${records.length}\0`), records]), dirname(file));
  return records !== undefined;
}

function search(file: string, commit: string, paths: readonly string[]): Map<string, string> | undefined {
  if (!existsSync(file)) return undefined;
  const handle = openSync(file, "r");
  try {
    const { size } = fstatSync(handle);
    const heading = restOfRecord(handle, 0);
    if (heading !== `${commit} ${size - heading.length - 1}`) return undefined;
    return parseListing(paths.flatMap((path) => recordOf(handle, size, path) ?? []));
  } finally {
    closeSync(handle);
  }
}

// Records are read as Latin-1, in which text compares as its bytes do.
function recordOf(handle: number, size: number, path: string): string | undefined {
  const wanted = Buffer.from(path).toString("latin1");
  const recordAfter = (at: number): string => restOfRecord(handle, at + restOfRecord(handle, at).length + 1);
  for (let [low, high] = [0, size]; low < high;) {
    const middle = Math.floor((low + high) / 2);
    const record = recordAfter(middle);
    const found = record.slice(record.indexOf("\t") + 1);
    if (found === wanted) return Buffer.from(record, "latin1").toString();
    if (record === "" || found > wanted) high = middle;
    else low = middle + 1;
  }
  return undefined;
}

function restOfRecord(handle: number, at: number): string {
  const bytes = Buffer.allocUnsafe(STEP);
  const text = bytes.toString("latin1", 0, readSync(handle, bytes, 0, STEP, at));
  const end = text.indexOf("\0");
  return end >= 0 ? text.slice(0, end) : text && text + restOfRecord(handle, at + text.length);
}
