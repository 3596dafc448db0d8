/** What `init`, `install` and `uninstall` share. */
import type { Installer } from "../hosts/host.js";
import type { InstallScope } from "../hosts/install/probe.js";
import { installersFor } from "../setup/installers.js";
import { findProject } from "../state/project.js";
import type { FileChange, FileChanges } from "../system/file-changes.js";
import { inside } from "../system/paths.js";
import { answer, type Common, warn } from "./terminal.js";

export type InstallOptions = Common & { scope: InstallScope };

/** `git` stands for the git hook. It is no agent host, so `all` leaves it out. */
export function chooseHooks(names: readonly string[]): { installers: Installer[]; git: boolean } {
  const hosts = names.filter((name) => name !== "git");
  const git = names.includes("git");
  return { installers: git && hosts.length === 0 ? [] : installersFor(hosts), git };
}

export function carryOut(options: Common, { changes, warnings }: FileChanges, whenIdle: string): void {
  for (const change of changes) change.apply();
  const listed = changesOf(changes, findProject(options.root)?.root);
  answer(options, { changes: listed, warnings }, changes.length > 0 ? ["Done:", ...changeLines(listed)] : [whenIdle]);
  if (!options.json) warn(warnings);
}

type Change = Pick<FileChange, "file" | "does">;

/** With the project's files named from its root. */
export function changesOf(changes: readonly FileChange[], root: string | undefined): Change[] {
  return changes.map(({ file, does }) => ({ file: (root && inside(root, file)) || file, does }));
}

export function changeLines(listed: readonly Change[]): string[] {
  const width = Math.max(...listed.map(({ file }) => file.length));
  return listed.map(({ file, does }) => `  ${file.padEnd(width)}  ${does}`);
}
