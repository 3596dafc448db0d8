/** A branch's own line of commits, in which a merge stands for all that it merged. */
import { TASKFENCE_FOLDER } from "../contract/layout.js";
import { type Commit, landedOn } from "../git/history.js";
import { type Change, parseRawDiff, RAW_DIFF } from "../git/objects.js";
import { git, gitRecords } from "../git/run.js";
import { inBatches } from "../system/lists.js";

const COMMITS_AT_ONCE = 1000;
const ALL = 2 ** 31 - 1;

/** `changes` lead from its first parent. */
export type LineCommit = Commit & { tree: string; changes: Change[] };

/** The oldest first. */
export const lineOf = (root: string, tip: string): Commit[] => landedOn(root, tip, ALL).reverse();

/** Leaves out all but the last `margin` of the commits from before the project had anything of Taskfence's. */
export function sinceFirstUse(root: string, line: readonly Commit[], margin: number): Commit[] {
  const folders = line.map(({ id }) => `${id}:${TASKFENCE_FOLDER}`);
  const first = objectIds(root, folders).findIndex((id) => id !== undefined);
  return first === -1 ? [] : line.slice(Math.max(first - margin, 0));
}

/** One run of git compares many commits, and only those are in memory at a time. */
export function* withChanges(root: string, line: readonly Commit[]): Generator<LineCommit> {
  for (const commits of inBatches(line, COMMITS_AT_ONCE, () => 1)) {
    const trees = objectIds(
      root,
      commits.map(({ id }) => `${id}^{tree}`),
    );
    const input = commits.map(({ id, parents }) => `${[id, ...parents.slice(0, 1)].join(" ")}\n`).join("");
    const records = gitRecords(root, ["diff-tree", "--stdin", "--always", "--root", "-r", ...RAW_DIFF], { input });
    let end = 0;
    for (const [index, commit] of commits.entries()) {
      // A commit's id comes first, and then two records for each file.
      const start = ++end;
      while (records[end]?.startsWith(":")) end += 2;
      yield { ...commit, tree: trees[index] ?? "", changes: parseRawDiff(records.slice(start, end)) };
    }
  }
}

function objectIds(root: string, names: readonly string[]): (string | undefined)[] {
  const input = names.map((name) => `${name}\n`).join("");
  const answers = git(root, ["cat-file", "--batch-check=%(objectname)", "--buffer"], { input }).toString();
  return answers.split("\n", names.length).map((answer) => /^\w+$/.exec(answer)?.[0]);
}
