/** The pieces from which a host says where its saved plans are. */
import { join } from "node:path";
import type { Project } from "../../state/project.js";
import { entriesIn } from "../../system/files-below.js";
import { inside, realPath } from "../../system/paths.js";

export function plansIn(folder: string): string[] {
  return entriesIn(folder).flatMap(({ name }) => (name.endsWith(".md") ? join(folder, name) : []));
}

export function foldersIn(folder: string): string[] {
  return entriesIn(folder).flatMap((entry) => (entry.isDirectory() ? join(folder, entry.name) : []));
}

export function isWithin({ root }: Project, folder: string): boolean {
  return inside(root, realPath(folder)) !== undefined;
}
