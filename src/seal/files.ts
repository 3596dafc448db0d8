/** The entries of a seal: the steps that lead from where a task found each file to what the next commit holds. */
import type { SealedFile } from "../evidence/schema.js";
import type { Version } from "../git/objects.js";
import { originOf, type Task } from "../state/task.js";
import { append, byPath } from "../system/lists.js";
import { carriedChanges, type Others } from "./earlier-tasks.js";
import type { Target } from "./targets.js";
import { isAsOnBase, type View } from "./view.js";

type Step = [before: Version, after: Version];

/** `sealed` is what the task's segments in this branch already say, leaving out those that the base has. */
export function filesToSeal(
  view: View,
  task: Task,
  targets: readonly Target[],
  sealed: readonly SealedFile[],
  others: Others,
): SealedFile[] {
  const known = new Map<string, SealedFile[]>();
  for (const entry of sealed) append(known, entry.path, entry);
  const uncommitted = new Map(task.uncommitted);

  const entries = targets.flatMap((target) => {
    const { path, start, changedBy, isRestarted } = target.file;
    const own = known.get(path) ?? [];
    // Content that was in no commit at the approval stays private, so the steps begin at the version before it.
    const isPrivate =
      uncommitted.has(path) &&
      target.head !== start &&
      !own.some(({ before }) => before === start) &&
      (isRestarted || !others.had(path, start));
    const from = isPrivate ? (uncommitted.get(path) ?? null) : start;
    const origin = isPrivate ? "external" : originOf(changedBy);
    const steps = stepsFor(view, target, from, own, others);
    return steps.map(([before, after]) => ({ path, before, after, origin, isFirst: before === start }));
  });
  const carried = carriedChanges(
    view,
    others,
    entries.filter(({ isFirst }) => isFirst),
  );
  return entries
    .map(({ isFirst, ...entry }) => ({ ...entry, carried: isFirst ? carried.get(entry.path) : undefined }))
    .sort((a, b) => (a.path === b.path ? 0 : byPath(a, b)));
}

function stepsFor(
  view: View,
  { file, head, next }: Target,
  from: Version,
  own: readonly SealedFile[],
  others: Others,
): Step[] {
  const reached = reachedFrom(from, own);
  const isSealed = own.some(({ before, after }) => before === head && after === next);
  // A commit states its own change even so, since the one that sealed it ahead may be dropped, or merged alone.
  const onward: Step[] = head === next || (isSealed && !view.staged) ? [] : [[head, next]];
  if (head === from) return next === file.start ? [] : onward;
  if (reached.includes(head)) return onward;

  // HEAD is from before the task, as after `git reset --soft`, or while an earlier task's work is uncommitted.
  // A task that adopted the branch's work begins before HEAD all the same.
  const beginsAtFork = view.branchChanges?.get(file.path)?.before === from;
  if (isAsOnBase(view, file.path) || (!beginsAtFork && others.had(file.path, head))) {
    return [head, file.start, ...reached].includes(next) ? [] : [[from, next]];
  }
  // Git made HEAD's version with no hook to see it, as it does in a revert or a rebase.
  return [[reached.at(-1) ?? from, head], ...onward];
}

/** `from`, and the versions that `entries` lead to from there. The one that was sealed last comes last. */
function reachedFrom(from: Version, entries: readonly SealedFile[]): Version[] {
  const reached = new Set([from]);
  for (const version of reached) for (const { before, after } of entries) if (before === version) reached.add(after);
  return [from, ...entries.flatMap(({ before, after }) => (reached.has(before) ? [after] : []))];
}
