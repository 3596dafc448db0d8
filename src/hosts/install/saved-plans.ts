/** The pieces from which a host says which of its saved plans are a project's. */
import { readFileSync } from "node:fs";
import { basename, isAbsolute, join } from "node:path";
import { minorKind } from "../../contract/minor.js";
import type { Project } from "../../state/project.js";
import { attempt } from "../../system/attempt.js";
import { statOf } from "../../system/file-times.js";
import { entriesIn } from "../../system/files-below.js";
import { homeFolder, inside, realPath } from "../../system/paths.js";

const MAX_OPENED = 100;
const MAX_CHARACTERS = 200_000;
const NAMES = /(?<![\w./@:~-])(?:file:\/\/)?([\w./@~-]{1,300}\.[a-z]\w{0,9})\b/gi;
// Any project may have one of these.
const COMMON =
  /^(package\.json|tsconfig\.json|pyproject\.toml|cargo\.toml|go\.mod|pom\.xml|\.\w+.*|(index|main|app|lib|mod)\.\w+)$/i;

export function plansIn(folder: string): string[] {
  return entriesIn(folder).flatMap(({ name }) => (name.endsWith(".md") ? join(folder, name) : []));
}

export function foldersIn(folder: string): string[] {
  return entriesIn(folder).flatMap((entry) => (entry.isDirectory() ? join(folder, entry.name) : []));
}

export function isWithin({ root }: Project, folder: string): boolean {
  return inside(root, realPath(folder)) !== undefined;
}

/** Those that exist. */
export function newestFirst(files: readonly string[]): string[] {
  const dated = files.flatMap((file) => {
    const stats = statOf(file);
    return stats?.isFile() ? { file, time: Number(stats.mtimeMs) } : [];
  });
  return dated.sort((one, other) => other.time - one.time).map(({ file }) => file);
}

/** For a host that keeps every project's plans in one place: those whose paths point to this project. */
export function plansAbout(project: Project, files: readonly string[]): string[] {
  return newestFirst(files)
    .slice(0, MAX_OPENED)
    .filter((file) => isAbout(project, attempt(() => readFileSync(file, "utf8").slice(0, MAX_CHARACTERS)) ?? ""));
}

function isAbout(project: Project, plan: string): boolean {
  const names = [...new Set([...plan.matchAll(NAMES)].map(([, name = ""]) => name))];
  // A whole path settles it, since two projects can have the same layout.
  const whole = names.filter((name) => isAbsolute(name) && (isWithin(project, name) || name.startsWith(homeFolder())));
  if (whole.length > 0) return whole.some((name) => isWithin(project, name));
  const relative = names.filter((name) => /^(\.\/)?[\w@]/.test(name));
  const isHere = (path: string): boolean => statOf(join(project.root, path)) !== undefined;
  const own = relative.filter((name) => isHere(name) && !COMMON.test(basename(name)) && minorKind(name) !== "doc");
  const foreign = relative.filter((name) => name.includes("/") && !isHere(name.split("/")[0] ?? ""));
  return own.length > 0 && own.length >= foreign.length;
}
