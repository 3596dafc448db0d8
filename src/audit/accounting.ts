import type { SealedFile } from "../evidence/format.js";
import type { Merge } from "../git/merge.js";
import type { Change, Version } from "../git/objects.js";

// Each start that is tried costs two merges.
const MAX_STARTS = 32;

/** A sealed change to one file, and the task that sealed it. */
export type Hop<Task> = SealedFile & { task: Task };

/**
 * The sealed changes that, one after another and replayed onto the merge base, give the head's version of a file.
 * Undefined when there are none.
 */
export function account<Task>(change: Change, hops: readonly Hop<Task>[], merge: Merge): Hop<Task>[] | undefined {
  const { before: base, after: head } = change;
  const next = new Map<Version, Hop<Task>[]>();
  for (const hop of hops) next.set(hop.before, [...(next.get(hop.before) ?? []), hop]);
  const direct = walk(next, base, head);
  if (direct) return direct;

  // The base changed the file too, so the sealed content may exist nowhere. Undo the base's change to get it back.
  const starts = [...next.keys()].filter((start) => start !== base);
  for (const start of starts.length > MAX_STARTS ? [starts[0] ?? null, ...starts.slice(-MAX_STARTS)] : starts) {
    const undone = merge(head, base, start);
    const route = undone === undefined ? undefined : walk(next, start, undone);
    // Without the replay, a head that quietly reverts the base's change would look the same as an honest one.
    if (route && undone !== undefined && merge(undone, start, base) === head) return route;
  }
  return undefined;
}

/** The shortest route, preferring later seals. A route has at least one hop. */
function walk<Task>(next: Map<Version, Hop<Task>[]>, from: Version, to: Version): Hop<Task>[] | undefined {
  const reachedBy = new Map<Version, Hop<Task> | undefined>([[from, undefined]]);
  for (const version of reachedBy.keys()) {
    for (const hop of next.get(version)?.toReversed() ?? []) {
      if (!reachedBy.has(hop.after)) reachedBy.set(hop.after, hop);
    }
  }
  const route: Hop<Task>[] = [];
  for (let hop = reachedBy.get(to); hop; hop = reachedBy.get(hop.before)) route.push(hop);
  return route.length === 0 ? undefined : route.reverse();
}
