import type { SealedFile } from "../evidence/schema.js";
import type { Merge } from "../git/merge.js";
import type { Change, Version } from "../git/objects.js";
import { append } from "../system/lists.js";

// Each start that is tried costs two merges.
const MAX_STARTS = 32;

/** A way from one version of a file to another, and the sealed changes that it stands for. */
type Edge<Hop> = { before: Version; after: Version; hops: Hop[] };
type Graph<Hop> = Map<Version, Edge<Hop>[]>;

/**
 * The sealed changes that, one after another and replayed onto the merge base, give the head's version of a file.
 * Undefined when there are none.
 */
export function account<Hop extends SealedFile>(
  { before: base, after: head }: Change,
  hops: readonly Hop[],
  merge: Merge,
): Hop[] | undefined {
  const graph = graphOf(hops);
  return walk(graph, base, head) ?? replay(graph, base, head, merge) ?? absorbed(graph, base, head, merge);
}

/**
 * The same for a file that was moved while the base edited it. Git carries that edit to the new name, so neither name's
 * seals lead to the head alone. `change` runs from the base's version of the old name to the head's of the new.
 */
export function accountMove<Hop extends SealedFile>(
  { before: base, after: head }: Omit<Change, "path">,
  hops: Record<"gone" | "arrived", readonly Hop[]>,
  merge: Merge,
): Record<"gone" | "arrived", Hop[]> | undefined {
  const [oldName, newName] = [graphOf(hops.gone), graphOf(hops.arrived)];
  for (const start of startsOf(oldName, base)) {
    const gone = walk(oldName, start, null);
    const arrived = gone && replayFrom(start, base, head, merge, (undone) => walk(newName, null, undone));
    if (gone && arrived) return { gone, arrived };
  }
  return undefined;
}

/** The change among `hops` that the base has carried to `version`, for the seal of a task that starts from there. */
export function carriedTo(
  version: Version,
  base: Version,
  hops: readonly SealedFile[],
  merge: Merge,
): SealedFile["carried"] {
  const graph = graphOf(hops);
  const ends = new Set(hops.map(({ after }) => after));
  // Seals that lead here may lie in a merge commit, which a rebase drops. The ones from before the merge stay.
  const isReached = walk(graph, base, version) !== undefined;
  const starts = startsOf(graph, base).filter((start) => !isReached || !ends.has(start));
  const changes = starts.flatMap((before) =>
    [...explore(graph, before).keys()].slice(1).map((after) => ({ before, after, onto: base })),
  );
  const likeliest = changes.reverse().sort((a, b) => Number(ends.has(a.before)) - Number(ends.has(b.before)));
  return likeliest.slice(0, MAX_STARTS).find(({ before, after }) => merge(after, before, base) === version);
}

function graphOf<Hop extends SealedFile>(hops: readonly Hop[]): Graph<Hop> {
  const graph: Graph<Hop> = new Map();
  const add = (edge: Edge<Hop>): void => append(graph, edge.before, edge);
  for (const hop of hops) add({ before: hop.before, after: hop.after, hops: [hop] });
  // `carried` cannot be checked. A false one gains nothing, since the same key could seal a change from the base's
  // version directly, and the route still ends in this task's own change.
  for (const hop of hops.filter(carriesAnEdit).slice(-MAX_STARTS)) {
    const earlier = hop.carried && walk(graph, hop.carried.before, hop.carried.after);
    if (hop.carried && earlier)
      add({ before: hop.carried.onto, after: hop.after, hops: [...new Set([...earlier, hop])] });
  }
  return graph;
}

// With an absent version in it, a `carried` claim could pass an overwrite off as a creation, or the reverse.
function carriesAnEdit({ before, carried }: SealedFile): boolean {
  return carried !== undefined && ![before, carried.before, carried.after, carried.onto].includes(null);
}

/** The base changed the file too, so the sealed content may exist nowhere. Undoes the base's change to get it back. */
function replay<Hop>(graph: Graph<Hop>, base: Version, head: Version, merge: Merge): Hop[] | undefined {
  for (const start of startsOf(graph, base)) {
    const route = replayFrom(start, base, head, merge, (undone) => walk(graph, start, undone));
    if (route) return route;
  }
  return undefined;
}

function replayFrom<Hop>(
  start: Version,
  base: Version,
  head: Version,
  merge: Merge,
  routeTo: (undone: Version) => Hop[] | undefined,
): Hop[] | undefined {
  const undone = merge(head, base, start);
  const route = undone === undefined ? undefined : routeTo(undone);
  // Without the replay, a head that quietly reverts the base's change would look the same as an honest one.
  return route && undone !== undefined && merge(undone, start, base) === head ? route : undefined;
}

/**
 * A branch that the fence did not take for the base, as in a stack, was merged in between two seals. The later one then
 * holds the base's change as well as the task's, and replaying it adds nothing.
 */
function absorbed<Hop>(graph: Graph<Hop>, base: Version, head: Version, merge: Merge): Hop[] | undefined {
  for (const start of startsOf(graph, base)) {
    const route = walk(graph, start, head);
    if (route && route.length > 1 && merge(head, start, base) === head) return route;
  }
  return undefined;
}

function startsOf<Hop>(graph: Graph<Hop>, base: Version): Version[] {
  const starts = [...graph.keys()].filter((start) => start !== base);
  return starts.length > MAX_STARTS ? [starts[0] ?? null, ...starts.slice(-MAX_STARTS)] : starts;
}

/** The shortest route, preferring later seals. A route has at least one hop. */
function walk<Hop>(graph: Graph<Hop>, from: Version, to: Version): Hop[] | undefined {
  const reachedBy = explore(graph, from);
  const route: Hop[][] = [];
  for (let edge = reachedBy.get(to); edge; edge = reachedBy.get(edge.before)) route.push(edge.hops);
  return route.length === 0 ? undefined : route.reverse().flat();
}

/** Every version that can be reached, the nearest first, with the edge that reaches it. */
function explore<Hop>(graph: Graph<Hop>, from: Version): Map<Version, Edge<Hop> | undefined> {
  const reachedBy = new Map<Version, Edge<Hop> | undefined>([[from, undefined]]);
  for (const version of reachedBy.keys()) {
    for (const edge of graph.get(version)?.toReversed() ?? []) {
      if (!reachedBy.has(edge.after)) reachedBy.set(edge.after, edge);
    }
  }
  return reachedBy;
}
