import { join, resolve } from "node:path";
import { askGit } from "./run.js";
import { guardedRepository } from "./sandbox-clone.js";

/** `hooks` is where git looks for them, after `core.hooksPath`. `common` is the git folder that worktrees share. */
export type GitFolders = { hooks: string; common: string };

/** Undefined outside a git repository. */
export function gitFolders(root: string): GitFolders | undefined {
  const guarded = guardedRepository(root);
  if (guarded) return { hooks: join(guarded.common, "hooks"), common: guarded.common };
  const hooks = gitPath(root, "hooks");
  const common = askGit(root, ["rev-parse", "--git-common-dir"]);
  return hooks === undefined || common === undefined ? undefined : { hooks, common: resolve(root, common) };
}

/** Where git keeps `name` for this worktree, whether or not it exists. */
export function gitPath(root: string, name: string): string | undefined {
  const path = askGit(root, ["rev-parse", "--git-path", name]);
  return path === undefined ? undefined : resolve(root, path);
}
