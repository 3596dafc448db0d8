import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Project } from "../../state/project.js";
import { attempt } from "../../system/attempt.js";
import { foldersIn, isWithin } from "../install/saved-plans.js";

/** Each session has a folder, which notes where it ran. */
export function savedPlans(userFolder: string, project: Project): string[] {
  return foldersIn(join(userFolder, "session-state")).flatMap((session) => {
    const notes = attempt(() => readFileSync(join(session, "workspace.yaml"), "utf8")) ?? "";
    const cwd = /^cwd: (["']?)(.+)\1$/m.exec(notes)?.[2];
    return cwd !== undefined && isWithin(project, cwd) ? join(session, "plan.md") : [];
  });
}
