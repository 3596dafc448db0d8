import type { Host } from "../host.js";
import { claudeEvent } from "./adapter.js";
import { claudeFolder } from "./files.js";
import { claudeInstaller } from "./installer.js";
import { savedPlans } from "./saved-plans.js";

export const CLAUDE: Host = {
  name: "claude",
  title: "Claude Code",
  userFolder: claudeFolder,
  projectFolder: ".claude",
  hooks: {
    userFile: "settings.json",
    projectFile: ".claude/settings.json",
    events: [
      "SessionStart",
      "UserPromptSubmit",
      "PreToolUse",
      "PostToolUse",
      "PostToolUseFailure",
      "Stop",
      "SubagentStop",
    ],
  },
  settings: { personal: [".claude/settings.local.json"] },
  marks: ["CLAUDECODE"],
  projectVariable: "CLAUDE_PROJECT_DIR",
  skipsHooksSilently: false,
  isCaller: (json) => /\/\.claude\/projects\//.test(String(json.transcript_path)) && !("timestamp" in json),
  isLike: (json) => ("permission_mode" in json || "transcript_path" in json) && !("timestamp" in json),
  savedPlans,
  adapter: claudeEvent,
  installer: claudeInstaller,
};
