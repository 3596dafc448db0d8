/** What a git command would do past the pull request: to the default branch, or to another repository. */

import { join } from "node:path";
import { AGENT_WORKTREES } from "../contract/layout.js";
import { defaultBranchNames } from "../git/bases.js";
import { currentBranch, shortName } from "../git/branch.js";
import { destinationsOf, type Pusher } from "../git/push.js";
import { ownGitFolder } from "../git/sandbox-clone.js";
import type { GitUse, Push } from "../shell/types.js";
import { findRepository } from "../state/project.js";
import { inside, realPath } from "../system/paths.js";
import type { Call } from "./call.js";

const SPELL_OUT =
  'If the user wants this, they can run it, or list the whole command under "allowCommands" in .taskfence/config.json.';

export function gitObjections(root: string, call: Call, uses: readonly GitUse[]): string[] {
  let from: Pusher | "unknown" | undefined;
  const objections: string[] = [];
  for (const { command, folder, isSpelledOut, push, switch: move } of uses) {
    if (move) from = move.to === undefined ? "unknown" : { name: move.to, isNew: move.creates };
    if (isSpelledOut) continue;
    const top = folder === undefined ? undefined : findRepository(folder)?.root;
    if (folder === undefined) {
      objections.push(
        `It is not known which repository git ${command} would change. Run it in the project, after a cd to an absolute path.`,
      );
    } else if (top !== undefined && isAnother(root, call, top)) {
      objections.push(`git ${command} would change another repository or worktree, at ${top}. ${SPELL_OUT}`);
    } else if (push) {
      const branch = currentBranch(top ?? root);
      const problem = pushProblem(
        top ?? root,
        push,
        from ?? { name: branch === null ? undefined : shortName(branch), isNew: false },
      );
      if (problem !== undefined) objections.push(problem);
    }
  }
  return objections;
}

function isAnother(root: string, call: Call, top: string): boolean {
  if (top === root || call.isHostFile(top) || inside(join(root, AGENT_WORKTREES), top)) return false;
  // A submodule's commit shows in the project, and is judged there.
  return inside(realPath(ownGitFolder(root)), realPath(ownGitFolder(top)))?.startsWith("modules/") !== true;
}

function pushProblem(root: string, push: Push, from: Pusher | "unknown"): string | undefined {
  const refspecs = push.refspecs.flatMap((refspec) => refspec ?? []);
  const needsHead = refspecs.length === 0 || refspecs.some((refspec) => /^\+?(HEAD|@)$/i.test(refspec));
  if (refspecs.length < push.refspecs.length || (from === "unknown" && needsHead)) {
    return "It is not known which branch this push would change. Write its name out, as in `git push origin <branch>`.";
  }
  const patterns = destinationsOf(
    root,
    { ...push, refspecs },
    from === "unknown" ? { name: undefined, isNew: false } : from,
  );
  const fits = (name: string, pattern: string): boolean => {
    const [start = "", end] = pattern.split("*");
    return end === undefined ? name === start : name.startsWith(start) && name.endsWith(end);
  };
  const reached = defaultBranchNames(root).find((name) => patterns.some((pattern) => fits(name, pattern)));
  if (reached === undefined) return undefined;
  return `This push could change ${reached}, which work reaches through a pull request. Push a branch of the task's own, by name. ${SPELL_OUT}`;
}
