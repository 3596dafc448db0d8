import { existsSync, realpathSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { TaskfenceError } from "../error.js";
import type { Project } from "../fence/project.js";

/** The hook bundle of the copy of Taskfence that is running, whether as the CLI or as that bundle itself. */
export function hookBundle(): string {
  const script = realpathSync(process.argv[1] ?? ".");
  const bundle = join(dirname(script), "../hook/index.cjs");
  if (existsSync(bundle)) return bundle;
  throw new TaskfenceError("bundle-missing", `The hook bundle ${bundle} is missing.`, "Install Taskfence again.");
}

/** Where a committed hook will look for `taskfence`. What `npx` adds to PATH is gone by then. */
export function lastingPath(project: Project | undefined): string[] {
  const folders = (process.env.PATH ?? "").split(delimiter).filter((folder) => !folder.includes("/_npx/"));
  return project ? [...folders, join(project.root, "node_modules/.bin")] : folders;
}

export function pathWarnings(project: Project): string[] {
  if (lastingPath(project).some((folder) => existsSync(join(folder, "taskfence")))) return [];
  return ["`taskfence` is not on PATH, so the project's hooks will do nothing on this machine until it is."];
}
