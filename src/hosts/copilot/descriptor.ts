import { join, resolve } from "node:path";
import { homeFolder } from "../../system/paths.js";
import { isAmong } from "../actions.js";
import { CLAUDE } from "../claude/descriptor.js";
import type { Host } from "../host.js";
import type { Input } from "../payload.js";
import { copilotEvent } from "./adapter.js";
import { copilotInstaller } from "./installer.js";
import { savedPlans } from "./saved-plans.js";

export const COPILOT: Host = {
  name: "copilot",
  title: "Copilot CLI",
  userFolder: () => resolve(process.env.COPILOT_HOME || join(homeFolder(), ".copilot")),
  // In a project it runs Claude Code's hooks. It does not read that host's user settings, so there it has its own.
  hooks: { ...CLAUDE.hooks, userFile: "hooks/taskfence.json" },
  marks: ["COPILOT_CLI"],
  projectVariable: "COPILOT_PROJECT_DIR",
  skipsHooksSilently: true,
  isCaller: isOfCopilotFamily,
  isLike: (json, installedAs) =>
    "timestamp" in json && (installedAs === COPILOT.name || process.env.COPILOT_PROJECT_DIR !== undefined),
  savedPlans: (project) => ({ own: savedPlans(COPILOT.userFolder(), project) }),
  adapter: copilotEvent,
  installer: copilotInstaller,
};

/** Copilot CLI and VS Code's agent run one another's hooks, and Claude Code's. They date every event, and name no mode. */
export function isOfCopilotFamily(json: Input): boolean {
  const isEvent = isAmong(
    `${CLAUDE.hooks.events?.join(" ")} SubagentStart SessionEnd PreCompact`,
    String(json.hook_event_name),
  );
  return "timestamp" in json && !("permission_mode" in json) && isEvent;
}
