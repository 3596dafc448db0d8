import { readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join } from "node:path";
import { statOf } from "./snapshot.js";

const MAX_LINKS = 40;

/** Where a write to `path` would land: every symlink followed, even one whose target does not exist yet. */
export function realPath(path: string, links = 0): string {
  try {
    return realpathSync.native(path);
  } catch {
    if (path === dirname(path)) return path;
    const folder = realPath(dirname(path), links);
    const entry = join(folder, basename(path));
    if (links >= MAX_LINKS || !statOf(entry)?.isSymbolicLink()) return entry;
    // Not `resolve`: a ".." after a symlinked folder must be left for the file system to read.
    const target = readlinkSync(entry);
    return realPath(isAbsolute(target) ? target : `${folder}/${target}`, links + 1);
  }
}

/** Where the entry itself lies: what removing or replacing it would touch, should it be a symlink. */
export function entryPath(path: string): string {
  return join(realPath(dirname(path)), basename(path));
}

/** `path` relative to `folder`: "" for the folder itself, and undefined when it lies elsewhere. */
export function inside(folder: string, path: string): string | undefined {
  if (path === folder) return "";
  const prefix = folder.endsWith("/") ? folder : `${folder}/`;
  return path.startsWith(prefix) ? path.slice(prefix.length) : undefined;
}
