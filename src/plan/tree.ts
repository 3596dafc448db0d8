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

const BUCKETS = 2 ** 15;

export const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
export const folderOf = (path: string): string => path.slice(0, Math.max(path.lastIndexOf("/"), 0));
export const extensionOf = (path: string): string => /\.([^./]+)$/.exec(path)?.[1] ?? "";

/** The folders above a path, nearest first, without the root. */
export function foldersAbove(path: string): string[] {
  const folders: string[] = [];
  for (let folder = folderOf(path); folder !== ""; folder = folderOf(folder)) folders.push(folder);
  return folders;
}

export function indexTree(listed: readonly string[]): Tree {
  const paths = listed.map((path) => (/[^ -~]/.test(path) ? path.normalize("NFC") : path));
  const sizes = folderSizes(paths);
  const filesLike = stemIndex(paths);
  const filesEndingIn = suffixSearch(filesLike);
  let extensions: Set<string> | undefined;
  return {
    hasFile: (path) => filesEndingIn(`/${path}`).length > 0,
    sizeOf: (folder) => sizes.get(folder) ?? 0,
    filesEndingIn,
    foldersEndingIn: suffixSearch(stemIndex([...sizes.keys()])),
    filesNamedAfter: (symbol) =>
      filesLike(`${symbol}.`).filter(
        (path) => squash(baseName(path).replace(/\.[^.]+$/, "/")) === `${squash(symbol)}/`,
      ),
    hasExtension: (extension) => (extensions ??= new Set(paths.map(extensionOf))).has(extension),
  };
}

function folderSizes(paths: readonly string[]): Map<string, number> {
  // Git lists a folder's files together, so they are counted a run at a time.
  const runs: { folder: string; amount: number }[] = [];
  for (const path of paths) {
    const folder = folderOf(path);
    const run = runs.at(-1);
    if (run?.folder === folder) run.amount++;
    else runs.push({ folder, amount: 1 });
  }
  const sizes = new Map<string, number>();
  for (const { folder, amount } of runs) {
    for (let above = folder; above !== ""; above = folderOf(above)) sizes.set(above, (sizes.get(above) ?? 0) + amount);
  }
  return sizes;
}

/**
 * Finds the paths whose last segment may have the same stem as a name, with a few others. A plan asks about few
 * names, so hashing in place is several times cheaper than a Map with a key for each of 100,000 paths.
 */
function stemIndex(paths: readonly string[]): (name: string) => string[] {
  // Each bucket is a chain of indexes, plus one so that 0 can end it.
  const first = new Int32Array(BUCKETS);
  const next = new Int32Array(paths.length);
  for (let index = paths.length - 1; index >= 0; index--) {
    const bucket = stemHash(paths[index] ?? "");
    next[index] = first[bucket] ?? 0;
    first[bucket] = index + 1;
  }
  return (name) => {
    const found: string[] = [];
    for (let at = first[stemHash(name)] ?? 0; at > 0; at = next[at - 1] ?? 0) found.push(paths[at - 1] ?? "");
    return found;
  };
}

// Blind to what squash() drops: separators and the case of ASCII letters.
function stemHash(path: string): number {
  const start = path.lastIndexOf("/") + 1;
  const dot = path.lastIndexOf(".");
  let hash = 0;
  for (let index = start; index < (dot > start ? dot : path.length); index++) {
    const code = path.charCodeAt(index);
    if (code !== 0x2d && code !== 0x2e && code !== 0x5f) hash = (Math.imul(hash, 31) + (code | 0x20)) | 0;
  }
  return hash & (BUCKETS - 1);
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
 * A monorepo can hold thousands of files called index.ts, so a name's paths are also sorted by their folder's name
 * when it is first asked for. A suffix with a leading slash is a whole path.
 */
function suffixSearch(pathsLike: (name: string) => string[]): (suffix: string) => readonly string[] {
  const byTail = new Map<string, string[]>();
  const tailOf = (path: string): string => path.slice(path.lastIndexOf("/", path.lastIndexOf("/") - 1) + 1);
  return (suffix) => {
    const name = baseName(suffix);
    if (!byTail.has(name)) {
      const namesakes = pathsLike(name).filter((path) => baseName(path) === name);
      byTail.set(name, namesakes);
      for (const path of namesakes) if (path !== name) append(byTail, tailOf(path), path);
    }
    if (suffix === name) return byTail.get(name) ?? [];
    const whole = suffix.replace(/^\//, "");
    const ending = `/${suffix}`;
    return byTail.get(tailOf(whole))?.filter((path) => path === whole || path.endsWith(ending)) ?? [];
  };
}
