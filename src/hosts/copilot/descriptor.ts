import { join, resolve } from "node:path";
import { homeFolder } from "../../system/paths.js";
import { CLAUDE } from "../claude/descriptor.js";
import type { Host } from "../host.js";
import { copilotEvent } from "./adapter.js";
import { copilotInstaller } from "./installer.js";

export const COPILOT: Host = {
  name: "copilot",
  title: "Copilot CLI",
  userFolder: () => resolve(process.env.COPILOT_HOME || join(homeFolder(), ".copilot")),
  // In a project it runs Claude Code's hooks. It does not read that host's user settings, so there it has its own.
  hooks: { ...CLAUDE.hooks, userFile: "hooks/taskfence.json" },
  marks: ["COPILOT_CLI"],
  projectVariable: "COPILOT_PROJECT_DIR",
  skipsHooksSilently: true,
  isCaller: (json, installedAs) => installedAs === CLAUDE.name && isFromCopilot(json),
  adapter: copilotEvent,
  installer: copilotInstaller,
};

/** Copilot CLI dates every event and numbers no call, and Claude Code does the opposite. */
function isFromCopilot(json: object): boolean {
  return "timestamp" in json && !("tool_use_id" in json || "permission_mode" in json);
}
