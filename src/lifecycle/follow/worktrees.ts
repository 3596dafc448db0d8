import { existsSync } from "node:fs";
import { join } from "node:path";
import { AGENT_WORKTREES } from "../../contract/layout.js";
import { birthOf, currentBranch, isBornSince } from "../../git/branch.js";
import { commonGitFolder } from "../../git/sandbox-clone.js";
import { findProject, type Project } from "../../state/project.js";
import { inside, realPath, upwardsFrom } from "../../system/paths.js";
import { openTask } from "../current.js";
import { followMainTask } from "./worktree-task.js";

/**
 * The project in which `path` lies: `main`, or another worktree of its repository, with its task brought up to date.
 * `isWork` says that the agent is about to work there, and not just to look.
 */
export function projectOf(main: Project, path: string | undefined, isWork = (): boolean => false): Project {
  const agents = join(main.root, AGENT_WORKTREES);
  const isWorktree = (folder: string): boolean =>
    existsSync(join(folder, ".git")) && (Boolean(inside(agents, folder)) || sharesRepository(folder, main.root));
  const top = path && upwardsFrom(realPath(path)).find((folder) => folder === main.root || isWorktree(folder));
  const found = top && top !== main.root ? findProject(top) : undefined;
  if (!found) return main;

  if (!inside(agents, found.root)) {
    const [own, leader] = [openTask(found), openTask(main)];
    if (own ? own.mirrors === undefined : !leader) return found;
    // A person's older worktree is for other work. The task goes on judging, and finds it outside the project.
    const branch = currentBranch(found.root);
    if (!own && !(leader && branch !== null && isWork() && isBornSince(birthOf(found.root, branch), leader.approvedAt)))
      return main;
  }
  const worktree = { ...found, configRoot: main.root };
  followMainTask(main, worktree);
  return worktree;
}

export const sharesRepository = (one: string, other: string): boolean =>
  one === other || realPath(commonGitFolder(one)) === realPath(commonGitFolder(other));
