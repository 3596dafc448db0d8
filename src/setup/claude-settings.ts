/** Claude Code's settings files. Copilot CLI reads a project's too. */
import { join } from "node:path";
import { claudeFolder } from "../hosts/claude/files.js";
import { hookCommand } from "./hook-command.js";
import type { HookSettings } from "./hook-settings.js";

export const CLAUDE_SETTINGS: HookSettings = {
  host: "claude",
  events: [
    "SessionStart",
    "UserPromptSubmit",
    "PreToolUse",
    "PostToolUse",
    "PostToolUseFailure",
    "Stop",
    "SubagentStop",
  ],
  userFile: () => join(claudeFolder(), "settings.json"),
  projectFile: ".claude/settings.json",
  readers: (project) => (project ? "Claude Code and Copilot CLI" : "Claude Code"),
  command: (project) => hookCommand("claude", project),
};
