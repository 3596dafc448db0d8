import { join } from "node:path";
import type { Project } from "../../state/project.js";
import type { SavedPlans } from "../host.js";
import { plansIn } from "../install/saved-plans.js";
import { cursorFolder } from "./files.js";

/** A plan stays in the home folder unless the person saves it to the workspace. */
export function savedPlans({ root }: Project): SavedPlans {
  return { own: plansIn(join(root, ".cursor/plans")), mixed: plansIn(join(cursorFolder(), "plans")) };
}
