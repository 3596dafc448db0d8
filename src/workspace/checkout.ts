/** The person's own checkout of a task's repository. */
import { sandboxCloneOf } from "../git/sandbox-clone.js";
import { findRepository } from "../state/project.js";
import { attempt } from "../system/attempt.js";
import { originOf } from "./origin.js";
import type { Workspace } from "./workspace.js";

/** The top of the checkout around `folder`, if it has the task's origin. It may be a task's clone. */
export function checkoutAround({ origin }: Workspace, folder: string): string | undefined {
  return attempt(() => originOf(folder)) === origin ? findRepository(folder)?.root : undefined;
}

/** The one that the task was made from, and the one around `folder`. A task's clone is neither, since it may go too. */
export function ownCheckouts(workspace: Workspace, folder: string): string[] {
  const roots = [workspace.source ?? [], folder].flat().flatMap((each) => checkoutAround(workspace, each) ?? []);
  return [...new Set(roots)].filter((root) => !sandboxCloneOf(root));
}
