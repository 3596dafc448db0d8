import { TaskfenceError } from "../system/error.js";
import { inScratch } from "../system/scratch.js";
import { type Change, parseRawDiff, RAW_DIFF } from "./objects.js";
import { askGit, git, gitFailure, type GitResult, type OutputLimit, recordsOf, STOPPED, tryGit } from "./run.js";

// About 200,000 files.
const CHANGED_FILES: OutputLimit = {
  bytes: 32 * 1024 ** 2,
  what: "The list of changed files",
  remedy: "Split the pull request into smaller ones.",
};
const PATIENCE_MS = 500;

/** The changes lead from the commit `from` to the commit or tree `to`, and would be merged into `base`. */
export type Comparison = {
  base: string;
  from: string;
  to: string;
  changes: Change[];
  /** The shared commits on which either side's own commits rest, each with its tree. */
  shared?: ReadonlyMap<string, string>;
};

export const mergeBases = (root: string, one: string, other: string): string[] =>
  askGit(root, ["merge-base", "--all", one, other])?.split("\n") ?? [];

/** What merging `head` into `base` would change. */
export function compare(root: string, base: string, head: string): Comparison {
  const { shared, hasEnd } = divergence(root, base, head);
  // Every merge base is one of them.
  const [only, ...others] = shared.size === 1 ? shared.keys() : mergeBases(root, base, head);
  // In a shallow clone, git may name a merge base that is not the newest, if history is cut on either side of the fork.
  const isCutShort = hasEnd && askGit(root, ["rev-parse", "--is-shallow-repository"]) === "true";
  if (only === undefined || isCutShort) {
    throw new TaskfenceError(
      "no-merge-base",
      "This clone does not show where the head left the base: it is shallow, or they share no history.",
      "Run `git fetch --unshallow` (in CI, fetch the full history), and check --base.",
    );
  }
  if (others.length === 0) return { base, from: only, to: head, changes: treeChanges(root, only, head), shared };

  // Any one of several merge bases can hide a change, so ask git what the merge itself would do.
  const to = mergedTree(root, base, head).tree;
  return { base, from: base, to, changes: treeChanges(root, base, to), shared };
}

/** Git reads merge attributes from the worktree, which the pull request wrote. So it is shown an empty one. */
export function mergedTree(root: string, base: string, head: string): { tree: string; conflicts: string[] } {
  const GIT_DIR = git(root, ["rev-parse", "--absolute-git-dir"]).toString().replace(/\n$/, "");
  const args = ["merge-tree", "--write-tree", "--no-messages", "--name-only", "-z", base, head];
  const merged = inScratch((empty) =>
    withTreeLimit(root, ["-C", empty, ...args], base, head, { GIT_DIR, GIT_WORK_TREE: empty }),
  );
  if (merged.status > 1) throw gitFailure(args, merged);
  const [tree = "", ...conflicts] = recordsOf(merged.stdout);
  return { tree, conflicts };
}

export function treeChanges(root: string, from: string, to: string): Change[] {
  const args = ["diff-tree", "-r", ...RAW_DIFF, from, to];
  const result = withTreeLimit(root, args, from, to);
  if (result.status !== 0) throw gitFailure(args, result);
  return parseRawDiff(result.stdout.toString().split("\0"));
}

/**
 * A few small trees that name each other can hold billions of paths, and git gathers a whole diff in memory before it
 * prints any. So a slow run is stopped, and tried again only once a listing, which git streams, has shown a sane size.
 */
export function withTreeLimit(
  root: string,
  args: readonly string[],
  known: string,
  suspect: string,
  env: Record<string, string> = {},
): GitResult {
  const quick = tryGit(root, args, { env, limit: CHANGED_FILES, timeout: PATIENCE_MS });
  if (quick.status !== STOPPED) return quick;
  const list = ["ls-tree", "-r", "-z", "--full-tree"];
  git(root, [...list, suspect], { limit: { ...CHANGED_FILES, besides: git(root, [...list, known]).length } });
  return tryGit(root, args, { env, limit: CHANGED_FILES });
}

/** `hasEnd` is set if one of the commits that only one side has shows no parent. */
function divergence(root: string, base: string, head: string): { shared: Map<string, string>; hasEnd: boolean } {
  const args = ["rev-list", "--boundary", "--no-commit-header", "--format=%m %H %T %P", `${base}...${head}`, "--"];
  const listing = git(root, args).toString();
  const shared = [...listing.matchAll(/^- (\w+) (\w+)/gm)].map(([, commit = "", tree = ""]) => [commit, tree] as const);
  return { shared: new Map(shared), hasEnd: /^[<>] \w+ \w+ $/m.test(listing) };
}
