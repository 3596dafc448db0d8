import { join } from "node:path";
import type { Project } from "../../state/project.js";
import { plansAbout, plansIn } from "../install/saved-plans.js";
import { cursorFolder } from "./files.js";

/** A plan stays in the home folder unless the person saves it to the workspace. */
export function savedPlans(project: Project): string[] {
  return [
    ...plansIn(join(project.root, ".cursor/plans")),
    ...plansAbout(project, plansIn(join(cursorFolder(), "plans"))),
  ];
}
