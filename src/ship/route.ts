/** Where a branch's work goes: the branch that it is pushed to, and the one that it is to be merged into. */
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { defaultBranchNames, nameOf, noBase } from "../git/bases.js";
import { currentBranch, fullName, isAncestor, reflogOf, shortName } from "../git/branch.js";
import { FETCH_OPTIONS } from "../git/fetch/origin.js";
import { askGit } from "../git/run.js";
import { likelyBase } from "../state/likely-base.js";
import type { Task } from "../state/task.js";
import { TaskfenceError } from "../system/error.js";
import { readText } from "../system/file-changes.js";
import { shellWord } from "../system/text.js";
import { contact, listOrigin } from "../workspace/origin.js";
import { uniqueName } from "../workspace/record.js";
import type { Workspace } from "../workspace/workspace.js";

export type RemoteBranch = { remote: string; name: string };
export type Route = { head: RemoteBranch; base: RemoteBranch };

/** A sandbox's agent can rename any branch, so there the host's record says where the work goes. */
export function routeOf(root: string, task: Task | undefined, workspace?: Workspace, asked?: string): Route {
  const branch = currentBranch(root);
  if (branch === null) throw onNoBranch("HEAD is on no branch.");
  const name = workspace ? (workspace.branch ?? workspace.name) : shortName(branch);
  const setting = (key: string): string | undefined => askGit(root, ["config", key]);
  const chosen = workspace ? undefined : (setting(`branch.${name}.pushRemote`) ?? setting("remote.pushDefault"));
  const remote = chosen ?? "origin";
  if (setting(`remote.${remote}.url`) === undefined) {
    const remedy = `Add one with \`git remote add ${shellWord(remote)} <url>\`.`;
    throw new TaskfenceError("no-origin", `There is no remote named ${remote} to push to.`, remedy);
  }
  if (!workspace && defaultBranchNames(root).includes(name)) throw onNoBranch(`${name} is a default branch.`);
  const likely = asked ?? workspace?.base ?? likelyBase(root, branch, task);
  const base = likely === undefined ? { remote: "origin", name: "HEAD" } : onRemote(root, likely, !workspace);
  const baseName = base.name === "HEAD" ? listOrigin(root, base.remote, ["HEAD"]).head : base.name;
  if (baseName === undefined) throw noBase();
  if (baseName === name && base.remote === remote) throw onNoBranch(`${name} is the base.`);
  return { head: { remote, name }, base: { remote: base.remote, name: baseName } };
}

function onNoBranch(problem: string): TaskfenceError {
  const remedy = "A pull request needs a branch of its own. Start one with `git switch -c <name>`.";
  return new TaskfenceError("no-branch", problem, remedy);
}

function onRemote(root: string, revision: string, mayLookUp: boolean): RemoteBranch {
  const ref = (mayLookUp && fullName(root, revision)) || revision.replace(/^origin\//, "");
  return { remote: /^refs\/remotes\/([^/]+)\//.exec(ref)?.[1] ?? "origin", name: nameOf(ref) };
}

/** The commit that the remote has on that branch now. It is fetched, and its remote-tracking branch is moved. */
export function fetchTip(root: string, { remote, name }: RemoteBranch): string | undefined {
  const ref = `refs/heads/${name}`;
  const tip = listOrigin(root, remote, [ref]).refs.get(ref);
  if (tip === undefined) return undefined;
  contact(root, ["fetch", ...FETCH_OPTIONS, "--", remote, `+${ref}:refs/remotes/${remote}/${name}`]);
  return tip;
}

const shippedFile = ({ folder }: Workspace): string => join(folder, "shipped");

/** Before the push, so that one that is stopped halfway is still known for ours. */
export function noteShipped(workspace: Workspace, commit: string): void {
  appendFileSync(shippedFile(workspace), `${commit}\n`);
}

/** Whether a push of HEAD replaces `tip`. It may only where that was this branch's own before a rebase or an amend. */
export function replacesTip(root: string, { remote, name }: RemoteBranch, tip: string, workspace?: Workspace): boolean {
  if (isAncestor(root, tip, "HEAD")) return false;
  const former = workspace
    ? (readText(shippedFile(workspace)) ?? "").split("\n")
    : reflogOf(root, `refs/heads/${name}`).map(({ commit }) => commit);
  if (former.includes(tip)) return true;
  const where = workspace ? ` in \`taskfence do ${shellWord(uniqueName(workspace))} --sbx\`` : "";
  throw new TaskfenceError(
    "branch-behind",
    `${remote}'s ${name} has commits that this branch lacks. Nothing was pushed.`,
    `They have been fetched. Run \`git merge ${shellWord(`${remote}/${name}`)}\`${where}, then ship again.`,
  );
}
