/** The branch that a branch is stacked on: one that holds commits of it which were not made on it. */
import { conventionalBases, nameOf } from "./bases.js";
import { reflogOf } from "./branch.js";
import { holdsPath } from "./history.js";
import { rebasedOnto } from "./operation.js";
import { askGit } from "./run.js";

const MAX_PARENTS = 20;

/**
 * Only what was below the work counts: the commit `start`, and what the branch was rebased onto. So a branch that was
 * merged in or picked from is no parent, and nor is one that holds the path `ownMark`, such as a backup of the work.
 * There can be several, since git cannot tell a parent from its copies and its other children.
 */
export function parentsOfBranch(root: string, branch: string | null, start: string | null, ownMark?: string): string[] {
  const bases = branch === null ? undefined : conventionalBases(root, branch);
  if (branch === null || !bases?.length) return [];
  const log = reflogOf(root, branch);
  const ontos = log.map(({ how }) => /^(?:rebase|pull).*\(finish\): \S+ onto (\w+)$/.exec(how)?.[1]);
  const footings = new Set([start, rebasedOnto(root), ...ontos]);
  const madeHere = new Set(
    log.filter(({ how }) => /^(commit|cherry-pick|revert)\b/.test(how)).map(({ commit }) => commit),
  );

  const line =
    askGit(root, ["rev-list", "--first-parent", "--reverse", "HEAD", "--not", ...bases, "--"])?.split("\n") ?? [];
  const top = line.findLastIndex((commit) => footings.has(commit));
  // A fast-forward brings the parent's later commits, or another branch's. They show no parent, and rule none out.
  const forwarded = new Set(log.filter(({ how }) => how.endsWith(": Fast-forward")).map(({ commit }) => commit));
  const brought = Math.max(
    top,
    line.findLastIndex((commit) => forwarded.has(commit)),
  );
  const firstOwn = line.findIndex((commit, at) => at > brought || madeHere.has(commit));
  const below = line.slice(0, firstOwn === -1 ? top + 1 : Math.min(firstOwn, top + 1));

  for (const commit of new Set([...below.slice(-1), ...below.slice(0, 1)])) {
    const holders = ["for-each-ref", "--sort=-committerdate", "--format=%(refname)", `--contains=${commit}`];
    const withoutOwn = firstOwn === -1 ? [] : [`--no-contains=${line[firstOwn]}`];
    const parents = (askGit(root, [...holders, ...withoutOwn, "refs/heads", "refs/remotes"])?.split("\n") ?? [])
      .filter((ref) => ref !== "" && nameOf(ref) !== nameOf(branch))
      .slice(0, MAX_PARENTS)
      .filter((ref) => ownMark === undefined || !holdsPath(root, ref, ownMark));
    if (parents.length > 0) return parents;
  }
  return [];
}
