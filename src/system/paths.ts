import { existsSync, readdirSync, readlinkSync, realpathSync } from "node:fs";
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

/** Whether the file system under a repository takes a name in other letters for the same. */
export const ignoresCase = (root: string): boolean =>
  existsSync(join(root, ".GIT")) && !readdirSync(root).includes(".GIT");

/** Whether two paths are spellings of one entry. Inodes do not tell: through FUSE, each spelling gets its own. */
export function isOtherName(one: string, other: string): boolean {
  const [plain, plainOther] = [one, other].map((path) => path.normalize("NFC").toLowerCase());
  if (one === other || plain !== plainOther || !statOf(one) || !statOf(other)) return false;
  const isListed = (path: string): boolean =>
    path === dirname(path) || (readdirSync(dirname(path)).includes(basename(path)) && isListed(dirname(path)));
  return attempt(() => isListed(one) && isListed(other)) === false;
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
