import { dirname, join } from "node:path";
import type { TaskContext } from "../observe/observe.js";
import { isMadeByCalls } from "../observe/open-calls.js";
import { statOf } from "../system/file-times.js";
import { homeFolder, inside, realPath, upwardsFrom } from "../system/paths.js";

/**
 * Whether a real, absolute path lies in a temporary folder. People keep work there too, so that leaves out what holds
 * the project or the home folder, and any repository, or neighbour of the project, that the agent did not make.
 */
export function isTemporary({ root, task }: TaskContext, path: string): boolean {
  const temporary = new Set([process.env.TMPDIR || "/tmp", "/tmp", "/var/tmp"].map((folder) => realPath(folder)));
  const above = upwardsFrom(path);
  const depth = above.findIndex((folder) => temporary.has(folder));
  const top = above[depth - 1];
  if (top === undefined || [root, realPath(homeFolder())].some((own) => inside(top, own) !== undefined)) return false;
  const isTheirs = (entry: string): boolean => {
    const stats = statOf(entry);
    return stats !== undefined && !isMadeByCalls(task, stats);
  };
  if (dirname(top) === dirname(root) && statOf(top)?.isDirectory() && isTheirs(top)) return false;
  return !above.slice(0, depth).some((folder) => isTheirs(join(folder, ".git")));
}
