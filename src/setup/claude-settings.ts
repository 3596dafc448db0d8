/** Claude Code's settings files. Copilot CLI reads a project's too. */
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { hookCommand } from "./hook-command.js";
import type { HookSettings } from "./hook-settings.js";

export const claudeFolder = (): string => resolve(process.env.CLAUDE_CONFIG_DIR || join(homedir(), ".claude"));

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
