import { append } from "../system/lists.js";
import { baseName, parentOf } from "../system/segments.js";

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
};

const COMPOSABLE = /[\u0300-\uffff]/;

export const extensionOf = (path: string): string => /\.([^./]+)$/.exec(path)?.[1] ?? "";
export const snakeCase = (name: string): string => name.replace(/(?<=[a-z\d])(?=[A-Z])/g, "_").toLowerCase();

export function indexTree(listed: readonly string[]): Tree {
  const paths = listed.map((path) => (COMPOSABLE.test(path) ? path.normalize("NFC") : path));
  const sizes = folderSizes(paths);
  const byStem = groupBy(paths, stemOf);
  const filesEndingIn = suffixSearch(byStem);
  let extensions: Set<string> | undefined;
  return {
    hasFile: (path) => filesEndingIn(`/${path}`).length > 0,
    sizeOf: (folder) => sizes.get(folder) ?? 0,
    filesEndingIn,
    foldersEndingIn: suffixSearch(groupBy([...sizes.keys()], stemOf)),
    filesNamedAfter: (symbol) => byStem.get(squash(symbol))?.filter((path) => /[^/]\.[^./]+$/.test(path)) ?? [],
    hasExtension: (extension) => (extensions ??= new Set(paths.map(extensionOf))).has(extension),
  };
}

// Git lists a folder's files together, so a folder is entered once, and counted when it is left.
function folderSizes(paths: readonly string[]): Map<string, number> {
  const sizes = new Map<string, number>();
  const open: { prefix: string; first: number }[] = [];
  const leave = (end: number): string => {
    const { prefix = "", first = end } = open.pop() ?? {};
    const folder = prefix.slice(0, -1);
    sizes.set(folder, (sizes.get(folder) ?? 0) + end - first);
    return open.at(-1)?.prefix ?? "";
  };
  let prefix = "";
  for (let index = 0; index < paths.length; index++) {
    const path = paths[index] ?? "";
    // Several times quicker than startsWith, which compares a character at a time.
    while (path.indexOf(prefix) !== 0) prefix = leave(index);
    for (let slash = path.indexOf("/", prefix.length); slash >= 0; slash = path.indexOf("/", slash + 1)) {
      prefix = path.slice(0, slash + 1);
      open.push({ prefix, first: index });
    }
  }
  while (open.length > 0) leave(paths.length);
  return sizes;
}

/** The last segment without its extension, squashed. */
function stemOf(path: string): string {
  const start = path.lastIndexOf("/") + 1;
  const dot = path.lastIndexOf(".");
  return squash(path.slice(start, dot > start ? dot : undefined));
}

function squash(name: string): string {
  return name.replace(/[-_.]/g, "").toLowerCase();
}

function groupBy(paths: readonly string[], keyOf: (path: string) => string): Map<string, string[]> {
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
      namesakes = { all, byFolder: groupBy(all, folderName) };
      byName.set(name, namesakes);
    }
    if (suffix === name) return namesakes.all;
    const ends = (path: string): boolean => `/${path}` === suffix || `/${path}`.endsWith(`/${suffix}`);
    return namesakes.byFolder.get(folderName(suffix))?.filter(ends) ?? [];
  };
}
