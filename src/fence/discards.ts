/** Git commands that would throw away uncommitted work which is neither the agent's nor in the plan. */
import { join } from "node:path";
import { isBreach, type Ruling } from "../contract/judge.js";
import { readStatus, type StatusEntry } from "../git/status.js";
import { isScratch } from "../observe/bystanders.js";
import type { TaskContext } from "../observe/observe.js";
import { judgeOf } from "../observe/rulings.js";
import type { Discard } from "../shell/types.js";
import { entryPath, inside } from "../system/paths.js";
import { someOf } from "../system/text.js";
import { expand } from "../system/wildcards.js";
import { isExpendable } from "./harmless.js";
import type { Objection } from "./objection.js";

export function discardObjections(context: TaskContext, discards: readonly Discard[]): Objection[] {
  const { root, task, config } = context;
  const places = discards.flatMap(({ path, glob, what }) =>
    expand(path, glob).map((each) => ({ at: entryPath(each), what })),
  );
  const { entries, untracked, ignored } = readStatus(root);
  const isUntracked = new Set(untracked);
  const reaches = (kind: Discard["what"], path: string): boolean =>
    places.some(({ at, what }) => what === kind && inside(at, join(root, path)) !== undefined);
  const isReached = ({ path }: StatusEntry): boolean => reaches(isUntracked.has(path) ? "untracked" : "edits", path);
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
    .map(({ path, head, worktree }) => ({
      ...judge({ path, existed: files.get(path)?.existed ?? worktree !== "absent", exists: head !== null }),
      does: head === null ? ("delete" as const) : ("write" as const),
    }))
    .filter(({ scope }) => scope !== "allowed");
  // The pull request never shows these, so a yes has nothing to add to the task.
  const data = ignored
    .map((entry) => entry.replace(/\/$/, ""))
    .filter((path) => reaches("ignored", path) && !isScratch(path) && !isExpendable(context, path))
    .map((path) => judge({ path, existed: true, exists: false }))
    .filter(({ scope }) => scope !== "allowed");
  const lost = [...rulings, ...data].map(({ path }) => path);
  if (lost.length === 0) return [];
  const text = `This throws away uncommitted work that is not the agent's, in ${someOf(lost, 10)}.`;
  const about = (ruling: Ruling): Objection => ({ text: `${ruling.path}: ${ruling.reason}.`, ruling });
  return [
    { text, remedy: "Name only your own files." },
    ...rulings.filter(isBreach).map(({ does, ...ruling }) => ({ ...about(ruling), does })),
    ...data.filter(({ scope, leftAlone }) => scope === "protected" || leftAlone).map(about),
  ];
}
