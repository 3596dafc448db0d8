/** In a project, Copilot CLI runs Claude Code's hooks. It does not read that host's user settings, so it has its own. */
import { join } from "node:path";
import { copilotFolder } from "../hosts/copilot/adapter.js";
import { CLAUDE_SETTINGS } from "./claude-settings.js";
import { hookCommand } from "./hook-command.js";
import { addHooks, checkHooks, readLayer, removeHooks } from "./hook-settings.js";
import type { HookSettings } from "./hook-settings.js";
import type { Installer } from "./installer.js";
import { anyOf } from "./probe.js";

const OWN: HookSettings = {
  ...CLAUDE_SETTINGS,
  host: "copilot",
  userFile: () => join(copilotFolder(), "hooks/taskfence.json"),
  readers: () => "Copilot CLI",
  command: (project) => hookCommand("copilot", project),
};

export const COPILOT: Installer = {
  host: "copilot",
  title: "Copilot CLI",
  folder: copilotFolder,
  install: (project) => addHooks(project ? CLAUDE_SETTINGS : OWN, project),
  uninstall: (project) => removeHooks(project ? CLAUDE_SETTINGS : OWN, project),
  check: (project) =>
    anyOf([
      ...checkHooks(OWN, readLayer("user", OWN.userFile()), project),
      ...(project
        ? checkHooks(CLAUDE_SETTINGS, readLayer("project", join(project.root, OWN.projectFile)), project)
        : []),
    ]),
};
