/** The index that git hands a pre-commit hook, which becomes the commit. It is not always the repository's own. */
import { existsSync } from "node:fs";
import { basename } from "node:path";
import { gitPath } from "./hooks.js";
import { type Change, emptyTree, parseRawDiff, RAW_DIFF } from "./objects.js";
import { git, gitRecords } from "./run.js";

export type Alteration = { added: readonly string[]; removed: readonly string[] };

/** How `index` differs from the commit `head`. A file that was only announced, with `git add -N`, is not committed. */
export function stagedChanges(root: string, index: string, head: string | null): Change[] {
  const args = ["diff-index", "--cached", "--ita-invisible-in-index", ...RAW_DIFF, head ?? emptyTree(root), "--"];
  return parseRawDiff(gitRecords(root, args, { env: { GIT_INDEX_FILE: index } }));
}

/** Takes `removed` out of the commit, and adds the worktree's copy of `added`. Its other changes are `staged`. */
export function alterCommit(
  root: string,
  index: string,
  { added, removed }: Alteration,
  staged: readonly Change[],
): void {
  if (added.length + removed.length === 0) return;
  const update = (file: string, flags: string[], records: readonly string[]): void => {
    const input = records.map((record) => `${record}\0`).join("");
    if (input !== "") git(root, ["update-index", "-z", ...flags], { env: { GIT_INDEX_FILE: file }, input });
  };
  const alter = (file: string): void => {
    update(file, ["--force-remove", "--stdin"], removed);
    update(file, ["--add", "--stdin"], added);
  };
  alter(index);
  const pending = pendingIndex(root, index);
  if (pending === undefined) return;
  alter(pending);
  // A formatter has staged its changes only in the throwaway index, too.
  const entries = staged.flatMap(({ path, after }) =>
    after === null || removed.includes(path) ? [] : `${after}\t${path}`,
  );
  update(pending, ["--index-info"], entries);
}

// `git commit <path>` commits a throwaway index, and holds the next real one in its lock file until the commit is made.
// Were that one left out, it would show what a hook added as undone afterwards.
function pendingIndex(root: string, index: string): string | undefined {
  const real = /^next-index-\d+\.lock$/.test(basename(index)) ? gitPath(root, "index") : undefined;
  return real !== undefined && existsSync(`${real}.lock`) ? `${real}.lock` : undefined;
}
