import { baseAt } from "../git/bases.js";
import type { Project } from "./project.js";
import type { Task } from "./task.js";

/** What the task's pull request will most likely be compared with. */
export function likelyBase({ root }: Project, task: Task): string | undefined {
  return baseAt(root, task.fork, task.branch) ?? task.startCommit ?? undefined;
}
