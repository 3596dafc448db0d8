import { baseName } from "../system/segments.js";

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
const [DASH, DOT, SLASH, UNDERSCORE] = [0x2d, 0x2e, 0x2f, 0x5f];

export const extensionOf = (path: string): string => /\.([^./]+)$/.exec(path)?.[1] ?? "";
export const snakeCase = (name: string): string => name.replace(/(?<=[a-z\d])(?=[A-Z])/g, "_").toLowerCase();

export function indexTree(listed: readonly string[]): Tree {
  const paths = listed.map((path) => (COMPOSABLE.test(path) ? path.normalize("NFC") : path));
  const sizes = folderSizes(paths);
  const filesLike = hashIndex(paths, stemHash);
  const filesEndingIn = suffixSearch(filesLike);
  let extensions: Set<string> | undefined;
  return {
    hasFile: (path) => filesEndingIn(`/${path}`).length > 0,
    sizeOf: (folder) => sizes.get(folder) ?? 0,
    filesEndingIn,
    foldersEndingIn: suffixSearch(hashIndex([...sizes.keys()], stemHash)),
    filesNamedAfter: (symbol) =>
      filesLike(`${symbol}.`).filter(
        (path) => squash(baseName(path).replace(/\.[^.]+$/, "/")) === `${squash(symbol)}/`,
      ),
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

/**
 * Finds the paths that hash as a name does, with a few others. A plan asks about few names, so hashing in place is
 * several times cheaper than a Map with a key for each of 100,000 paths.
 */
function hashIndex(paths: readonly string[], hashOf: (path: string) => number): (name: string) => string[] {
  // Each bucket is a chain of indexes, plus one so that 0 can end it.
  const first = new Int32Array(2 ** (32 - Math.clz32(paths.length)));
  const next = new Int32Array(paths.length);
  const mask = first.length - 1;
  for (let index = paths.length - 1; index >= 0; index--) {
    const bucket = hashOf(paths[index] ?? "") & mask;
    next[index] = first[bucket] ?? 0;
    first[bucket] = index + 1;
  }
  return (name) => {
    const found: string[] = [];
    for (let at = first[hashOf(name) & mask] ?? 0; at > 0; at = next[at - 1] ?? 0) found.push(paths[at - 1] ?? "");
    return found;
  };
}

/** Of the last segment without its extension. Blind to what squash() drops: separators and the case of ASCII letters. */
function stemHash(path: string): number {
  let hash = 0;
  let inStem = false;
  for (let index = path.length - 1; index >= 0; index--) {
    const code = path.charCodeAt(index);
    if (code === SLASH) break;
    if (code === DOT && !inStem && index > 0 && path.charCodeAt(index - 1) !== SLASH) {
      hash = 0;
      inStem = true;
    } else if (code !== DASH && code !== DOT && code !== UNDERSCORE) hash = (Math.imul(hash, 31) + (code | 0x20)) | 0;
  }
  return hash;
}

/** Of the last two segments. */
function tailHash(path: string): number {
  let hash = 0;
  for (let index = path.length - 1, slashes = 0; index >= 0; index--) {
    const code = path.charCodeAt(index);
    if (code === SLASH && ++slashes === 2) break;
    hash = (Math.imul(hash, 31) + code) | 0;
  }
  return hash;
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
 * A monorepo can hold thousands of files called index.ts, so a name's paths are also indexed by their folder's name
 * when it is first asked for. A suffix with a leading slash is a whole path.
 */
function suffixSearch(pathsLike: (name: string) => string[]): (suffix: string) => readonly string[] {
  const byName = new Map<string, { all: string[]; withTail: (tail: string) => string[] }>();
  return (suffix) => {
    const name = baseName(suffix);
    let namesakes = byName.get(name);
    if (!namesakes) {
      const all = pathsLike(name).filter(endingIn(name));
      namesakes = { all, withTail: hashIndex(all, tailHash) };
      byName.set(name, namesakes);
    }
    if (suffix === name) return namesakes.all;
    return suffix.startsWith("/")
      ? namesakes.withTail(suffix.slice(1)).filter((path) => path === suffix.slice(1))
      : namesakes.withTail(suffix).filter(endingIn(suffix));
  };
}

function endingIn(suffix: string): (path: string) => boolean {
  const ending = `/${suffix}`;
  return (path) => path === suffix || path.endsWith(ending);
}
