import type { Host } from "../host.js";
import type { Input } from "../payload.js";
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
  isCaller: isFromClaude,
  isLike: isFromClaude,
  savedPlans,
  adapter: claudeEvent,
  installer: claudeInstaller,
};

/** Others copy its events field for field, but keep their transcripts elsewhere. */
function isFromClaude(json: Input): boolean {
  const transcript = String(json.transcript_path);
  const isOwn = transcript.includes("/.claude/projects/") || transcript.startsWith(`${claudeFolder()}/projects/`);
  return isOwn && !("timestamp" in json);
}
