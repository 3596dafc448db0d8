/** The fence inside: a copy of the Claude Code plugin that a sandbox can read but not write. */
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { TaskfenceError } from "../error.js";
import { replaceFile } from "../fence/cell.js";
import { openProject, publishes } from "../fence/project.js";
import { filesBelow } from "../fence/targets.js";
import { hookBundle } from "../setup/bundle.js";
import { projectFile, writing } from "../setup/files.js";
import { launcher, LAUNCHER } from "../setup/git-script.js";
import type { Workspace } from "./record.js";

const PARTS = [".claude-plugin/plugin.json", "hooks", "skills", "dist/hook", "dist/cli", "package.json"];

export const pluginFolder = ({ folder }: Workspace): string => join(folder, "plugin");
export const pluginHook = (workspace: Workspace): string => join(pluginFolder(workspace), "dist/hook/index.cjs");

/** Brings the copy up to this release, file by file, so that a session that is running never finds it missing. */
export function supplyPlugin(workspace: Workspace): void {
  const release = join(hookBundle(), "../../..");
  for (const part of PARTS) {
    const files = filesBelow(join(release, part), true);
    if (files.length === 0) {
      throw new TaskfenceError("bundle-missing", `${join(release, part)} is missing.`, "Install Taskfence again.");
    }
    for (const file of files.map((below) => join(part, below))) {
      const [content, copy] = [readFileSync(join(release, file)), join(pluginFolder(workspace), file)];
      mkdirSync(dirname(copy), { recursive: true });
      if (!existsSync(copy) || !readFileSync(copy).equals(content)) replaceFile(copy, content, workspace.folder);
    }
  }
  // The git hook must name the copy too, which has the same path on both sides.
  const project = openProject(workspace.clone);
  if (!publishes(project)) return;
  const script = launcher(process.execPath, pluginHook(workspace));
  const { steps } = writing(projectFile(project, join(".git", LAUNCHER)), script, "name the copy");
  for (const step of steps) step.apply();
}
