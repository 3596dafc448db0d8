import { join } from "node:path";
import { homeFolder } from "../../system/paths.js";
import { isOfCopilotFamily } from "../copilot/descriptor.js";
import type { Host } from "../host.js";
import type { Input } from "../payload.js";
import { vscodeEvent } from "./adapter.js";
import { isInstalled, vscodeInstaller } from "./installer.js";
import { savedPlans } from "./saved-plans.js";

export const VSCODE: Host = {
  name: "vscode",
  title: "VS Code's agent",
  // It shares both its folders of hooks with Copilot CLI.
  userFolder: () => join(homeFolder(), ".copilot"),
  isPresent: isInstalled,
  guarded: [".github/hooks/**"],
  hooks: {
    userFile: "hooks/taskfence-vscode.json",
    projectFile: ".github/hooks/taskfence.json",
    events: ["SessionStart", "UserPromptSubmit", "PreToolUse", "PostToolUse", "Stop"],
  },
  marks: ["COPILOT_AGENT"],
  skipsHooksSilently: true,
  isCaller: (json, installedAs) => isOfCopilotFamily(json) && isFromVsCode(json, installedAs),
  isLike: (json, installedAs) => "timestamp" in json && (installedAs === VSCODE.name || isInVsCode(json)),
  probe: (cwd, command) => ({
    timestamp: "",
    hook_event_name: "PreToolUse",
    tool_name: "run_in_terminal",
    tool_input: { command },
    tool_use_id: "probe",
    cwd,
  }),
  savedPlans,
  adapter: vscodeEvent,
  installer: vscodeInstaller,
};

/** Unlike Copilot CLI, it numbers its calls. Its other events name a transcript once there is one, and start with their time. */
function isFromVsCode(json: Input, installedAs: string): boolean {
  if ("tool_name" in json) return "tool_use_id" in json;
  if ("stop_reason" in json || "initial_prompt" in json || process.env.COPILOT_PROJECT_DIR) return false;
  return "transcript_path" in json || Object.keys(json)[0] === "timestamp" || installedAs === VSCODE.name;
}

/** Its extension host starts the hooks, with variables that its terminals do not get. */
function isInVsCode({ transcript_path }: Input): boolean {
  return /copilot-chat/i.test(String(transcript_path)) || "VSCODE_ESM_ENTRYPOINT" in process.env;
}
