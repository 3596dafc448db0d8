import { existsSync, lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { askGit } from "./run.js";
import { ownGitFolder, sandboxCloneOf } from "./sandbox-clone.js";

/** The full name of the branch that is checked out. Null when HEAD is detached. */
export function currentBranch(root: string): string | null {
  // Every hook asks, so git is started only for what the file does not plainly say. Under reftable it names ".invalid".
  const file = join(ownGitFolder(root), "HEAD");
  const head =
    lstatSync(file, { throwIfNoEntry: false })?.isFile() && !sandboxCloneOf(root) ? readFileSync(file, "utf8") : "";
  return (
    /^ref: (refs\/heads\/[^.\s]\S*)\n$/.exec(head)?.[1] ?? askGit(root, ["symbolic-ref", "--quiet", "HEAD"]) ?? null
  );
}

/** The branch that is being rebased. HEAD is detached until the very end. */
export function rebasedBranch(root: string): string | undefined {
  const file = ["rebase-merge", "rebase-apply"]
    .map((folder) => join(ownGitFolder(root), folder, "head-name"))
    .find(existsSync);
  return file && /^refs\/.*/.exec(readFileSync(file, "utf8"))?.[0];
}

export function shortName(branch: string | null): string {
  return branch?.replace(/^refs\/heads\//, "") ?? "a detached HEAD";
}

export function isAncestor(root: string, ancestor: string, descendant: string): boolean {
  return askGit(root, ["merge-base", "--is-ancestor", ancestor, descendant]) !== undefined;
}

/** Whether `branch` came to be, under this name, no earlier than `time` (in milliseconds). */
export function isNewerThan(root: string, branch: string, time: number): boolean {
  // The clock has been set back, so times say nothing.
  if (Date.now() < time) return true;
  const log = askGit(root, ["reflog", "show", "--date=unix", "--format=%gd", branch, "--"]);
  const created = /@\{(\d+)\}$/.exec(log ?? "")?.[1];
  return created === undefined || Number(created) >= Math.floor(time / 1000);
}

/** The commit that is being merged in, if a merge is under way. Every scan asks, so this starts no process. */
export function mergeHead(root: string): string | undefined {
  const marker = join(ownGitFolder(root), "MERGE_HEAD");
  return existsSync(marker) ? /^\w+/.exec(readFileSync(marker, "utf8"))?.[0] : undefined;
}

/** The full name of the ref that `revision` names, such as refs/heads/main. */
export function fullName(root: string, revision: string): string | undefined {
  return askGit(root, ["rev-parse", "--verify", "--symbolic-full-name", "--end-of-options", revision]) || undefined;
}
