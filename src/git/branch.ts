import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { statOf } from "../system/file-times.js";
import { bisectedBranch, rebasedBranch } from "./operation.js";
import { askGit } from "./run.js";
import { commonGitFolder, ownGitFolder, sandboxCloneOf } from "./sandbox-clone.js";

/** The full name of the branch that is at work: checked out, or being rebased or bisected. Otherwise null. */
export function currentBranch(root: string): string | null {
  return checkedOutBranch(root) ?? rebasedBranch(root) ?? bisectedBranch(root) ?? null;
}

export function checkedOutBranch(root: string): string | undefined {
  // Every hook asks, so git is started only for what the file does not plainly say. Under reftable it names ".invalid".
  const file = join(ownGitFolder(root), "HEAD");
  const head =
    lstatSync(file, { throwIfNoEntry: false })?.isFile() && !sandboxCloneOf(root) ? readFileSync(file, "utf8") : "";
  if (/^\w+\n$/.test(head)) return undefined;
  return /^ref: (refs\/heads\/[^.\s]\S*)\n$/.exec(head)?.[1] ?? askGit(root, ["symbolic-ref", "--quiet", "HEAD"]);
}

export function shortName(branch: string | null): string {
  return branch?.replace(/^refs\/heads\//, "") ?? "a detached HEAD";
}

export function isAncestor(root: string, ancestor: string, descendant: string): boolean {
  return askGit(root, ["merge-base", "--is-ancestor", ancestor, descendant]) !== undefined;
}

/** How a branch began: at which commit, from what as the person named it, and when, in milliseconds. */
export type Birth = { commit: string; from: string | undefined; at: number };

/** Undefined where git keeps no log of the branch. */
export function birthOf(root: string, branch: string): Birth | undefined {
  const log = askGit(root, [
    "reflog",
    "show",
    "--no-show-signature",
    "--date=unix",
    "--format=%H %gd %gs",
    branch,
    "--",
  ]);
  const [, commit, seconds, from] =
    /^(\w+) \S*@\{(\d+)\} (?:branch: Created from (.*))?.*$/.exec(log?.split("\n").at(-1) ?? "") ?? [];
  return commit === undefined ? undefined : { commit, from, at: Number(seconds) * 1000 };
}

/** Checking out someone's pushed branch makes a local one too, which is not new. `from` is where it starts. */
export const copiesNamesake = (from: string | undefined, branch: string): boolean =>
  `/${from}`.endsWith(`/${shortName(branch)}`);

/** Whether a branch began no earlier than `time`. If the clock has been set back, times say nothing. */
export const isBornSince = (birth: Birth | undefined, time: number): boolean =>
  !birth || Date.now() < time || birth.at >= time - (time % 1000);

/** Where the branch has stood, the latest first, with git's words for how it got there. */
export function reflogOf(root: string, branch: string): { commit: string; how: string }[] {
  const lines =
    askGit(root, ["reflog", "show", "--no-show-signature", "--format=%H %gs", branch, "--"])?.split("\n") ?? [];
  return lines.map((line) => ({ commit: line.slice(0, line.indexOf(" ")), how: line.slice(line.indexOf(" ") + 1) }));
}

/** The names that `git branch -m` has taken from `branch`, the latest first. */
export function formerBranchNames(root: string, branch: string): string[] {
  // Every hook asks on a branch with no task, so git is not started where its log plainly has no rename.
  const log = join(commonGitFolder(root), "logs", branch);
  if (statOf(log)?.isFile() && !readFileSync(log).includes(": renamed ")) return [];
  return reflogOf(root, branch).flatMap(({ how }) => /^Branch: renamed (\S+) to /.exec(how)?.[1] ?? []);
}

/** The full name of the ref that `revision` names, such as refs/heads/main. */
export function fullName(root: string, revision: string): string | undefined {
  return askGit(root, ["rev-parse", "--verify", "--symbolic-full-name", "--end-of-options", revision]) || undefined;
}
