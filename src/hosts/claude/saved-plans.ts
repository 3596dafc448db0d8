import { basename, join } from "node:path";
import type { Project } from "../../state/project.js";
import type { SavedPlans } from "../host.js";
import { isWithin, plansIn } from "../install/saved-plans.js";
import { claudeFolder, plansDirectory } from "./files.js";

export function savedPlans(project: Project): SavedPlans {
  const folder = plansDirectory(project.root) ?? join(claudeFolder(), "plans");
  // A sub-agent's plan is a draft for the agent that leads it.
  const plans = plansIn(folder).filter((file) => !basename(file).includes("-agent-"));
  return isWithin(project, folder) ? { own: plans } : { own: [], mixed: plans };
}
