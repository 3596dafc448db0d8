/** Which of the things that git ignores are somebody's data, and small enough to keep. */
import type { BigIntStats } from "node:fs";
import { join } from "node:path";
import type { Status } from "../git/status.js";
import { statOf } from "../system/file-times.js";
import { entriesIn } from "../system/files-below.js";
import { anyOf } from "../system/text.js";

/** For all ignored folders together. Each scan asks for the times of this many files. */
export const BUDGET = { files: 1000, bytes: 64 * 1024 ** 2 };

// What a package manager, a compiler or a test runner makes again: the thing itself, or an entry directly in it.
const REMADE = anyOf(
  /(^|\/)(node_modules|bower_components|jspm_packages|vendor|deps|Pods|Carthage|\.?venv|\.yarn|\.pnpm-store)(\/[^/]+)?$/,
  /(^|\/)(_?build|\.build|dist|out|target|bin|obj|DerivedData|cmake-build-[^/]*|bazel-[^/]*|_site)(\/[^/]+)?$/,
  /(^|\/)\.(next|nuxt|output|svelte-kit|astro|angular|docusaurus|turbo|vite|gradle|terraform|dart_tool)(\/[^/]+)?$/,
  /(^|\/)(coverage|htmlcov|test-results|playwright-report|storybook-static|\.nyc_output|\.tox|\.nox)(\/[^/]+)?$/,
  /(^|\/)(__pycache__|[^/]*\.egg-info|\.[^/]*cache|\.husky\/_|\.coverage)(\/[^/]+)?$/,
  /\.(o|a|so|d|obj|dll|dylib|exe|class|py[co]|tsbuildinfo|([cm]?[jt]s|css)\.map)$/,
);

export const isRemade = (path: string): boolean => REMADE.test(path);

export const ignoredFolders = ({ ignored }: Pick<Status, "ignored">): string[] =>
  ignored.flatMap((path) => (path.endsWith("/") ? path.slice(0, -1) : []));

/** The files of each of `folders` that fits the budget whole, the smallest first. */
export function smallFolders(root: string, folders: readonly string[]): Map<string, Found[]> {
  const measured = folders
    // A star in its name would make the folder a pattern.
    .filter((folder) => !isRemade(folder) && !folder.includes("*"))
    .flatMap((folder) => measure(root, folder) ?? [])
    .sort((a, b) => shareOf(a) - shareOf(b));
  const small = new Map<string, Found[]>();
  const left = { ...BUDGET };
  for (const { folder, files, bytes } of measured) {
    if (files.length > left.files || bytes > left.bytes) continue;
    small.set(folder, files);
    left.files -= files.length;
    left.bytes -= bytes;
  }
  return small;
}

export type Found = { path: string; stats: BigIntStats };
type Measured = { folder: string; files: Found[]; bytes: number };

const shareOf = ({ files, bytes }: Measured): number => Math.max(files.length / BUDGET.files, bytes / BUDGET.bytes);

/** Undefined for a folder with too many files, or with a repository in it. */
function measure(root: string, folder: string): Measured | undefined {
  const files: string[] = [];
  const folders = [folder];
  for (const parent of folders) {
    for (const entry of entriesIn(join(root, parent))) {
      if (entry.name === ".git") return undefined;
      (entry.isDirectory() ? folders : files).push(`${parent}/${entry.name}`);
    }
    if (files.length > BUDGET.files || folders.length > BUDGET.files) return undefined;
  }
  const found = foundAmong(root, files);
  return { folder, files: found, bytes: found.reduce((sum, { stats }) => sum + Number(stats.size), 0) };
}

export function foundAmong(root: string, paths: readonly string[]): Found[] {
  return paths.flatMap((path) => {
    const stats = statOf(join(root, path));
    return stats ? { path, stats } : [];
  });
}
