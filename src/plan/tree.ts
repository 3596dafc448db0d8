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

export const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
export const folderOf = (path: string): string => path.slice(0, Math.max(path.lastIndexOf("/"), 0));
export const extensionOf = (path: string): string => /\.([^./]+)$/.exec(path)?.[1] ?? "";

/** The folders above a path, nearest first, without the root. */
export function foldersAbove(path: string): string[] {
  const folders: string[] = [];
  for (let folder = folderOf(path); folder !== ""; folder = folderOf(folder)) folders.push(folder);
  return folders;
}

export function indexTree(paths: readonly string[]): Tree {
  const files = new Map<string, string[]>();
  const direct = new Map<string, number>();
  for (const raw of paths) {
    const path = raw.normalize("NFC");
    const folder = folderOf(path);
    append(files, baseName(path), path);
    direct.set(folder, (direct.get(folder) ?? 0) + 1);
  }

  const sizes = new Map<string, number>();
  for (const [folder, amount] of direct) {
    for (let above = folder; above !== ""; above = folderOf(above)) sizes.set(above, (sizes.get(above) ?? 0) + amount);
  }
  const folders = new Map<string, string[]>();
  for (const folder of sizes.keys()) append(folders, baseName(folder), folder);

  const stems = new Map<string, string[]>();
  const extensions = new Set<string>();
  for (const name of files.keys()) {
    const dot = name.lastIndexOf(".");
    if (dot <= 0) continue;
    extensions.add(name.slice(dot + 1));
    append(stems, squash(name.slice(0, dot)), name);
  }

  const filesEndingIn = suffixSearch(files);
  return {
    hasFile: (path) => filesEndingIn(`/${path}`).length > 0,
    sizeOf: (folder) => sizes.get(folder) ?? 0,
    filesEndingIn,
    foldersEndingIn: suffixSearch(folders),
    filesNamedAfter: (symbol) => stems.get(squash(symbol))?.flatMap((name) => files.get(name) ?? []) ?? [],
    hasExtension: (extension) => extensions.has(extension),
  };
}

function squash(name: string): string {
  return name.replace(/[-_.]/g, "").toLowerCase();
}

export function append<Key, Value>(map: Map<Key, Value[]>, key: Key, value: Value): void {
  const values = map.get(key);
  if (values) values.push(value);
  else map.set(key, [value]);
}

/**
 * A monorepo can hold thousands of files called index.ts, so a name's paths are indexed by suffix when it is first
 * asked for. A suffix with a leading slash is a whole path.
 */
function suffixSearch(byName: ReadonlyMap<string, string[]>): (suffix: string) => readonly string[] {
  const indexed = new Set<string>();
  const bySuffix = new Map<string, string[]>();
  return (suffix) => {
    const name = baseName(suffix);
    if (name === suffix) return byName.get(name) ?? [];
    if (!indexed.has(name)) {
      indexed.add(name);
      for (const path of byName.get(name) ?? []) {
        append(bySuffix, `/${path}`, path);
        for (let start = 0; start < path.length - name.length; start = path.indexOf("/", start) + 1) {
          append(bySuffix, path.slice(start), path);
        }
      }
    }
    return bySuffix.get(suffix) ?? [];
  };
}
