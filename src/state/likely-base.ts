import { ancestryOf } from "../git/bases.js";
import { parentsOfBranch } from "../git/stack.js";
import { evidenceFolder, type Task } from "./task.js";

/** The branches that the task's own is stacked on, now or earlier. */
export function parentsOfTask(root: string, task: Task): string[] {
  const found = parentsOfBranch(root, task.branch, task.startCommit, evidenceFolder(task));
  return [...new Set([...found, ...(task.parents ?? [])])];
}

/** What the pull request for HEAD will most likely be compared with. `task` is that of `branch`, if it has one. */
export function likelyBase(root: string, branch: string | null, task?: Task): string | undefined {
  const parents = task ? parentsOfTask(root, task) : parentsOfBranch(root, branch, null);
  return ancestryOf(root, "HEAD", branch, parents).base();
}
