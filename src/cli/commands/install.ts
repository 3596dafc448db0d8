import { pathWarnings } from "../../hosts/install/bundle.js";
import { gitHookChanges } from "../../setup/git-hook.js";
import { gitGrepChanges } from "../../setup/searches.js";
import { findProject, openRepository, publishes } from "../../state/project.js";
import { joinChanges, NO_CHANGES } from "../../system/file-changes.js";
import { carryOut, chooseHooks, type InstallOptions } from "../setup.js";

export function installCommand(names: string[], options: InstallOptions): void {
  const { hosts, git } = chooseHooks(names);
  const project = options.scope === "project" ? openRepository(options.root) : undefined;
  const around = git ? openRepository(options.root) : findProject(options.root);
  const planned = joinChanges([
    ...hosts.map((host) => host.installer(host).install(project)),
    // A teammate's fresh clone has the repository's settings, but no git hook yet.
    around && (git || publishes(around)) ? gitHookChanges(around, { mayEditCommitted: git }) : NO_CHANGES,
    around && publishes(around) ? gitGrepChanges(around) : NO_CHANGES,
    { changes: [], warnings: project ? pathWarnings(project) : [] },
  ]);
  carryOut(options, planned, "The hooks are already installed.");
}
