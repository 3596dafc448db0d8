/** What a person puts in a stash stays theirs, whoever takes it out. No scan need ever have seen it in the worktree. */
import { type Change, parseRawDiff, RAW_DIFF } from "../git/objects.js";
import { askGit, gitRecords } from "../git/run.js";
import type { Status } from "../git/status.js";
import type { Task } from "../state/task.js";

const MAX_STASHES = 10;

export function latestStashes(root: string): string[] {
  const args = ["rev-list", "--walk-reflogs", `--max-count=${MAX_STASHES}`, "refs/stash", "--"];
  return askGit(root, args)?.split("\n").filter(Boolean) ?? [];
}

export const changesIn = (root: string, stash: string): Change[] =>
  parseRawDiff(gitRecords(root, ["stash", "show", "--include-untracked", ...RAW_DIFF, stash]));

/** Call it before the scan's changes are recorded, while the task's files still show what was the agent's. */
export function noteStashes(root: string, task: Task, { hasStash }: Status, isInCommand: boolean): void {
  const listed = hasStash ? latestStashes(root) : [];
  const known = task.stashes ?? [];
  const kept = known.flatMap((stash) => {
    if (stash.isTaken || listed.includes(stash.commit)) return stash;
    return isInCommand && stash.theirs.length > 0 ? { ...stash, isTaken: true } : [];
  });
  const agents = new Set(
    task.files.flatMap(({ path, now, changedBy, shelved }) =>
      [{ version: now, changedBy }, ...(shelved ? [shelved] : [])]
        .filter((held) => held.changedBy.join() === "agent")
        .map(({ version }) => `${version} ${path}`),
    ),
  );
  const isTheirs = ({ path, after }: Change): boolean => after !== null && !agents.has(`${after} ${path}`);
  const fresh = listed
    .filter((commit) => !known.some((stash) => stash.commit === commit))
    .map((commit) => ({
      commit,
      isAgents: isInCommand,
      theirs: isInCommand ? [] : changesIn(root, commit).filter(isTheirs),
    }));
  task.stashes = kept.length + fresh.length === 0 ? undefined : [...kept, ...fresh];
}
