/** The index that git hands a pre-commit hook, which becomes the commit. It is not always the repository's own. */
import { existsSync } from "node:fs";
import { basename } from "node:path";
import { resolveCommit } from "./history.js";
import { gitPath } from "./hooks.js";
import { type Change, emptyTree, parseRawDiff, RAW_DIFF } from "./objects.js";
import { git, gitRecords } from "./run.js";

/** How `index` differs from HEAD. A file that was only announced, with `git add -N`, is not committed. */
export function stagedChanges(root: string, index: string): Change[] {
  const head = resolveCommit(root, "HEAD") ?? emptyTree(root);
  const args = ["diff-index", "--cached", "--ita-invisible-in-index", ...RAW_DIFF, head, "--"];
  return parseRawDiff(gitRecords(root, args, { env: { GIT_INDEX_FILE: index } }));
}

export function stagedBelow(root: string, index: string, folder: string): string[] {
  return gitRecords(root, ["ls-files", "-z", "--", folder], { env: { GIT_INDEX_FILE: index } });
}

/** Adds the worktree's copy of each path to the commit, whose other changes are `staged`. */
export function addToCommit(root: string, index: string, paths: readonly string[], staged: readonly Change[]): void {
  if (paths.length === 0) return;
  const update = (file: string, flags: string[], records: readonly string[]): void => {
    const input = records.map((record) => `${record}\0`).join("");
    git(root, ["update-index", "-z", ...flags], { env: { GIT_INDEX_FILE: file }, input });
  };
  update(index, ["--add", "--stdin"], paths);
  const pending = pendingIndex(root, index);
  if (pending === undefined) return;
  update(pending, ["--add", "--stdin"], paths);
  // A formatter has staged its changes only in the throwaway index, too.
  const entries = staged.flatMap(({ path, after }) => (after === null ? [] : `${after}\t${path}`));
  update(pending, ["--index-info"], entries);
}

// `git commit <path>` commits a throwaway index, and holds the next real one in its lock file until the commit is made.
// Were that one left out, it would show what a hook added as undone afterwards.
function pendingIndex(root: string, index: string): string | undefined {
  const real = /^next-index-\d+\.lock$/.test(basename(index)) ? gitPath(root, "index") : undefined;
  return real !== undefined && existsSync(`${real}.lock`) ? `${real}.lock` : undefined;
}
