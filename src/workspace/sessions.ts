/** The sessions that are running in a task's sandbox, each known by its process, which may outlive the one that started it. */
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openTask } from "../lifecycle/current.js";
import { openProject } from "../state/project.js";
import { succeeds } from "../system/attempt.js";
import { fenceVariables } from "./backend.js";
import { pluginFolder } from "./plugin.js";
import { attach, type Launch } from "./programs.js";
import type { Place, Workspace } from "./workspace.js";

const sessionsFolder = ({ folder }: Place): string => join(folder, "sessions");

/** Claude Code's arguments. Until a plan is approved there is nothing to hold the agent to, so it starts by planning. */
export function agentArguments(workspace: Workspace, extra: readonly string[]): string[] {
  // These outrank the settings in the clone.
  const settings = JSON.stringify({ disableAllHooks: false, env: fenceVariables(workspace) });
  const hasMode = extra.some((word) => /^--(permission-mode|dangerously-skip-permissions)\b/.test(word));
  const mode = hasMode || openTask(openProject(workspace.clone)) ? [] : ["--permission-mode", "plan"];
  return ["claude", "--plugin-dir", pluginFolder(workspace), "--settings", settings, ...mode, ...extra];
}

export async function runSession(place: Place, launch: Launch): Promise<number> {
  let mark: string | undefined;
  mkdirSync(sessionsFolder(place), { recursive: true });
  try {
    return await attach(launch, (pid) => writeFileSync((mark = join(sessionsFolder(place), String(pid))), ""));
  } finally {
    if (mark !== undefined) rmSync(mark, { force: true });
  }
}

export function runningSessions(place: Place): number {
  const folder = sessionsFolder(place);
  const pids = existsSync(folder) ? readdirSync(folder) : [];
  return pids.filter((pid) => succeeds(() => process.kill(Number(pid), 0))).length;
}
