/** What a new clone needs before it can build. */
import type { Workspace } from "./workspace.js";

/** Runs once the task exists, and before its agent starts. `source` is the user's checkout. Returns warnings. */
export async function furnish(source: string, workspace: Workspace): Promise<string[]> {
  return Promise.resolve([source, workspace.clone].slice(2));
}
