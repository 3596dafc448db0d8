import { existsSync, readlinkSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, isAbsolute, join } from "node:path";
import { attempt } from "./attempt.js";
import { statOf } from "./file-times.js";

const MAX_LINKS = 40;

/** What `homedir` gives, without the time that `node:os` takes to load. */
export const homeFolder = (): string => process.env.HOME ?? homedir();

export const withHome = (path: string): string => path.replace(/^~(?=\/|$)/, homeFolder);

/** Where a write to `path` would land: every symlink followed, even one whose target does not exist yet. */
export function realPath(path: string, links = 0): string {
  const real = existing(path);
  if (real !== undefined || path === dirname(path)) return real ?? path;
  const folder = realPath(dirname(path), links);
  const entry = join(folder, basename(path));
  if (links >= MAX_LINKS || !statOf(entry)?.isSymbolicLink()) return entry;
  // Not `resolve`: a ".." after a symlinked folder must be left for the file system to read.
  const target = readlinkSync(entry);
  return realPath(isAbsolute(target) ? target : `${folder}/${target}`, links + 1);
}

// Asking first is quicker than the error for a path that is absent.
function existing(path: string): string | undefined {
  return attempt(() => (existsSync(path) ? realpathSync.native(path) : undefined));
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

/** An absolute path and each folder above it, nearest first. */
export function upwardsFrom(path: string): string[] {
  return path === dirname(path) ? [path] : [path, ...upwardsFrom(dirname(path))];
}
