/** The plans that Gemini CLI has saved for a project. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { findRepository, type Project } from "../../state/project.js";
import { attempt } from "../../system/attempt.js";
import { entriesIn } from "../../system/files-below.js";
import { inside, realPath } from "../../system/paths.js";

const pathsIn = (folder: string): string[] => entriesIn(folder).map(({ name }) => join(folder, name));

/** Each folder in which it was started has one under `tmp`, which names it and holds a folder for each session. */
export function savedPlans(userFolder: string, { root }: Project): string[] {
  const isOwn = (folder: string): boolean => {
    const start = attempt(() => realPath(readFileSync(join(folder, ".project_root"), "utf8").trim()));
    return start !== undefined && inside(root, start) !== undefined && findRepository(start)?.root === root;
  };
  return pathsIn(join(userFolder, "tmp"))
    .filter(isOwn)
    .flatMap(pathsIn)
    .flatMap((session) => pathsIn(join(session, "plans")))
    .filter((file) => file.endsWith(".md"));
}
