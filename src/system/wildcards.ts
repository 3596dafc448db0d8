/** The files that a shell's pattern names. */
import { basename, dirname, join } from "node:path";
import picomatch from "picomatch/posix.js";
import { statOf } from "./file-times.js";
import { entriesIn } from "./files-below.js";
import { realPath } from "./paths.js";

const MAX_FOLDERS = 20_000;
const AS_A_SHELL = { noextglob: true, nobrace: true, nonegate: true, noglobstar: true, posix: true, keepQuotes: true };

type Filter = (folder: string) => boolean;

/**
 * What bash or zsh would match, or else the pattern itself. Two stars for a folder are one level in bash, and any depth
 * in zsh. That search goes on only below the folders that `searches` accepts.
 */
export function expand(pattern: string, isGlob: boolean, searches: Filter = () => true): string[] {
  const found = isGlob ? matching(pattern, searches) : [];
  return found.length > 0 ? [...new Set(found)] : [pattern];
}

function matching(pattern: string, searches: Filter): string[] {
  if (!/[*?[]/.test(pattern)) return [pattern];
  const name = basename(pattern);
  const folders = foldersMatching(dirname(pattern), searches);
  if (name === ".") return folders.filter(isFolder).map((folder) => `${folder}/.`);
  // picomatch would read these signs as a regular expression does.
  const matches = picomatch(name.replace(/[()|+]/g, "\\$&"), AS_A_SHELL);
  return folders.flatMap((folder) =>
    entriesIn(folder).flatMap((entry) => (entry.name === name || matches(entry.name) ? join(folder, entry.name) : [])),
  );
}

function foldersMatching(pattern: string, searches: Filter): string[] {
  const oneLevel = matching(pattern, searches);
  const stars = basename(pattern);
  if (stars !== "**" && stars !== "***") return oneLevel;
  const folders = foldersMatching(dirname(pattern), searches);
  // Each folder is listed once, however many links lead to it.
  const seen = new Set<string>();
  for (const folder of folders) {
    const place = stars === "***" ? realPath(folder) : folder;
    // Callers only act early on the list: a scan of the worktree still finds changes past the limit.
    if (seen.size > MAX_FOLDERS || seen.has(place) || !searches(folder)) continue;
    seen.add(place);
    for (const entry of entriesIn(folder).filter(({ name }) => !name.startsWith("."))) {
      const below = join(folder, entry.name);
      if (entry.isDirectory() || (stars === "***" && entry.isSymbolicLink() && isFolder(below))) folders.push(below);
    }
  }
  return [...new Set([...oneLevel, ...folders])];
}

const isFolder = (path: string): boolean => statOf(realPath(path))?.isDirectory() ?? false;
