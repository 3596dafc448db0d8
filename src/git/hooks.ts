import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { statOf } from "../system/file-times.js";
import { realPath } from "../system/paths.js";
import { askGit } from "./run.js";
import { guardedRepository } from "./sandbox-clone.js";

export const GIT_EVENTS = ["pre-commit", "post-commit", "post-rewrite"] as const;
export type GitEvent = (typeof GIT_EVENTS)[number];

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

/** Below the git folder. It alone holds this machine's paths, so a hook may be committed or shared. */
export const LAUNCHER = "taskfence/hook";

/** Whether git would run `file`, and it would call Taskfence. */
export function isTaskfenceHook(file: string): boolean {
  return isExecutable(file) && readFileSync(file, "latin1").includes(`/${LAUNCHER}"`);
}

export function isExecutable(file: string): boolean {
  const stats = statOf(realPath(file));
  return stats !== undefined && stats.isFile() && (stats.mode & 0o100n) !== 0n;
}

/** Whether a commit made here will pick up the evidence. Jujutsu runs none of git's hooks. */
export function sealsCommits(root: string): boolean {
  const folders = existsSync(join(root, ".jj")) ? undefined : gitFolders(root);
  return !!folders && existsSync(join(folders.common, LAUNCHER)) && isTaskfenceHook(join(folders.hooks, "pre-commit"));
}
