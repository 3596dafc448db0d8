import { askGit, gitRecords } from "./run.js";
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

/**
 * The tracked files for which clean means the very bytes of the index, if they are also of its size. Git calls others
 * clean when they match after a filter, or when it is told to assume so. Converted line endings change the size.
 */
export function verbatimFiles(root: string): Set<string> {
  // Under either setting, git overlooks a write that keeps the size and puts the time back.
  if (askGit(root, ["config", "--get-regexp", "^core\\.(trustctime|checkstat)$"]) !== undefined) return new Set();
  const args = ["ls-files", "-v", "-z", "--", ":(attr:!filter !working-tree-encoding)"];
  const records = gitRecords(root, args, { env: { GIT_LITERAL_PATHSPECS: "0" } });
  return new Set(records.filter((record) => record.startsWith("H ")).map((record) => record.slice(2)));
}

/** The outermost folders that hold no tracked file, empty ones among them. */
export function untrackedFolders(root: string): string[] {
  return gitRecords(root, ["ls-files", "-z", "--others", "--directory", "--exclude-standard"])
    .filter((path) => path.endsWith("/"))
    .map((path) => path.slice(0, -1));
}
