import { gitRecords } from "./run.js";

/** `files` are tracked, untracked, or ignored one by one. `closed` are ignored folders and nested repositories. */
export type Listing = { files: string[]; closed: string[] };

export function listWorktree(root: string): Listing {
  // Only `matching` tells a folder that a rule ignores from one that happens to hold nothing but ignored files.
  const flags = ["--ignored=matching", "--untracked-files=all", "--no-renames", "--ignore-submodules=all"];
  const files = new Set<string>();
  const closed = new Set<string>();
  for (const record of gitRecords(root, ["ls-files", "--stage", "-z"])) {
    (record.startsWith("160000") ? closed : files).add(record.slice(record.indexOf("\t") + 1));
  }
  for (const record of gitRecords(root, ["status", "--porcelain", "-z", ...flags])) {
    if (!/^[?!]/.test(record)) continue;
    if (record.endsWith("/")) closed.add(record.slice(3, -1));
    else files.add(record.slice(3));
  }
  return { files: [...files], closed: [...closed] };
}

/** The outermost folders that hold no tracked file, empty ones among them. */
export function untrackedFolders(root: string): string[] {
  return gitRecords(root, ["ls-files", "-z", "--others", "--directory", "--exclude-standard"])
    .filter((path) => path.endsWith("/"))
    .map((path) => path.slice(0, -1));
}
