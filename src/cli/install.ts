import { rmSync } from "node:fs";
import { cacheFolder } from "../cache.js";
import { inside } from "../fence/paths.js";
import { findProject, openRepository, publishes } from "../fence/project.js";
import { pathWarnings } from "../setup/bundle.js";
import { gitHookRemoval, gitHookSteps } from "../setup/git-hook.js";
import type { Installer } from "../setup/installer.js";
import { installersFor } from "../setup/installers.js";
import type { Scope } from "../setup/probe.js";
import { joinSteps, NO_STEPS } from "../setup/step.js";
import type { Step, Steps } from "../setup/step.js";
import { answer, warn } from "./terminal.js";
import type { Common } from "./terminal.js";

type Options = Common & { scope: Scope };

export function installCommand(names: string[], options: Options): void {
  const { installers, git } = choose(names);
  const project = options.scope === "project" ? openRepository(options.root) : undefined;
  const around = git ? openRepository(options.root) : findProject(options.root);
  const planned = joinSteps([
    ...installers.map((installer) => installer.install(project)),
    // A teammate's fresh clone has the repository's settings, but no git hook yet.
    around && (git || publishes(around)) ? gitHookSteps(around, { mayEditCommitted: git }) : NO_STEPS,
    { steps: [], warnings: project ? pathWarnings(project) : [] },
  ]);
  carryOut(options, planned, "The hooks are already installed.");
}

export function uninstallCommand(names: string[], options: Options): void {
  const { installers, git } = choose(names.length > 0 ? names : ["all"]);
  const project = options.scope === "project" ? openRepository(options.root) : undefined;
  const planned = joinSteps([
    ...installers.map((installer) => installer.uninstall(project)),
    git ? gitHookRemoval(openRepository(options.root)) : NO_STEPS,
  ]);
  const cache = cacheFolder();
  if (cache !== undefined && planned.steps.length > 0) rmSync(cache, { recursive: true, force: true });
  carryOut(options, planned, `There are no hooks to take out${git ? "" : ` at ${options.scope} scope`}.`);
}

/** `git` stands for the git hook. It is no agent host, so `all` leaves it out. */
function choose(names: readonly string[]): { installers: Installer[]; git: boolean } {
  const hosts = names.filter((name) => name !== "git");
  const git = names.includes("git");
  return { installers: git && hosts.length === 0 ? [] : installersFor(hosts), git };
}

function carryOut(options: Common, { steps, warnings }: Steps, whenIdle: string): void {
  for (const step of steps) step.apply();
  const changes = changesOf(steps, findProject(options.root)?.root);
  answer(options, { changes, warnings }, steps.length > 0 ? ["Done:", ...changeLines(changes)] : [whenIdle]);
  if (!options.json) warn(warnings);
}

type Change = Pick<Step, "file" | "does">;

/** With the project's files named from its root. */
export function changesOf(steps: readonly Step[], root: string | undefined): Change[] {
  return steps.map(({ file, does }) => ({ file: (root && inside(root, file)) || file, does }));
}

export function changeLines(changes: readonly Change[]): string[] {
  const width = Math.max(...changes.map(({ file }) => file.length));
  return changes.map(({ file, does }) => `  ${file.padEnd(width)}  ${does}`);
}
