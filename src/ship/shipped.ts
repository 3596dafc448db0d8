/** What a branch has pushed before, which is all that a later push may replace. */
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { currentBranch, isAncestor, reflogOf, shortName } from "../git/branch.js";
import { askGit, gitRecords } from "../git/run.js";
import { TaskfenceError } from "../system/error.js";
import { readText } from "../system/file-changes.js";
import { shellWord } from "../system/text.js";
import { uniqueName } from "../workspace/record.js";
import type { Workspace } from "../workspace/workspace.js";

/** The agent can write a clone's reflog, so the host keeps its own list. */
const shippedFile = ({ folder }: Workspace): string => join(folder, "shipped");

/** Before the push, so that one that is stopped halfway is still known for ours. */
export function noteShipped(workspace: Workspace, commit: string): void {
  appendFileSync(shippedFile(workspace), `${commit} ${shortName(currentBranch(workspace.clone))}\n`);
}

export function shippedBy(workspace: Workspace): { commit: string; branch: string }[] {
  const lines = (readText(shippedFile(workspace)) ?? "").matchAll(/^(\w+) (.+)$/gm);
  return [...lines].map(([, commit = "", branch = ""]) => ({ commit, branch }));
}

/** Ends a remedy that is a git command. */
export const inSandbox = (workspace: Workspace | undefined): string =>
  workspace ? ` in \`taskfence do ${shellWord(uniqueName(workspace))} --sbx\`` : "";

type Pushed = { remote: string; name: string; tip: string; base: string };

/** The subjects of the commits that a push of HEAD would take off the remote's branch. Undefined if it only adds. */
export function replacedBy(
  root: string,
  { remote, name, tip, base }: Pushed,
  workspace?: Workspace,
): string[] | undefined {
  if (isAncestor(root, tip, "HEAD")) return undefined;
  const former = workspace ? shippedBy(workspace) : reflogOf(root, `refs/heads/${name}`);
  const selection = ["--cherry-pick", "--right-only", "--no-merges", `HEAD...${tip}`, `^${base}`, "--"];
  const dropped = gitRecords(root, ["log", "-z", "--no-show-signature", "--format=<%ae> %s", ...selection]);
  const own = `${/<.*>/.exec(askGit(root, ["var", "GIT_AUTHOR_IDENT"]) ?? "")?.[0]} `;
  if (former.some(({ commit }) => commit === tip) && dropped.every((line) => line.startsWith(own)))
    return dropped.map((line) => line.slice(own.length));
  throw new TaskfenceError(
    "branch-behind",
    `${remote}'s ${name} has commits that this branch lacks. Nothing was pushed.`,
    `They have been fetched. Run \`git merge ${shellWord(`${remote}/${name}`)}\`${inSandbox(workspace)}, then ship again.`,
  );
}
