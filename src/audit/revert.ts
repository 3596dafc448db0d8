/** A pull request that only takes a merged one back needs no plan. */
import { isEvidencePath } from "../contract/layout.js";
import { type Comparison, treeChanges } from "../git/compare.js";
import { type Commit, commitsAmong, commitsBetween, formerNames, landedOn, resolveCommit } from "../git/history.js";
import { createMerge } from "../git/merge.js";
import { type Change, listTree, type Version } from "../git/objects.js";
import { once } from "../system/attempt.js";
import { someOf } from "../system/text.js";
import { PULL_NUMBER } from "./agents.js";
import type { AuditRequest, Finding } from "./types.js";

const MAX_TRIED = 50;
const MAX_RUN = 20;
const MAX_SEARCHED = 10_000;
// Every pull request that lacks its task is tried as a revert, and CI must fetch the commits that it is tried against.
const MAX_SEARCHED_UNNAMED = 1000;

/** The warning for a comparison whose changes, which hold no evidence, are exactly a revert. */
export function revertFinding(request: AuditRequest, work: Comparison): Finding | undefined {
  const reverted = revertedBy(request, work);
  if (!reverted) return undefined;
  return {
    code: "exact-revert",
    severity: "warning",
    message: `This has no task, and undoes ${someOf(reverted.map(nameOfCommit))} exactly.`,
    remedy: "Check that undoing it is wanted.",
  };
}

export const nameOfCommit = ({ id, subject }: Commit): string => `${id.slice(0, 7)} "${subject}"`;

function revertedBy({ root, base, head, past }: AuditRequest, { from, changes }: Comparison): Commit[] | undefined {
  const merge = createMerge(root);
  const start = once(() => listTree(root, from));
  const wanted = new Map(changes.map(({ path, after }) => [path, after]));

  const known = new Map<string, Change[]>();
  /** What a commit changed, under the names that the files have now. */
  function changesOf({ id, parents: [parent] }: Commit): Change[] {
    const all =
      known.get(id) ??
      (parent === undefined ? [] : treeChanges(root, parent, id).filter(({ path }) => !isEvidencePath(path)));
    known.set(id, all);
    const isGone = ({ path, after }: Change): boolean => after !== null && !start().has(path);
    if (!all.some(isGone)) return all;
    const moved = new Map([...formerNames(root, id, from)].map(([name, former]) => [former, name]));
    return all.map((change) => (isGone(change) ? { ...change, path: moved.get(change.path) ?? change.path } : change));
  }

  function areUndone(commits: readonly Commit[]): boolean {
    const undone = commits.flatMap(changesOf);
    const touched = new Set(undone.map(({ path }) => path));
    if (![...wanted.keys()].every((path) => touched.has(path))) return false;
    const versions = new Map<string, Version>();
    const atStart = (path: string): Version => start().get(path) ?? null;
    for (const { path, before, after } of undone) {
      const [now = atStart(path)] = [versions.get(path)];
      const version = merge(now, after, before);
      if (version === undefined) return false;
      versions.set(path, version);
    }
    const left = [...versions].filter(([path, version]) => version !== atStart(path));
    return left.length === wanted.size && left.every(([path, version]) => wanted.get(path) === version);
  }

  // A pull request that was rebased onto the base is several commits, and only the revert's messages tell which.
  const own = commitsBetween(root, base, head);
  const named = new Set(
    own.flatMap(({ message }) =>
      [...message.matchAll(/^This reverts commit ([0-9a-f]{40,64})/gm)].map(([, id = ""]) => id),
    ),
  );
  for (const { id } of own) named.delete(id);
  const namedOn = (commits: readonly Commit[]): Commit[] => commits.filter(({ id }) => named.has(id));
  // The last commit of a history that is cut short shows no parent, and so no change.
  if (named.size > 0)
    past?.deepen(() => namedOn(landedOn(root, from, MAX_SEARCHED).slice(0, -1)).length === named.size);
  const line = named.size === 0 ? [] : landedOn(root, from, MAX_SEARCHED);
  const onLine = namedOn(line);
  // `git revert -n` of several commits names only the oldest.
  const oldest = line.findLastIndex(({ id }) => named.has(id));
  const runs = line
    .slice(Math.max(0, oldest - MAX_RUN), Math.max(0, oldest))
    .map((_, more) => line.slice(oldest - more - 1, oldest + 1));
  // A pull request that came in a release lies off the base's own line.
  const released =
    onLine.length > 0
      ? []
      : commitsAmong(root, [...named].slice(0, MAX_TRIED), from).filter(
          ({ parents, subject }) => parents.length > 1 || PULL_NUMBER.test(subject),
        );
  const asNamed = [onLine, released, ...runs].find(areUndone);
  if (asNamed) return asNamed;

  const limit = (): string | undefined => resolveCommit(root, `${from}~${MAX_SEARCHED_UNNAMED}`);
  past?.deepen(() => limit() !== undefined, MAX_SEARCHED_UNNAMED);
  const tooOld = limit();
  const range = tooOld === undefined ? from : `${tooOld}..${from}`;
  const found = landedOn(root, range, MAX_TRIED, [...wanted.keys()].slice(0, 1)).find((commit) => areUndone([commit]));
  return found && [found];
}
