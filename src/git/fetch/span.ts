/** What a part of a history proves about a pull request. Nothing here goes by dates, which any committer can set. */

/** Each commit's parents. A commit that is named as a parent and has no entry is a cut: its parents are not yet known. */
export type Parents = ReadonlyMap<string, readonly string[]>;

export type Span = {
  /** The commits that only the head has, and those that only the base has. */
  ahead: Set<string>;
  behind: Set<string>;
  /** The base's commits on which the head's own are built. */
  forks: string[];
  /** The head's own commits, and the base's since the oldest fork. */
  inside: Set<string>;
  /** The commits on which those rest. */
  edge: string[];
  cuts: string[];
  /** The cuts behind which a way into `inside` may lie. With none, all the above is as in a whole clone. */
  doubtful: string[];
};

export function spanOf(parents: Parents, base: string, head: string): Span {
  const parentsOf = (commit: string): readonly string[] => parents.get(commit) ?? [];
  const [ofBase, ofHead] = [ancestorsOf(parents, base), ancestorsOf(parents, head)];
  const all = [...new Set([...ofBase, ...ofHead])];
  const under = (commits: ReadonlySet<string>): string[] =>
    [...new Set([...commits].flatMap(parentsOf))].filter((parent) => !commits.has(parent));
  const sharedBy = (commits: readonly string[], among: readonly string[]): Set<string> =>
    new Set(commits.reduce((left, commit) => within(left, ancestorsOf(parents, commit)), among));

  const ahead = new Set(without(ofHead, ofBase));
  const forks = ahead.size === 0 ? [head] : under(ahead);
  // A commit with no parents shares nothing with the base, so all of the base is news to it.
  const roots = [...ahead].filter((commit) => parentsOf(commit).length === 0);
  const inside = new Set(without(all, sharedBy([...roots, ...forks], all)));

  // History has no loops, so a cut that every commit inside descends from cannot lead back to one.
  const cuts = all.filter((commit) => !parents.has(commit));
  const lowest = [...inside].filter((commit) => !parentsOf(commit).some((parent) => inside.has(parent)));
  const harmless = sharedBy(lowest, without(cuts, inside));
  return {
    ahead,
    behind: new Set(without(ofBase, ofHead)),
    forks,
    inside,
    edge: [...new Set([...under(inside), ...forks.filter((fork) => !inside.has(fork))])],
    cuts,
    doubtful: without(cuts, harmless),
  };
}

/** With the commit itself. */
function ancestorsOf(parents: Parents, commit: string): Set<string> {
  const found = new Set([commit]);
  for (const each of found) for (const parent of parents.get(each) ?? []) found.add(parent);
  return found;
}

const within = (some: readonly string[], set: ReadonlySet<string>): string[] => some.filter((each) => set.has(each));
const without = (some: Iterable<string>, set: ReadonlySet<string>): string[] =>
  [...some].filter((each) => !set.has(each));
