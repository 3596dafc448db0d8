/** A call's files on a file system where letter case does not count, as on macOS. */
import { basename, dirname, join } from "node:path";
import { asGitSpells, folded } from "../git/spelling.js";
import { inside } from "../system/paths.js";
import type { Target } from "./targets.js";

/** Gives each target git's spelling. One that takes the place of a file with its name in other letters is new. */
export function respell(root: string, targets: readonly Target[]): Target[] {
  const paths = [...new Set(targets.flatMap(({ path }) => inside(root, path) || []))];
  const spellings = new Map(asGitSpells(root, paths).map((path, index) => [join(root, paths[index] ?? ""), path]));
  const deleted = new Map(
    targets.filter(({ effect }) => effect === "delete").map(({ named }) => [folded(named), named]),
  );
  return targets.map((target) => {
    const { named, effect } = target;
    const spelling = spellings.get(target.path);
    const path = spelling === undefined ? target.path : join(root, spelling);
    const former = effect === "write" ? deleted.get(folded(named)) : undefined;
    const isRenamed = former !== undefined && basename(former) !== basename(named);
    return isRenamed ? { ...target, path: join(dirname(path), basename(named)), isNew: true } : { ...target, path };
  });
}
