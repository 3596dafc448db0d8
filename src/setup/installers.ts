import { readdirSync } from "node:fs";
import { join } from "node:path";
import { TaskfenceError } from "../system/error.js";
import { isOnPath } from "./bundle.js";
import { CLAUDE } from "./claude.js";
import { CODEX } from "./codex.js";
import { COPILOT } from "./copilot.js";
import type { Installer } from "./installer.js";
import { OMP, OPENCODE, PI } from "./plugins.js";

const INSTALLERS = [CLAUDE, CODEX, OPENCODE, PI, OMP, COPILOT];

/** No name at all means Claude Code, and each other host that this machine has. */
export function installersFor(hosts: readonly string[]): Installer[] {
  const known = [...INSTALLERS.map(({ host }) => host), "all"];
  const unknown = hosts.find((host) => !known.includes(host));
  if (unknown !== undefined) {
    throw new TaskfenceError(
      "unsupported-host",
      `The host "${unknown}" is not supported by this release.`,
      `Name one of: ${known.join(", ")}.`,
    );
  }
  if (hosts.length === 0) return INSTALLERS.filter((installer) => installer === CLAUDE || isPresent(installer));
  return INSTALLERS.filter(({ host }) => hosts.includes("all") || hosts.includes(host));
}

export const isPresent = ({ host, folder }: Installer): boolean => holdsFile(folder()) || isOnPath(host, undefined);

// Empty folders may be all that is left of Taskfence's own installation.
function holdsFile(folder: string): boolean {
  try {
    return readdirSync(folder, { withFileTypes: true }).some(
      (entry) => !entry.isDirectory() || holdsFile(join(folder, entry.name)),
    );
  } catch {
    return false;
  }
}
