/** Where a line leaves the worktree, and whether the task goes along. */
import { resolve } from "node:path";
import { defaultBranchNames } from "../../git/bases.js";
import { birthOf, copiesNamesake, currentBranch, fullName, shortName } from "../../git/branch.js";
import { resolveCommit } from "../../git/history.js";
import { askGit } from "../../git/run.js";
import type { TaskContext } from "../../observe/observe.js";
import type { GitUse, Switch } from "../../shell/types.js";
import { findProject } from "../../state/project.js";
import { taskIdOf } from "../../state/store.js";
import { approvedId } from "../../state/task.js";
import { statOf } from "../../system/file-times.js";
import type { Objection } from "../objection.js";

/** `name` is a branch, or any other word for a commit. `by` is the command that leads there, unless the task follows. */
type Place = { name: string; by?: GitUse | undefined };

const REMEDY = "Come back to the task's branch in the same line, or ask the user to switch.";

export function departure(context: TaskContext, uses: readonly GitUse[]): Objection[] {
  const { root } = context;
  if (!uses.some((use) => use.switch)) return [];
  const visited: Place[] = [{ name: shortName(currentBranch(root)) }];
  for (const use of uses) {
    const next = use.switch && arrival(root, use, use.switch, visited);
    if (next) visited.push(next);
  }
  const { name, by } = visited.at(-1) ?? {};
  if (name === undefined || by === undefined || isFollowed(context, name, uses)) return [];
  const isPullRequest = by.args.length === 0;
  if (by.allowedBy.includes(by.switch?.named ?? name) || (isPullRequest && by.allowedBy.length > 2)) return [];
  const moves = isPullRequest ? "This checks out a pull request's branch" : `\`git ${by.command}\` moves to ${name}`;
  return [{ text: `${moves}, where the task does not follow, so edits there are not fenced.`, remedy: REMEDY }];
}

/** Undefined where the command stays on its branch. */
function arrival(root: string, use: GitUse, move: Switch, visited: readonly Place[]): Place | undefined {
  const { to, named, creates, mayBePath } = move;
  if (use.command === "branch") return undefined;
  if (creates) {
    const name = to ?? "";
    const exists = resolveCommit(root, `refs/heads/${name}`) !== undefined;
    if (exists) return use.args.some((word) => /^(-[BC]|--force-create)/.test(word)) ? { name, by: use } : undefined;
    return { name, by: copiesNamesake(named, name) ? use : undefined };
  }
  // A word that is not known is most often the branch that the line came from.
  if (named === undefined) return use.args.some((word) => /[$`]/.test(word)) ? { name: "" } : undefined;
  if (named === "-" || named === "@{-1}")
    return visited.at(-2) ?? { name: shortName(fullName(root, "@{-1}") ?? null), by: use };
  if (/^(HEAD|@)$/.test(named) || (mayBePath && isPath(root, use, named))) return undefined;
  return visited.find(({ name }) => name === named) ?? { name: named, by: use };
}

function isPath(root: string, { folder = root }: GitUse, word: string): boolean {
  if (resolveCommit(root, word) !== undefined) return false;
  const path = resolve(folder, word);
  return /[*?:]/.test(word) || statOf(path) !== undefined || Boolean(askGit(root, ["ls-files", "--", path]));
}

/** The task's own branches, and those that were begun since its approval. */
function isFollowed({ root, task }: TaskContext, name: string, uses: readonly GitUse[]): boolean {
  const branch = `refs/heads/${name}`;
  if (branch === task.branch) return true;
  if (resolveCommit(root, branch) === undefined) {
    return uses.some(({ command, args }) => command === "branch" && args.includes(name));
  }
  const project = findProject(root);
  const id = project && taskIdOf(project, branch);
  if (id !== undefined && approvedId(id) === approvedId(task.id)) return true;
  const birth = birthOf(root, branch);
  const isNew = birth !== undefined && birth.at >= task.approvedAt && !copiesNamesake(birth.from, branch);
  return isNew && !defaultBranchNames(root).includes(name);
}
