/** The task's stand-in for an agent's user folder. The agent writes it, but for the hooks and what the user brings. */
import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Host } from "../../hosts/host.js";
import { hooksFile } from "../../hosts/install/hook-command.js";
import { statOf } from "../../system/file-times.js";
import { entriesIn } from "../../system/files-below.js";
import { inScratch } from "../../system/scratch.js";
import { besideFolder, pluginHook } from "../plugin.js";
import type { Workspace } from "../workspace.js";
import type { Texts } from "./agent.js";
import { gather } from "./belongings.js";
import { agentOf } from "./index.js";
import { mirror } from "./mirror.js";

/** What the host's variable names. It holds the agent's folder, or is that folder. */
export const agentHome = (workspace: Workspace): string => join(workspace.folder, agentOf(workspace).host.name);

export const agentFolder = (workspace: Workspace): string =>
  join(agentHome(workspace), agentOf(workspace).home.below ?? "");

/** The host as it is in the sandbox. */
export function hostInside(workspace: Workspace): Host {
  return { ...agentOf(workspace).host, userFolder: () => agentFolder(workspace), bundle: pluginHook(workspace) };
}

export function folderVariables(workspace: Workspace): Record<string, string> {
  const { home, variables } = agentOf(workspace);
  return { [home.variable]: agentHome(workspace), ...variables?.(agentFolder(workspace)) };
}

/** Each lies right in the folder, since the agent could rename a folder above one. */
export function readOnlyPaths(workspace: Workspace): string[] {
  const paths = entriesOf(workspace, ownFiles(workspace)).map((entry) => entry.replace(/\/$/, ""));
  return paths.map((path) => join(agentFolder(workspace), path)).filter((path) => existsSync(path));
}

/** Runs before each session. */
export function supplyFolder(workspace: Workspace): void {
  const agent = agentOf(workspace);
  const folder = agentFolder(workspace);
  if (statOf(folder)?.isDirectory() === false) rmSync(folder);
  for (const [path, text] of existsSync(folder) ? [] : Object.entries(agent.seeds ?? {})) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  const own = ownFiles(workspace);
  const { files } = gather(agent, workspace);
  for (const [path, text] of Object.entries(own)) files.set(path, { content: Buffer.from(text) });
  mirror(folder, entriesOf(workspace, own), files);
  if (agent.home.below !== undefined) linkNeighbours(dirname(agent.host.userFolder()), agentHome(workspace));
}

/** For an agent that keeps its usual folder. What is brought is laid out as in a project. */
export function supplyBeside(workspace: Workspace, scope: { onlyPersonal: boolean }): void {
  const agent = agentOf(workspace);
  if (!agent.takesPlugin) return;
  const { files } = gather(agent, workspace, scope);
  if (files.size === 0) rmSync(besideFolder(workspace), { recursive: true, force: true });
  else mirror(join(besideFolder(workspace), agent.host.projectFolder ?? ""), entriesOf(workspace, {}), files);
}

function entriesOf(workspace: Workspace, own: Texts): string[] {
  const tops = Object.keys(own).map((path) => path.replace(/\/.*/, "/"));
  return [...new Set([...agentOf(workspace).brought, ...tops])];
}

/** The settings, with the hooks in them. The installer follows links, so it works where no agent has been. */
function ownFiles(workspace: Workspace): Texts {
  const agent = agentOf(workspace);
  const settings = agent.settings?.(workspace) ?? {};
  if (agent.takesPlugin) return settings;
  const host = hostInside(workspace);
  const { userFile } = host.hooks;
  const text = inScratch((scratch) => {
    const [draft, start] = [join(scratch, userFile), settings[userFile]];
    if (start !== undefined) writeFileSync(draft, start);
    for (const change of host.installer({ ...host, userFolder: () => scratch }).install(undefined).changes)
      change.apply();
    return readFileSync(draft, "utf8");
  });
  return { ...settings, [userFile]: text, ...agent.trust?.(workspace, { file: hooksFile(host, undefined), text }) };
}

/** The variable moves more than the agent's folder, such as git's settings. What a link leads to may still be hidden. */
function linkNeighbours(from: string, to: string): void {
  for (const { name } of entriesIn(from)) {
    if (!statOf(join(to, name))) symlinkSync(join(from, name), join(to, name));
  }
}
