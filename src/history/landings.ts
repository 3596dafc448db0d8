/** Cuts a line of commits into the changes that landed on it. A pull request that was rebased has no marked bounds. */
import { PULL_NUMBER } from "../audit/agents.js";
import { isEvidencePath } from "../contract/layout.js";
import { taskOfFile } from "../evidence/format.js";
import type { SealedFile } from "../evidence/schema.js";
import type { Change } from "../git/objects.js";
import type { LineCommit } from "./line.js";

/** How many commits in a row may lack evidence, and still be taken for part of a task's pull request. */
export const MAX_UNSEALED_COMMITS = 50;

/** Commits that follow one another, the oldest first. */
export type Landing = [LineCommit, ...LineCommit[]];

export const lastOf = (landing: Landing): LineCommit => landing.at(-1) ?? landing[0];

/** A merge or a squash is a whole pull request, and a first commit is part of none. */
export const standsAlone = ({ parents, subject }: LineCommit): boolean =>
  parents.length !== 1 || PULL_NUMBER.test(subject);

/** Commits belong together while they add to one task's evidence and begin no other task. */
export function* landingsIn(commits: Iterable<LineCommit>): Generator<Landing> {
  const begun = new Set<string>();
  let open: { landing: Landing; tasks: string[]; after: LineCommit[] } | undefined;
  function* close(): Generator<Landing> {
    if (open) yield* [open.landing, ...open.after.map((commit): Landing => [commit])];
    open = undefined;
  }

  for (const commit of commits) {
    const tasks = commit.changes.flatMap(({ path, after }) => (after === null ? [] : (taskOfFile(path) ?? [])));
    const beginsTask = tasks.some((id) => !begun.has(id));
    for (const id of tasks) begun.add(id);

    if (open && !standsAlone(commit) && !beginsTask) {
      const { landing, after, tasks: own } = open;
      if (tasks.some((id) => own.includes(id))) {
        landing.push(...after.splice(0), commit);
        continue;
      }
      // The git hook may not have run on it. The task's next segment, if one follows, seals its work.
      const hasNoEvidence = !commit.changes.some(({ path }) => isEvidencePath(path));
      if (hasNoEvidence && commit.author === lastOf(landing).author && after.length < MAX_UNSEALED_COMMITS) {
        after.push(commit);
        continue;
      }
    }
    yield* close();
    if (tasks.length > 0 && !standsAlone(commit)) open = { landing: [commit], tasks, after: [] };
    else yield [commit];
  }
  yield* close();
}

/** Takes from the end of `earlier`, which have no evidence, the commits of `author` that were sealed afterwards. */
export function takeSealed(earlier: LineCommit[], author: string, sealed: readonly SealedFile[]): LineCommit[] {
  const ends = new Set(sealed.flatMap(({ path, before, after }) => [`<${before} ${path}`, `>${after} ${path}`]));
  const isSealed = ({ path, before, after }: Change): boolean =>
    ends.has(`<${before} ${path}`) || ends.has(`>${after} ${path}`);
  const isOwn = (commit: LineCommit): boolean =>
    commit.author === author && commit.changes.length > 0 && commit.changes.every(isSealed);
  return earlier.splice(earlier.findLastIndex((commit) => !isOwn(commit)) + 1);
}

/** What changes come to, one after another. */
export function netChanges(changes: readonly Change[]): Change[] {
  const net = new Map<string, Change>();
  for (const { path, before, after } of changes) net.set(path, { path, before, ...net.get(path), after });
  return [...net.values()].filter(({ before, after }) => before !== after);
}

export const changesOf = (landing: Landing): Change[] => netChanges(landing.flatMap(({ changes }) => changes));
