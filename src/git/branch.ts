import { existsSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { askGit } from "./run.js";

/** The full name of the branch that is checked out. Null when HEAD is detached. */
export function currentBranch(root: string): string | null {
  return askGit(root, ["symbolic-ref", "--quiet", "HEAD"]) ?? null;
}

export function shortName(branch: string | null): string {
  return branch?.replace(/^refs\/heads\//, "") ?? "a detached HEAD";
}

export function isAncestor(root: string, ancestor: string, descendant: string): boolean {
  return askGit(root, ["merge-base", "--is-ancestor", ancestor, descendant]) !== undefined;
}

/** Whether `branch` came to be, under this name, no earlier than `time` (in milliseconds). */
export function isNewerThan(root: string, branch: string, time: number): boolean {
  const log = askGit(root, ["reflog", "show", "--date=unix", "--format=%gd", branch, "--"]);
  const created = /@\{(\d+)\}$/.exec(log ?? "")?.[1];
  return created === undefined || Number(created) >= Math.floor(time / 1000);
}

/** The commit that is being merged in, if a merge is under way. Every look asks, so it starts no process. */
export function mergeHead(root: string): string | undefined {
  const entry = join(root, ".git");
  const isLink = statSync(entry, { throwIfNoEntry: false })?.isFile();
  const folder = isLink ? resolve(root, readFileSync(entry, "utf8").replace("gitdir:", "").trim()) : entry;
  const marker = join(folder, "MERGE_HEAD");
  return existsSync(marker) ? /^\w+/.exec(readFileSync(marker, "utf8"))?.[0] : undefined;
}
