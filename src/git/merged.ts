/** Whether a base took in all the work of a commit, by a squash or a rebase, which leave none of its commits there. */
import { groupBy } from "../system/lists.js";
import { formerNames, resolveCommit } from "./history.js";
import { createMerge } from "./merge.js";
import { type Change, diffTrees, listTree, parseRawDiff, RAW_DIFF, type Version } from "./objects.js";
import { askGit, git, gitRecords } from "./run.js";

// Each costs some merges. The work is nearly always whole in the first.
const MAX_MOMENTS = 16;

/** What one commit of the base had of the paths that matter. */
type Moment = Map<string, Version>;

/**
 * It did if, at one commit of the base, there was nothing left to carry over from `tip`. What the base did later does
 * not count. That is asked from every earlier version of a file, and not only from the fork's, since a last commit
 * that takes something back leaves less than the base has. It may write objects at `root`.
 */
export function wasTakenIn(root: string, tip: string, base: string): boolean {
  const fork = askGit(root, ["merge-base", tip, base]);
  if (fork === undefined) return false;
  const net = diffTrees(root, fork, tip);
  if (onlyCatchesUp(root, tip, fork, net) && wasTakenIn(root, `${tip}^1`, base)) return true;
  if (net.length === 0) return false;
  const own = changesByCommit(root, [`${fork}..${tip}`, "--no-merges"]).flat();
  const byPath = groupBy([...net, ...own], ({ path }) => path);
  const atTip = listTree(root, tip);
  const carried = byPath.flatMap((changes) => {
    const [{ path }] = changes;
    return [...new Set(changes.flatMap(({ before, after }) => [before, after]))].map((from) => ({
      path,
      from,
      to: atTip.get(path) ?? null,
    }));
  });
  const touched = new Set(carried.map(({ path }) => path));
  const moved = movesOn(root, fork, base, touched);
  const paths = new Set([...touched, ...moved.values()]);
  const versionIn = (files: Moment, path: string): Version =>
    files.get(path) ?? files.get(moved.get(path) ?? path) ?? null;
  const merge = createMerge(root);
  return momentsOf(root, fork, base, paths)
    .filter((moment) => net.every(({ path, before }) => versionIn(moment, path) !== before))
    .slice(0, MAX_MOMENTS)
    .some((moment) =>
      merge
        .each(carried, ({ path, from, to }) => merge(versionIn(moment, path), from, to) === versionIn(moment, path))
        .every(Boolean),
    );
}

/** Whether `tip` merges the base in and adds nothing, as a pull does after the base has taken the work. */
function onlyCatchesUp(root: string, tip: string, fork: string, net: readonly Change[]): boolean {
  if (resolveCommit(root, `${tip}^2`) !== fork) return false;
  if (net.length === 0) return true;
  const automatic = askGit(root, ["merge-tree", "--write-tree", `${tip}^1`, fork]);
  return automatic !== undefined && diffTrees(root, automatic, tip).length === 0;
}

/** The names that the base has given since to some of `paths`, of its own accord. */
function movesOn(root: string, fork: string, base: string, paths: ReadonlySet<string>): Map<string, string> {
  const moves = [...formerNames(root, fork, base)].filter(([name, former]) => paths.has(former) && !paths.has(name));
  return new Map(moves.map(([name, former]) => [former, name]));
}

/** The commits of the base since `fork` that changed any of `paths`, oldest first. */
function momentsOf(root: string, fork: string, base: string, paths: ReadonlySet<string>): Moment[] {
  const atBase = listTree(root, base);
  const files = new Map<string, Version>([...paths].map((path) => [path, atBase.get(path) ?? null]));
  const moments: Moment[] = [];
  for (const changes of changesByCommit(root, [`${fork}..${base}`, "--first-parent"])) {
    const ours = changes.filter(({ path }) => paths.has(path));
    if (ours.length > 0) moments.push(new Map(files));
    for (const { path, before } of ours) files.set(path, before);
  }
  return moments.reverse();
}

/** What each commit changed from its first parent, newest first. */
function changesByCommit(root: string, selection: readonly string[]): Change[][] {
  const lines = git(root, ["rev-list", "--parents", ...selection, "--"]).toString();
  const input = lines.replace(/^(\w+ \w+) .*$/gm, "$1");
  const records = gitRecords(root, ["diff-tree", "--stdin", "--root", "-r", ...RAW_DIFF], { input });
  const commits: string[][] = [];
  for (let at = 0; at < records.length;) {
    // A commit's id stands alone, and a change is two records, of which the first starts with a colon.
    const isChange = records[at]?.startsWith(":");
    if (isChange) commits.at(-1)?.push(...records.slice(at, at + 2));
    else commits.push([]);
    at += isChange ? 2 : 1;
  }
  return commits.map(parseRawDiff);
}
