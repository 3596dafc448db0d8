import { withTreeLimit } from "./compare.js";
import { askGit, gitFailure, gitRecords } from "./run.js";

export function resolveCommit(root: string, revision: string): string | undefined {
  return askGit(root, ["rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`]);
}

/** A merge looks for moves among this many files, where a diff gives up at 1,000. That can take many seconds. */
const AS_A_MERGE_DOES = "-l7000";

/** New name to old name, for the files that moved between two trees. Empty when `from` is not in the repository. */
export function formerNames(root: string, from: string, to: string): Map<string, string> {
  const names = new Map<string, string>();
  // With -B, a move is seen even though a new file, such as one that forwards to it, has taken the old name.
  const args = ["diff-tree", "-r", "-z", "-B", "-M", AS_A_MERGE_DOES, "--name-status", "--diff-filter=RC", from, to];
  const result = withTreeLimit(root, args, to, from);
  if (result.status !== 0 && askGit(root, ["cat-file", "-e", `${from}^{tree}`]) !== undefined)
    throw gitFailure(args, result);
  const records = result.stdout.toString().split("\0");
  for (let index = 0; index + 2 < records.length; index += 3) {
    names.set(records[index + 2] ?? "", records[index + 1] ?? "");
  }
  return names;
}

/** Every name that the file at `path` was moved from on the way to `commit`, the oldest first. */
export function pastNames(root: string, commit: string, path: string): string[] {
  const renames = ["--follow", "-M", AS_A_MERGE_DOES, "--name-status", "--diff-filter=R"];
  const records = gitRecords(root, ["log", "-z", "--no-show-signature", "--format=", ...renames, commit, "--", path]);
  return records.filter((_, index) => index % 3 === 1).reverse();
}

export function holdsPath(root: string, tree: string, path: string): boolean {
  return askGit(root, ["cat-file", "-e", `${tree}:${path}`]) !== undefined;
}

export type CommitMarks = { author: string; message: string };

/** The commits that `head` adds to `base`. */
export function commitsBetween(root: string, base: string, head: string): CommitMarks[] {
  const args = ["log", "-z", "--no-show-signature", "--format=%an <%ae>%n%B", `${base}..${head}`, "--"];
  return gitRecords(root, args).map((record) => {
    const end = record.indexOf("\n");
    return { author: record.slice(0, end), message: record.slice(end + 1) };
  });
}
