import type { SealedFile } from "../evidence/format.js";
import type { Merge } from "../git/merge.js";
import type { Change, Version } from "../git/objects.js";

// Each start that is tried costs two merges.
const MAX_STARTS = 32;
// Each joint that is tried goes through the starts again.
const MAX_JOINTS = 4;

/** A sealed change to one file, and the task that sealed it. */
export type Hop<Task> = SealedFile & { task: Task };

type Steps<Task> = Map<Version, Hop<Task>[]>;

/**
 * The sealed changes that, one after another and replayed onto the merge base, give the head's version of a file.
 * Undefined when there are none. `formerBases` lists the versions that the base held before, the newest first.
 */
export function account<Task>(
  { before: base, after: head }: Change,
  hops: readonly Hop<Task>[],
  merge: Merge,
  formerBases: () => Version[],
): Hop<Task>[] | undefined {
  const next: Steps<Task> = new Map();
  for (const hop of hops) next.set(hop.before, [...(next.get(hop.before) ?? []), hop]);
  const route = walk(next, base, head) ?? replay(next, base, head, merge);
  if (route || new Set(hops.map(({ task }) => task)).size < 2) return route;

  // When the base came in between two tasks, the later one starts from the earlier one's work on that base: a joint.
  let tries = MAX_JOINTS;
  for (const then of new Set([base, ...formerBases()])) {
    const end = merge(head, base, then);
    if (end === undefined || merge(end, then, base) !== head) continue;
    const tails = startsOf(next, then).map((joint) => ({ joint, later: walk(next, joint, end) ?? [] }));
    for (const { joint, later } of tails.sort((a, b) => b.later.length - a.later.length)) {
      if (later.length === 0 || tries-- <= 0) break;
      const earlier = walk(next, then, joint) ?? replay(next, then, joint, merge);
      if (earlier) return [...earlier, ...later];
    }
  }
  return undefined;
}

/** The base changed the file too, so the sealed content may exist nowhere. Undoes the base's change to get it back. */
function replay<Task>(next: Steps<Task>, base: Version, head: Version, merge: Merge): Hop<Task>[] | undefined {
  for (const start of startsOf(next, base)) {
    const undone = merge(head, base, start);
    const route = undone === undefined ? undefined : walk(next, start, undone);
    // Without the replay, a head that quietly reverts the base's change would look the same as an honest one.
    if (route && undone !== undefined && merge(undone, start, base) === head) return route;
  }
  return undefined;
}

function startsOf<Task>(next: Steps<Task>, base: Version): Version[] {
  const starts = [...next.keys()].filter((start) => start !== base);
  return starts.length > MAX_STARTS ? [starts[0] ?? null, ...starts.slice(-MAX_STARTS)] : starts;
}

/** The shortest route, preferring later seals. A route has at least one hop. */
function walk<Task>(next: Steps<Task>, from: Version, to: Version): Hop<Task>[] | undefined {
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
