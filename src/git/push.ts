/** Where a push would land, by git's rules for refspecs and `push.default`. */
import { shortName } from "./branch.js";
import { askGit } from "./run.js";

export type PushRequest = { remote: string | undefined; refspecs: readonly string[]; isEveryBranch: boolean };

/** `name` is undefined on a detached HEAD. A branch that `isNew` has no settings yet, and may get an upstream. */
export type Pusher = { name: string | undefined; isNew: boolean };

/** Patterns of the branches that the push would change or delete, in which `*` stands for anything. */
export function destinationsOf(root: string, { remote, refspecs, isEveryBranch }: PushRequest, from: Pusher): string[] {
  if (isEveryBranch) return ["*"];
  const setting = (key: string): string | undefined => askGit(root, ["config", "--get-all", key]);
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
