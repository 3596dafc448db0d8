/** Finds where a head left its base, by fetching commits without their files. */
import { rmSync, symlinkSync } from "node:fs";
import { git } from "../run.js";
import type { Origin } from "./origin.js";
import { cutAt, cutsIn, newRepository, objectsOf } from "./repositories.js";
import { type Parents, type Span, spanOf } from "./span.js";

// One request for each side finds the fork of most pull requests.
const FIRST_DEPTHS = { base: 64, head: 16, alone: 1 };

export type Outline = {
  parents: Parents;
  /** Fetches the latest commits of a branch on origin, or of a commit, and gives the id of the newest. */
  start(tip: { branch: string } | { commit: string }, role: keyof typeof FIRST_DEPTHS): string;
  /** Goes back until nothing about the two is in doubt. */
  settle(base: string, head: string): Span;
  /** No commit that was fetched lies further from a tip. */
  depth(): number;
};

/**
 * The commits go into `store`'s objects. They are fetched from a repository beside it, since git makes whichever one
 * uses a filter a partial clone. `held` are commits that the store has, with all their files.
 */
export function createOutline(origin: Origin, store: string, like: string, held: readonly string[]): Outline {
  const repository = newRepository(`${store}-outline`, like);
  rmSync(objectsOf(repository), { recursive: true });
  symlinkSync(objectsOf(store), objectsOf(repository));
  cutAt(repository, held);

  const parents = new Map<string, string[]>();
  const tips: string[] = [];
  let depth = FIRST_DEPTHS.base;

  /** Gives the first of `names` as an id. A later fetch may cut what an earlier one showed, so each is noted at once. */
  function fetch(wanted: readonly string[], names: readonly string[], commits: number): string {
    // A server passes over a tip that is the parent of a held commit, and would send its commits again.
    origin.fetch(repository, { wanted, held: tips.length > 0 ? tips : held, depth: commits, filter: "tree:0" });
    const cuts = cutsIn(repository);
    const listing = git(repository, ["rev-list", "--topo-order", "--parents", "--stdin"], { input: names.join("\n") });
    const families = listing.toString().trim().split("\n");
    for (const [commit = "", ...own] of families.map((family) => family.split(" "))) {
      if (!cuts.has(commit)) parents.set(commit, own);
    }
    return families[0]?.split(" ")[0] ?? "";
  }

  return {
    parents,
    start(tip, role) {
      const name = "commit" in tip ? tip.commit : `refs/tips/${role}`;
      const id = fetch(["commit" in tip ? name : `+refs/heads/${tip.branch}:${name}`], [name], FIRST_DEPTHS[role]);
      tips.push(id);
      return id;
    },
    settle(base, head) {
      for (let known = -1; ; depth *= 2) {
        const span = spanOf(parents, base, head);
        // Origin can be shallow itself.
        if (span.doubtful.length === 0 || parents.size === known) return span;
        known = parents.size;
        fetch(span.doubtful, span.doubtful, depth);
      }
    },
    depth: () => depth,
  };
}
