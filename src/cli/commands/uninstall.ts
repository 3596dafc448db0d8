import { rmSync } from "node:fs";
import { gitHookRemoval } from "../../setup/git-hook.js";
import { openRepository } from "../../state/project.js";
import { cacheFolder } from "../../system/code-cache.js";
import { joinChanges, NO_CHANGES } from "../../system/file-changes.js";
import { carryOut, chooseHooks, type InstallOptions } from "../setup.js";

export function uninstallCommand(names: string[], options: InstallOptions): void {
  const { installers, git } = chooseHooks(names.length > 0 ? names : ["all"]);
  const project = options.scope === "project" ? openRepository(options.root) : undefined;
  const planned = joinChanges([
    ...installers.map((installer) => installer.uninstall(project)),
    git ? gitHookRemoval(openRepository(options.root)) : NO_CHANGES,
  ]);
  const cache = cacheFolder();
  if (cache !== undefined && planned.changes.length > 0) rmSync(cache, { recursive: true, force: true });
  carryOut(options, planned, `There are no hooks to take out${git ? "" : ` at ${options.scope} scope`}.`);
}
