/** Which branch the work will be merged into. Only the pull request knows for sure, so this goes by convention. */
import { TaskfenceError } from "../system/error.js";
import { fullName, isAncestor, shortName } from "./branch.js";
import { askGit, git } from "./run.js";

const DEFAULT_BRANCHES = ["refs/remotes/origin/HEAD", "refs/remotes/origin/main", "refs/remotes/origin/master"];
const NAMES = ["HEAD", "main", "master", "develop", "dev", "trunk", "release/*"];

/** A branch's name, which its copies on remotes share. */
export const nameOf = (ref: string): string => ref.replace(/^refs\/(heads|remotes\/[^/]+)\//, "");

/** The refs that may be the base of `branch`, the likeliest first. `git config taskfence.base` settles it. */
function candidates(
  root: string,
  branch: string | null,
  parents: readonly string[] = [],
): { stated?: string | undefined; all: string[]; unknown?: string; isChosen?: true } {
  const chosen = askGit(root, ["config", "taskfence.base"]);
  const ref = chosen && fullName(root, chosen);
  if (ref && ref !== branch) return { stated: ref, all: [ref], isChosen: true };
  const patterns = NAMES.flatMap((name) => [`refs/remotes/*/${name}`, `refs/heads/${name}`]);
  const found = git(root, ["for-each-ref", "--sort=-refname", "--format=%(refname)", ...patterns, ...parents])
    .toString()
    .split("\n")
    .filter((each) => each !== "" && each !== branch && (parents.includes(each) || !/\/dev(elop)?\/./.test(each)));
  // A conventional name can be the work's own, as release/2.0 is, and its pushed copy is no base.
  const others = found.filter(
    (each) => !parents.includes(each) && (branch === null || nameOf(each) !== nameOf(branch)),
  );
  const defaults = DEFAULT_BRANCHES.filter((each) => found.includes(each));
  return {
    stated: defaults[0],
    all: [...new Set([...defaults, ...others, ...parents.filter((each) => found.includes(each))])],
    ...(chosen && !ref && { unknown: chosen }),
  };
}

/**
 * The base as the user or origin states it. Whatever passes a verdict or removes something goes by this one: anyone
 * who can push a branch could sway a guess from the history.
 */
export const statedBase = (root: string, branch: string | null): string | undefined => candidates(root, branch).stated;

/** The same for a command that was asked for a verdict, which must not quietly judge against another branch. */
export function checkedBase(root: string, branch: string | null): string | undefined {
  const { stated, unknown } = candidates(root, branch);
  if (unknown === undefined) return stated;
  throw new TaskfenceError(
    "no-base",
    `\`git config taskfence.base\` is "${unknown}", which is no branch here.`,
    "Fetch it, correct it, or remove it with `git config --unset taskfence.base`.",
  );
}

export const noBase = (): TaskfenceError =>
  new TaskfenceError(
    "no-base",
    "Neither `git config taskfence.base` nor origin/HEAD names a base branch.",
    "Name the branch that pull requests merge into, as in `--base main`.",
  );

/** `fork` is the newest commit that a head shares with any likely base, and `base` the likeliest of those that hold it. */
export type Ancestry = { fork: string | null; base(): string | undefined };

/** `branch` is the one at work, and `parents` those that it is stacked on. */
export function ancestryOf(
  root: string,
  head: string | null,
  branch: string | null,
  parents?: readonly string[],
): Ancestry {
  const bases = head === null ? [] : candidates(root, branch, parents).all;
  const fork = head === null || bases.length === 0 ? null : (askGit(root, ["merge-base", head, ...bases]) ?? null);
  return { fork, base: () => (fork === null ? undefined : bases.length === 1 ? bases[0] : holder(root, fork, bases)) };
}

/** The bases that go by name. Undefined where `git config taskfence.base` leaves nothing to work out. */
export function conventionalBases(root: string, branch: string): string[] | undefined {
  const { all, isChosen } = candidates(root, branch);
  return isChosen ? undefined : all;
}

/** The base and `parents`, each with its copies here and on the remotes, since either may be ahead. */
export function baseTips(root: string, fork: string, branch: string | null, parents: readonly string[] = []): string[] {
  const { all } = candidates(root, branch, parents);
  const base = holder(root, fork, all);
  const names = new Set(
    [base, ...(parents.length > 0 ? [all[0], ...parents] : [])]
      .flatMap((ref) => (ref ? fullName(root, ref) : undefined) ?? [])
      .map(nameOf),
  );
  return all.filter((ref) => names.has(nameOf(ref)));
}

/** The names of the branches that work reaches only through a pull request. */
export function defaultBranchNames(root: string): string[] {
  const heads = askGit(root, ["for-each-ref", "--format=%(symref)", "refs/remotes/*/HEAD"])?.split("\n") ?? [];
  const chosen = askGit(root, ["config", "taskfence.base"]);
  const named = [...heads, (chosen && fullName(root, chosen)) ?? ""].filter(Boolean).map(nameOf);
  return [...new Set([...named, "main", "master", ...(named.length === 0 ? ["trunk", "develop"] : [])])];
}

/** For a repository whose base has no conventional name: the newest commit that `branch` shares with any other. */
export function forkFromAnyBranch(root: string, branch: string): string | undefined {
  const name = shortName(branch);
  const others = [`--exclude=${name}`, "--branches", `--exclude=*/${name}`, "--remotes"];
  return /^-(\w+)/m.exec(askGit(root, ["rev-list", "--boundary", branch, "--not", ...others]) ?? "")?.[1];
}

/** The likeliest of the bases that hold `fork`. */
const holder = (root: string, fork: string, bases: readonly string[]): string | undefined =>
  bases.find((ref) => isAncestor(root, fork, ref));
