/** Where a push would land, by git's rules for refspecs and `push.default`. */
import { defaultBranchNames } from "./bases.js";
import { shortName } from "./branch.js";
import { askGit } from "./run.js";

export type PushRequest = { remote: string | undefined; refspecs: readonly string[]; isEveryBranch: boolean };

/** `name` is undefined on a detached HEAD. A branch that `isNew` has no settings yet, and may get an upstream. */
export type Pusher = { name: string | undefined; isNew: boolean };

/** The default branches that the push would change or delete. With no `root`, the repository is yet to be made. */
export function defaultBranchesReached(root: string | undefined, request: PushRequest, from: Pusher): string[] {
  const patterns = destinationsOf(root, request, from);
  const fits = (name: string, pattern: string): boolean => {
    const [start = "", end] = pattern.split("*");
    return end === undefined ? name === start : name.startsWith(start) && name.endsWith(end);
  };
  const names = root === undefined ? ["main", "master"] : defaultBranchNames(root);
  return names.filter((name) => patterns.some((pattern) => fits(name, pattern)));
}

/**
 * The annotated tags that `--follow-tags` is likely to push. Only the remote knows which it lacks, so these are the
 * ones that were made after `since`, or mark HEAD or a commit that no remote has.
 */
export function followedTags(root: string, since: number): string[] {
  const format = "--format=%(*objectname) %(taggerdate:unix) %(refname:strip=2)";
  const tags = askGit(root, ["for-each-ref", "--merged=HEAD", format, "refs/tags"]) ?? "";
  const recent = `${askGit(root, ["rev-parse", "HEAD"])}\n${askGit(root, ["rev-list", "HEAD", "--not", "--remotes"])}`;
  return [...tags.matchAll(/^(\w+) (\d+) (.+)$/gm)].flatMap(([, commit = "", seconds, name = ""]) =>
    (Number(seconds) + 1) * 1000 > since || recent.includes(commit) ? name : [],
  );
}

/** Patterns of the branches that the push would change or delete, in which `*` stands for anything. */
function destinationsOf(
  root: string | undefined,
  { remote, refspecs, isEveryBranch }: PushRequest,
  from: Pusher,
): string[] {
  if (isEveryBranch) return ["*"];
  const setting = (key: string): string | undefined => root && askGit(root, ["config", "--get-all", key]);
  const to =
    remote ??
    setting(`branch.${from.name}.pushRemote`) ??
    setting("remote.pushDefault") ??
    setting(`branch.${from.name}.remote`) ??
    "origin";
  const configured = setting(`remote.${to}.push`)?.split("\n") ?? [];
  const mode = setting("push.default")?.split("\n").at(-1);

  function destinations(refspec: string): string[] {
    const [source = "", target] = refspec.replace(/^\+/, "").split(":");
    if (source.startsWith("^")) return [];
    if (target !== undefined) return source + target === "" ? ["*"] : [branchIn(target)];
    if (/^(HEAD|@)$/i.test(source)) return from.name === undefined ? [] : [from.name];
    const name = branchIn(source);
    const mapped = configured
      .filter((each) => each.includes(":") && branchIn(each.replace(/^\+|:.*/g, "")) === name)
      .flatMap(destinations);
    if (mode !== "upstream" && mode !== "tracking") return [name, ...mapped];
    const isUnset = from.isNew && name === from.name;
    return [name, ...mapped, isUnset ? "*" : shortName(setting(`branch.${name}.merge`) ?? name)];
  }

  if (refspecs.length > 0) return refspecs.flatMap(destinations);
  if (configured.length > 0) return configured.flatMap(destinations);
  return mode === "matching" || setting(`remote.${to}.mirror`) === "true"
    ? ["*"]
    : from.name === undefined
      ? []
      : destinations(from.name);
}

const branchIn = (ref: string): string => (ref === "refs/*" ? "*" : ref.replace(/^(refs\/)?heads\//, ""));
