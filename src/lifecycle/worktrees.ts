import { existsSync } from "node:fs";
import { join } from "node:path";
import { AGENT_WORKTREES } from "../contract/layout.js";
import { findProject, type Project } from "../state/project.js";
import { inside, realPath } from "../system/paths.js";
import { followMainTask } from "./worktree-task.js";

/** The project in which `path` lies: `main`, or an agent's worktree inside it, with its task brought up to date. */
export function projectOf(main: Project, path: string | undefined): Project {
  let folder = join(main.root, AGENT_WORKTREES);
  for (const name of (path === undefined ? undefined : inside(folder, realPath(path)))?.split("/") ?? []) {
    folder = join(folder, name);
    const found = existsSync(join(folder, ".git")) ? findProject(folder) : undefined;
    if (!found) continue;
    const worktree = { ...found, configRoot: main.root };
    followMainTask(main, worktree);
    return worktree;
  }
  return main;
}
