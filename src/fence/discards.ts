/** Git commands that would throw away uncommitted work which is neither the agent's nor in the plan. */
import { join } from "node:path";
import { isBreach } from "../contract/judge.js";
import { readStatus, type StatusEntry } from "../git/status.js";
import { isScratch } from "../observe/bystanders.js";
import type { TaskContext } from "../observe/observe.js";
import { judgeOf } from "../observe/rulings.js";
import type { Discard } from "../shell/types.js";
import { entryPath, inside } from "../system/paths.js";
import { someOf } from "../system/text.js";
import { expand } from "../system/wildcards.js";
import type { Objection } from "./objection.js";

export function discardObjections({ root, task, config }: TaskContext, discards: readonly Discard[]): Objection[] {
  const places = discards.flatMap(({ path, glob, what }) =>
    expand(path, glob).map((each) => ({ at: entryPath(each), what })),
  );
  const { entries, untracked } = readStatus(root);
  const isUntracked = new Set(untracked);
  const isReached = ({ path }: StatusEntry): boolean =>
    places.some(
      ({ at, what }) => inside(at, join(root, path)) !== undefined && isUntracked.has(path) === (what === "untracked"),
    );
  const headThen = new Map(task.uncommitted);
  const files = new Map(task.files.map((file) => [file.path, file]));
  const isTheirs = ({ path, head, isUnmerged }: StatusEntry): boolean => {
    const file = files.get(path);
    if (isUnmerged || isScratch(path)) return false;
    // What an operation such as a merge has brought in, git can bring again.
    if (!file && !headThen.has(path)) return task.isStopped !== true;
    return (headThen.get(path) === head && !file?.isRestarted) || (file?.changedBy.includes("external") ?? false);
  };

  const judge = judgeOf(task, config);
  const rulings = entries
    .filter((entry) => isReached(entry) && isTheirs(entry))
    .map(({ path, head, worktree }) =>
      judge({ path, existed: files.get(path)?.existed ?? worktree !== "absent", exists: head !== null }),
    )
    .filter(({ scope }) => scope !== "allowed");
  if (rulings.length === 0) return [];
  const names = someOf(
    rulings.map(({ path }) => path),
    10,
  );
  return [
    {
      text: `This throws away uncommitted work that is not the agent's, in ${names}.`,
      remedy: "Name only your own files.",
    },
    ...rulings.filter(isBreach).map((ruling) => ({ text: `${ruling.path}: ${ruling.reason}.`, ruling })),
  ];
}
