/** The plans that Gemini CLI has saved for a project. */
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { findRepository, type Project } from "../../state/project.js";
import { attempt } from "../../system/attempt.js";
import type { Host } from "../host.js";
import { foldersIn, isWithin, plansIn } from "../install/saved-plans.js";
import { fields, textOf } from "../payload.js";
import { readLayers } from "./switches.js";

export function savedPlans(host: Host, project: Project): string[] {
  return [...sessionFolders(host, project), ...chosenFolder(host, project)].flatMap(plansIn);
}

/** Each folder in which it was started has one under `tmp`, which names it and holds a folder for each session. */
function sessionFolders(host: Host, project: Project): string[] {
  const isOwn = (folder: string): boolean => {
    const start = attempt(() => readFileSync(join(folder, ".project_root"), "utf8").trim());
    return start !== undefined && isWithin(project, start) && findRepository(start)?.root === project.root;
  };
  const sessions = foldersIn(join(host.userFolder(), "tmp")).filter(isOwn).flatMap(foldersIn);
  return sessions.map((session) => join(session, "plans"));
}

/** The settings can name a folder in the project instead. */
function chosenFolder(host: Host, project: Project): string[] {
  const layers = attempt(() => readLayers(host, project)) ?? [];
  const named = layers.flatMap(({ settings }) => textOf(fields(fields(settings.general).plan).directory) ?? []);
  const folders = named.slice(-1).map((folder) => resolve(project.root, folder));
  return folders.filter((folder) => folder !== project.root && isWithin(project, folder));
}
