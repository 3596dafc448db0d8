/** Whether a plan, from a place that holds every project's, is about this one. Only the paths that it names can tell. */
import { basename, dirname, isAbsolute, join } from "node:path";
import { minorKind } from "../contract/minor.js";
import { findRepository, type Project } from "../state/project.js";
import { statOf } from "../system/file-times.js";
import { homeFolder, inside, realPath } from "../system/paths.js";

export type Owner = "this" | "another" | "unknown";

const MAX_CHARACTERS = 200_000;
const NAMES = /(?<![\w./@:~-])(?:file:\/\/)?([\w./@~-]{1,300}(?:\.[a-z]\w{0,9}\b|\/\*))/gi;
// Any project may have one of these.
const COMMON =
  /^(package\.json|tsconfig\.json|pyproject\.toml|cargo\.toml|go\.mod|pom\.xml|\.\w+.*|(index|main|app|lib|mod)\.\w+)$/i;

export function ownerOf({ root }: Project, plan: string): Owner {
  const names = [...new Set([...plan.slice(0, MAX_CHARACTERS).matchAll(NAMES)].map(([, name = ""]) => name))];
  const whole = names.filter((name) => isAbsolute(name));
  const relative = names.filter((name) => /^(\.\/)?[\w@]/.test(name));
  // A whole path settles it, since two projects can have the same layout.
  if (whole.some((name) => inside(root, realPath(name)) !== undefined)) return "this";
  const isInAnother = (name: string): boolean =>
    relative.some((each) => each.includes("/") && name.endsWith(`/${each}`)) ||
    (findRepository(dirname(name))?.root ?? realPath(homeFolder())) !== realPath(homeFolder());
  if (whole.some(isInAnother)) return "another";

  const isHere = (path: string): boolean => statOf(join(root, path)) !== undefined;
  const isOwnFile = (name: string): boolean =>
    isHere(name) && !COMMON.test(basename(name)) && minorKind(name) !== "doc";
  // Every project has a `src`, so only a deeper folder says anything.
  const isInOwnFolder = (name: string): boolean => /[^.]\//.test(dirname(name)) && isHere(dirname(name));
  const own = relative.filter((name) => isOwnFile(name) || isInOwnFolder(name)).length;
  const foreign = relative.filter((name) => name.includes("/") && !isHere(name.split("/")[0] ?? "")).length;
  if (foreign > own) return "another";
  return own > 0 ? "this" : "unknown";
}
