/** What the user has for their agent that a sandbox does not get. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { someOf } from "../../system/text.js";
import { fromHome } from "../home.js";
import type { Workspace } from "../workspace.js";
import { gather } from "./belongings.js";
import { agentOf } from "./index.js";

/** What stays out by design. */
export function keptOutside(workspace: Workspace): string[] {
  const { host, left, taken } = agentOf(workspace);
  const present = left.filter((path) => existsSync(join(host.userFolder(), path)));
  if (workspace.sandbox === "none" || present.length === 0) return [];
  return [
    `The sandbox gets your instructions and skills, but not these in ${host.userFolder()}: ${present.join(", ")}. ` +
      (taken === undefined ? "No rule in them applies inside." : `Of your settings, it takes ${taken}.`),
  ];
}

/** Skills that the hosts other than Claude Code share. They are read where they lie, which a virtual machine cannot see. */
const SHARED_SKILLS = "~/.agents/skills";

/** What should have come along. */
export function missedWarnings(workspace: Workspace): string[] {
  const agent = agentOf(workspace);
  const { missed } = gather(agent, workspace, { onlyPersonal: workspace.sandbox === "none" });
  if (workspace.sandbox === "sbx" && !agent.takesPlugin && existsSync(fromHome(SHARED_SKILLS))) {
    missed.push(`${SHARED_SKILLS} (not mounted)`);
  }
  return missed.length > 0 ? [`Not brought along for the agent: ${someOf(missed)}.`] : [];
}
