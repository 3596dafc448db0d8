import { rmSync } from "node:fs";
import { HOSTS } from "../../hosts/index.js";
import { gitHookRemoval } from "../../setup/git-hook.js";
import { hooksLeft, setupLeft } from "../../setup/leftovers.js";
import { gitGrepRemoval } from "../../setup/searches.js";
import { findProject, openRepository } from "../../state/project.js";
import { cacheFolder } from "../../system/code-cache.js";
import { joinChanges } from "../../system/file-changes.js";
import { carryOut, chooseHooks, type InstallOptions } from "../setup.js";

export function uninstallCommand(names: string[], options: InstallOptions): void {
  const { hosts, git } = chooseHooks(names.length > 0 ? names : ["all"]);
  const project = options.scope === "project" ? openRepository(options.root) : undefined;
  const planned = joinChanges([
    ...hosts.map((host) => host.installer(host).uninstall(project)),
    ...(git ? [gitHookRemoval, gitGrepRemoval].map((removal) => removal(openRepository(options.root))) : []),
  ]);
  const cache = cacheFolder();
  if (cache !== undefined && planned.changes.length > 0) rmSync(cache, { recursive: true, force: true });
  const around = findProject(options.root);
  // Someone who names a host is done with that host, not with Taskfence.
  const isLeaving = names.length === 0 || names.includes("all") || git;
  carryOut(options, planned, `There are no hooks to take out${git ? "" : ` at ${options.scope} scope`}.`, () => [
    ...hooksLeft(around, isLeaving ? HOSTS : hosts),
    ...(around && isLeaving ? setupLeft(around) : []),
  ]);
}
