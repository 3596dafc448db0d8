/** When a host last reached the fence in a project. Some skip a hook without a word, and `doctor` needs to know. */
import { existsSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { prepareStore, type Project } from "../state/project.js";

const markOf = ({ store }: Project, host: string): string => join(store, `fired-${host}`);

export function noteFired(project: Project, host: string): void {
  try {
    if (!existsSync(project.store)) prepareStore(project);
    writeFileSync(markOf(project, host), "", { mode: 0o600 });
  } catch {
    // No call is held up for the sake of a mark.
  }
}

export function lastFired(project: Project, host: string): Date | undefined {
  return statSync(markOf(project, host), { throwIfNoEntry: false })?.mtime;
}
