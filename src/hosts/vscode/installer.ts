/** Taskfence's hooks in a file of their own, in the folders of hooks that VS Code reads. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { parse } from "jsonc-parser";
import type { Project } from "../../state/project.js";
import { readText } from "../../system/file-changes.js";
import type { Host, Installer } from "../host.js";
import { type CheckResult, problem } from "../install/check.js";
import { closedHookCommand } from "../install/hook-command.js";
import { addHooks, checkScopes, type HookSettings, removeHooks } from "../install/hook-settings.js";
import { fields } from "../payload.js";
import { userDataFolders } from "./saved-plans.js";

export function vscodeInstaller(host: Host): Installer {
  const kind: HookSettings = {
    host,
    command: (project, event) => closedHookCommand(host, project, event),
    isFlat: true,
  };
  return {
    install: (project) => addHooks(kind, project),
    uninstall: (project) => removeHooks(kind, project),
    check(project) {
      const found = checkScopes(kind, project);
      return found.length > 0 ? [...found, ...checkSwitches(project)] : [];
    },
  };
}

/** The editor alone is no sign of its agent, which keeps a folder of its own once it has been used. */
export function isInstalled(): boolean {
  return userDataFolders().some((folder) => existsSync(join(folder, "globalStorage/github.copilot-chat")));
}

const FOLDERS = [".github/hooks", "~/.copilot/hooks"];

function checkSwitches(project: Project | undefined): CheckResult[] {
  const folders = [...userDataFolders(), ...(project ? [join(project.root, ".vscode")] : [])];
  return folders.flatMap((folder) => {
    const file = join(folder, "settings.json");
    const settings = fields(parse(readText(file) ?? ""));
    if (settings["chat.useHooks"] === false)
      return problem(`${file} turns every hook off.`, 'Remove "chat.useHooks" from it.');
    const off = FOLDERS.find((each) => fields(settings["chat.hookFilesLocations"])[each] === false);
    return off ? problem(`${file} turns the hooks in ${off} off.`, 'Remove that from "chat.hookFilesLocations".') : [];
  });
}
