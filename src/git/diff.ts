import { tryGit } from "./run.js";

/** The hunks by which a file in the worktree differs from `commit`. One that git does not track shows as all new. */
export function hunksSince(root: string, commit: string | null, path: string): string {
  const diff = (...operands: string[]): string => {
    const patch = tryGit(root, ["diff", "--no-ext-diff", "--no-textconv", "--no-color", ...operands]).stdout.toString();
    const start = patch.indexOf("\n@@");
    return start < 0 ? "" : patch.slice(start + 1);
  };
  return (commit !== null && diff(commit, "--", path)) || diff("--no-index", "--", "/dev/null", `./${path}`);
}
