import type { Host } from "../host.js";
import { cursorEvent } from "./adapter.js";
import { cursorFolder } from "./files.js";
import { cursorInstaller } from "./installer.js";
import { savedPlans } from "./saved-plans.js";

export const CURSOR: Host = {
  name: "cursor",
  title: "Cursor",
  userFolder: cursorFolder,
  // Its rules, commands and plans are ordinary work.
  guarded: [".cursor/hooks.json", ".cursor/hooks/**"],
  hooks: {
    userFile: "hooks.json",
    projectFile: ".cursor/hooks.json",
    events: ["sessionStart", "beforeSubmitPrompt", "preToolUse", "postToolUse", "postToolUseFailure", "stop"],
    before: "preToolUse",
  },
  marks: ["CURSOR_AGENT"],
  skipsHooksSilently: true,
  // It runs Claude Code's hooks too.
  isCaller: (json) => "cursor_version" in json || ("conversation_id" in json && "workspace_roots" in json),
  probe: (cwd, command) => ({
    hook_event_name: "preToolUse",
    cursor_version: "",
    workspace_roots: [cwd],
    tool_name: "Shell",
    tool_input: { command },
  }),
  savedPlans,
  adapter: cursorEvent,
  installer: cursorInstaller,
};
