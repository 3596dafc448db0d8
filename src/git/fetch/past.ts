/** The history before a pull request's fork, which a store fetches only when the audit asks for it. */
import { attempt, once } from "../../system/attempt.js";
import { mergeBases, treeChanges } from "../compare.js";
import { git } from "../run.js";
import type { Origin } from "./origin.js";
import { cutAt, cutsIn, newRepository, objectsOf } from "./repositories.js";
import type { Span } from "./span.js";

/** Each of these either leaves the store giving a whole clone's answer, or throws. */
export type Past = {
  /**
   * For reading history from before the fork. Fetches ever more of it, until `isEnough` or there is no more.
   * `least` is how many more commits that is known to take.
   */
  deepen(isEnough?: () => boolean, least?: number): void;
  /** For reading objects that only the evidence names. Fetches those that a branch or tag on origin holds. */
  find(ids: readonly string[]): void;
  /** The same for a tree, which is of no use if it has all of `paths` as `commit` does. */
  findIfChanged(tree: string, commit: string, paths: readonly string[]): void;
  /** For having git merge two commits, which takes the merge bases of their merge bases too. */
  prepareMerge(ours: string, theirs: string): void;
};

/** `cuts` are where the store's files end, and `depth` how far back from `tips` its commits go. */
export type Fetched = { tips: [string, ...string[]]; span: Span; cuts: string[]; depth: number };

const GROWTH = 4;
const ALL = 2 ** 31 - 1;
// Each takes a request, so past this many it is quicker to fetch everything.
const MAX_LACKING = 20;

/** `trunk` is origin's default branch. Work that was picked from it onto another base was sealed against its content. */
export function pastOf(origin: Origin, store: string, fetched: Fetched, trunk: string | undefined): Past {
  const { tips, span } = fetched;
  let { depth } = fetched;
  let hasFilesThroughout = false;

  function fetchTo(commits: number, branches: readonly string[]): void {
    if (!hasFilesThroughout) cutAt(store, fetched.cuts);
    origin.fetch(store, { wanted: [...tips, ...branches], held: tips, depth: commits });
    [depth, hasFilesThroughout] = [commits, true];
  }

  function deepen(isEnough?: () => boolean, least = 0): void {
    // As a pattern, so that a default branch which has been renamed since the event is no error.
    const branches = trunk === undefined ? [] : [`+refs/heads/${trunk}*:refs/branches/${trunk}*`];
    while (!hasFilesThroughout || (depth < ALL && cutsIn(store).size > 0 && !isEnough?.())) {
      const further = Math.max(depth * GROWTH, depth + least);
      fetchTo(isEnough ? Math.min(further, ALL) : ALL, branches);
    }
  }

  const absent = (ids: readonly string[]): string[] => {
    const answers = git(store, ["cat-file", "--batch-check=%(objecttype)"], { input: `${ids.join("\n")}\n` });
    const types = answers.toString().split("\n");
    return ids.filter((_, index) => types[index] !== "blob" && types[index] !== "tree");
  };

  // Origin gives out objects that no branch holds any more, and a clone would not have. So the audit never sees these.
  const sample = once(() => {
    const repository = newRepository(`${store}-sample`, tips[0], objectsOf(store));
    cutAt(repository, tips);
    return repository;
  });
  const lacking = new Set<string>();
  let hasEveryBranch = false;

  /** Those of `ids` that the store lacks and origin may have. Sealed content was often never pushed. */
  function worthSeeking(ids: readonly string[]): string[] {
    const unknown = hasEveryBranch || ids.length === 0 ? [] : absent(ids);
    for (;;) {
      const wanted = unknown.filter((id) => !lacking.has(id));
      if (wanted.length === 0 || lacking.size >= MAX_LACKING) return wanted;
      const id = origin.fetchOrLacking(sample(), { wanted, held: tips, depth: 1, filter: "blob:none" });
      if (id === undefined) return wanted;
      lacking.add(id);
    }
  }

  function seek(ids: readonly string[]): void {
    if (ids.length === 0) return;
    const isFound = (): boolean => absent(ids).length === 0;
    deepen(isFound);
    if (isFound()) return;
    fetchTo(ALL, ["+refs/heads/*:refs/branches/*", "+refs/tags/*:refs/tags/*"]);
    hasEveryBranch = true;
  }

  return {
    deepen,
    find: (ids) => seek(worthSeeking(ids)),
    findIfChanged(tree, commit, paths) {
      if (worthSeeking([tree]).length === 0) return;
      const asked = new Set(paths);
      const isSame = attempt(() => treeChanges(sample(), tree, commit).every(({ path }) => !asked.has(path)));
      if (!isSame) seek([tree]);
    },
    prepareMerge(ours, theirs) {
      const bases = mergeBases(store, ours, theirs);
      const [one = "", other = ""] = bases;
      const areForks = bases.length === 2 && bases.every((base) => span.forks.includes(base));
      if (bases.length > 1 && !(areForks && mergeBases(store, one, other).length === 1)) deepen();
    },
  };
}
