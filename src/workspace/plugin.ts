/** The copy of Taskfence's Claude Code plugin that runs inside a sandbox, which can read it but not write it. */
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { TASKFENCE_FOLDER } from "../contract/layout.js";
import { launcher } from "../git/hook-script.js";
import { gitFolders, LAUNCHER } from "../git/hooks.js";
import { hookBundle } from "../hosts/install/bundle.js";
import { TaskfenceError } from "../system/error.js";
import { filesBelow } from "../system/files-below.js";
import { replaceFile } from "../system/write.js";
import type { Workspace } from "./workspace.js";

const PARTS = [".claude-plugin/plugin.json", "hooks", "skills", "dist/hook", "dist/cli", "package.json"];

export const pluginFolder = ({ folder }: Workspace): string => join(folder, "plugin");
export const pluginHook = (workspace: Workspace): string => join(pluginFolder(workspace), "dist/hook/index.cjs");
/** For the user's instructions, where the agent keeps its usual folder. Every sandbox shows the copy read-only. */
export const besideFolder = (workspace: Workspace): string => join(pluginFolder(workspace), "personal");

/** Brings the copy up to this release, file by file, so that a session that is running never finds it missing. */
export function supplyPlugin(workspace: Workspace): void {
  const release = join(hookBundle(), "../../..");
  for (const part of PARTS) {
    const files = filesBelow(join(release, part), true);
    if (files.length === 0) {
      throw new TaskfenceError("bundle-missing", `${join(release, part)} is missing.`, "Install Taskfence again.");
    }
    for (const file of files.map((below) => join(part, below))) {
      supply(join(pluginFolder(workspace), file), readFileSync(join(release, file)), workspace.folder);
    }
  }
  restoreLauncher(workspace);
}

/** The git hooks run this script. It must name the copy, which has the same path on both sides, and nothing else. */
export function restoreLauncher(workspace: Workspace): void {
  const { clone } = workspace;
  const file = join(gitFolders(clone)?.common ?? join(clone, ".git"), LAUNCHER);
  if (!existsSync(file) && !existsSync(join(clone, TASKFENCE_FOLDER))) return;
  const script = Buffer.from(launcher(process.execPath, pluginHook(workspace)));
  supply(file, script, dirname(file));
}

function supply(file: string, content: Buffer, draftFolder: string): void {
  mkdirSync(dirname(file), { recursive: true });
  if (!existsSync(file) || !readFileSync(file).equals(content)) replaceFile(file, content, draftFolder);
}
