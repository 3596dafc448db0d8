import { spawn } from "node:child_process";
import { failsClosed } from "../fence/failure.js";
import type { Project } from "../fence/project.js";

// The input closes when this process ends in any way, and then the whole group goes.
const WATCHDOG = '{ sleep "$0" && kill -KILL $PPID; } & read -r _; kill 0';

/**
 * For a host that lets a call through when its hook takes too long. In `strict`, this process is killed before the host
 * gives up, which the installed command turns into a refusal. A timer would not do, since the fence never yields.
 */
export function dieAfter(seconds: number, project: Project): void {
  const limit = Math.min(seconds, Number(process.env.TASKFENCE_HOOK_DEADLINE) || seconds);
  const watchdog = spawn("/bin/sh", ["-c", WATCHDOG, String(limit)], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  watchdog.unref();
  // Finding the mode out may be the very thing that hangs.
  if (!failsClosed(project)) watchdog.stdin.destroy();
}
