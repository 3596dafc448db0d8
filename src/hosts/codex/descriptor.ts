import { join, resolve } from "node:path";
import { homeFolder } from "../../system/paths.js";
import type { Host } from "../host.js";
import { codexEvent } from "./adapter.js";
import { codexInstaller } from "./installer.js";

export const CODEX: Host = {
  name: "codex",
  title: "Codex",
  userFolder: () => resolve(process.env.CODEX_HOME || join(homeFolder(), ".codex")),
  projectFolder: ".codex",
  hooks: {
    userFile: "hooks.json",
    projectFile: ".codex/hooks.json",
    events: ["SessionStart", "UserPromptSubmit", "PreToolUse", "PostToolUse", "Stop", "SubagentStop"],
  },
  settings: { shared: [".codex/config.toml"] },
  marks: ["CODEX_THREAD_ID"],
  skipsHooksSilently: true,
  isCaller: ({ transcript_path }) => /\/sessions\/[\d/]+rollout-[^/]+$/.test(String(transcript_path)),
  adapter: codexEvent,
  installer: codexInstaller,
};
