import { once } from "../system/attempt.js";
import { append } from "../system/lists.js";
import { baseName, parentOf, parentsOf } from "../system/segments.js";

/** Gives the files that define each of these functions or types. */
export type Definitions = (symbols: readonly string[]) => Map<string, string[]>;

/** The project. Neither function is called when the plan gives no reason to. */
export type PlanContext = { paths: () => readonly string[]; definitions?: Definitions | undefined };

/** The project's paths, indexed for the ways in which plans abbreviate them. */
export type Tree = {
  hasFile: (path: string) => boolean;
  /** How many files lie below a folder; 0 when there is no such folder. */
  sizeOf: (folder: string) => number;
  filesEndingIn: (suffix: string) => readonly string[];
  foldersEndingIn: (suffix: string) => readonly string[];
  /** Files whose name without its extension is `symbol`, in any case style: CartTotal, cart-total, cart_total. */
  filesNamedAfter: (symbol: string) => readonly string[];
  hasExtension: (extension: string) => boolean;
  /** Whether some script's name has words joined by hyphens. */
  hasKebabCase: () => boolean;
};

const COMPOSABLE = /[\u0300-\uffff]/;

export const extensionOf = (path: string): string => /\.([^./]+)$/.exec(path)?.[1] ?? "";
export const snakeCase = (name: string): string => name.replace(/(?<=[a-z\d])(?=[A-Z])/g, "_").toLowerCase();

export function indexTree(listed: readonly string[]): Tree {
  const paths = listed.map((path) => (COMPOSABLE.test(path) ? path.normalize("NFC") : path));
  const sizes = folderSizes(paths);
  const byStem = indexBy(paths, stemOf);
  const filesEndingIn = suffixSearch(byStem);
  const extensions = once(() => new Set(paths.map(extensionOf)));
  return {
    hasFile: (path) => filesEndingIn(`/${path}`).length > 0,
    sizeOf: (folder) => sizes.get(folder) ?? 0,
    filesEndingIn,
    foldersEndingIn: suffixSearch(indexBy([...sizes.keys()], stemOf)),
    filesNamedAfter: (symbol) => byStem.get(squash(symbol))?.filter((path) => /[^/]\.[^./]+$/.test(path)) ?? [],
    hasExtension: (extension) => extensions().has(extension),
    hasKebabCase: once(() => paths.some((path) => /\/[a-z]+-[a-z][^/]*\.([jt]sx?|vue)$/.test(path))),
  };
}

function folderSizes(paths: readonly string[]): Map<string, number> {
  const sizes = new Map<string, number>();
  for (const [parent, files] of indexBy(paths, parentOf))
    for (const folder of parentsOf(`${parent}/`)) sizes.set(folder, (sizes.get(folder) ?? 0) + files.length);
  return sizes;
}

/** The last segment without its extension, squashed. */
function stemOf(path: string): string {
  const start = path.lastIndexOf("/") + 1;
  const dot = path.lastIndexOf(".");
  return squash(path.slice(start, dot > start ? dot : undefined));
}

const squash = (name: string): string => name.replace(/[-_.]/g, "").toLowerCase();

function indexBy(paths: readonly string[], keyOf: (path: string) => string): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const path of paths) append(groups, keyOf(path), path);
  return groups;
}

/**
 * A monorepo can hold thousands of files called index.ts, so a name's paths are also indexed by their folder's name
 * when it is first asked for. A suffix with a leading slash is a whole path.
 */
function suffixSearch(byStem: Map<string, string[]>): (suffix: string) => readonly string[] {
  const byName = new Map<string, { all: string[]; byFolder: Map<string, string[]> }>();
  const folderName = (path: string): string => baseName(parentOf(path));
  return (suffix) => {
    const name = baseName(suffix);
    let namesakes = byName.get(name);
    if (!namesakes) {
      const all = byStem.get(stemOf(name))?.filter((path) => baseName(path) === name) ?? [];
      namesakes = { all, byFolder: indexBy(all, folderName) };
      byName.set(name, namesakes);
    }
    if (suffix === name) return namesakes.all;
    const ends = (path: string): boolean => `/${path}` === suffix || `/${path}`.endsWith(`/${suffix}`);
    return namesakes.byFolder.get(folderName(suffix))?.filter(ends) ?? [];
  };
}
