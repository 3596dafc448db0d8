import { gitRecords } from "./run.js";
import type { Status } from "./status.js";

/** `files` are tracked, untracked, or ignored one by one. `closed` are ignored folders and nested repositories. */
export type Listing = { files: string[]; closed: string[] };

export function listWorktree(root: string, { untracked, ignored }: Status): Listing {
  const files = new Set<string>();
  const closed = new Set<string>();
  for (const record of gitRecords(root, ["ls-files", "--stage", "-z"])) {
    (record.startsWith("160000") ? closed : files).add(record.slice(record.indexOf("\t") + 1));
  }
  for (const path of [...untracked, ...ignored]) {
    if (path.endsWith("/")) closed.add(path.slice(0, -1));
    else files.add(path);
  }
  return { files: [...files], closed: [...closed] };
}

/** The outermost folders that hold no tracked file, empty ones among them. */
export function untrackedFolders(root: string): string[] {
  return gitRecords(root, ["ls-files", "-z", "--others", "--directory", "--exclude-standard"])
    .filter((path) => path.endsWith("/"))
    .map((path) => path.slice(0, -1));
}
