/** Paths relative to the project, taken apart as text. "" is the project itself. */

export const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
export const parentOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf("/")));

/** The folders above a path, nearest first, without the root. */
export function parentsOf(path: string): string[] {
  const folders: string[] = [];
  for (let folder = parentOf(path); folder !== ""; folder = parentOf(folder)) folders.push(folder);
  return folders;
}

export function isAtOrBelow(folders: ReadonlySet<string>, path: string): boolean {
  return folders.has("") || folders.has(path) || parentsOf(path).some((parent) => folders.has(parent));
}
