/** The sessions that are running in a task's sandbox, each known by its process, which may outlive the one that started it. */
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { succeeds } from "../system/attempt.js";
import { agentOf, programOf } from "./agents/index.js";
import { attach, type Launch } from "./programs.js";
import type { Place, Workspace } from "./workspace.js";

const sessionsFolder = ({ folder }: Place): string => join(folder, "sessions");

/** The agent's command line, with the user's `extra` arguments last. */
export function agentArguments(workspace: Workspace, extra: readonly string[]): string[] {
  const agent = agentOf(workspace);
  return [programOf(agent), ...(agent.flags?.(workspace, extra) ?? []), ...extra];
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
