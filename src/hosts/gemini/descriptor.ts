import { join, resolve } from "node:path";
import { homeFolder } from "../../system/paths.js";
import { isAmong } from "../actions.js";
import type { Host } from "../host.js";
import { type Input, text } from "../payload.js";
import { geminiEvent } from "./adapter.js";
import { geminiInstaller } from "./installer.js";
import { savedPlans } from "./saved-plans.js";

export const GEMINI: Host = {
  name: "gemini",
  title: "Gemini CLI",
  userFolder: () => resolve(join(process.env.GEMINI_CLI_HOME || homeFolder(), ".gemini")),
  // The folder also holds commands, skills and the style guide of Gemini's code review. An agent can start MCP servers.
  guarded: [
    "settings.json",
    ".env",
    "hooks/**",
    "policies/**",
    "extensions/**",
    "agents/**",
    "sandbox*",
    "sandbox*/**",
  ].map((selector) => `.gemini/${selector}`),
  hooks: {
    userFile: "settings.json",
    projectFile: ".gemini/settings.json",
    events: ["SessionStart", "BeforeAgent", "BeforeTool", "Notification", "AfterTool", "AfterAgent"],
    before: "BeforeTool",
  },
  marks: ["GEMINI_CLI"],
  projectVariable: "GEMINI_PROJECT_DIR",
  skipsHooksSilently: true,
  isCaller: isFromGemini,
  probe: (cwd, command) => ({
    cwd,
    hook_event_name: "BeforeTool",
    tool_name: "run_shell_command",
    tool_input: { command },
  }),
  savedPlans: (project) => ({ own: savedPlans(GEMINI, project) }),
  adapter: geminiEvent,
  installer: geminiInstaller,
};

/** `gemini hooks migrate` copies Claude Code's hooks. The events whose names the two share are told by the transcript. */
function isFromGemini({ hook_event_name, transcript_path }: Input, installedAs: string): boolean {
  if (hook_event_name === "SessionStart" && installedAs === GEMINI.name) return true;
  const isOwnEvent = isAmong("BeforeAgent BeforeTool AfterTool AfterAgent", text(hook_event_name) ?? "");
  return isOwnEvent || /\.gemini\/tmp\/[^/]+\/chats\//.test(text(transcript_path) ?? "");
}
