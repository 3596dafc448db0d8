import { existsSync } from "node:fs";
import { join } from "node:path";
import { HOST_NAMES } from "../contract/hosts.generated.js";
import type { Host } from "../hosts/host.js";
import { HOSTS } from "../hosts/index.js";
import { isOnPath } from "../hosts/install/bundle.js";
import { hooksFile } from "../hosts/install/hook-command.js";
import { TaskfenceError } from "../system/error.js";
import { entriesIn } from "../system/files-below.js";

/** No name at all means Claude Code, and each other host that this machine has. */
export function chooseHosts(names: readonly string[]): Host[] {
  const known = [...HOST_NAMES, "all"];
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) {
    throw new TaskfenceError(
      "unsupported-host",
      `The host "${unknown}" is not supported by this release.`,
      `Name one of: ${known.join(", ")}.`,
    );
  }
  if (names.length === 0) return HOSTS.filter((host, at) => at === 0 || isPresent(host));
  return HOSTS.filter(({ name }) => names.includes("all") || names.includes(name));
}

export function isPresent(host: Host): boolean {
  return (
    existsSync(hooksFile(host, undefined)) ||
    (host.isPresent?.() ?? (holdsFile(host.userFolder()) || isOnPath(host.name, undefined)))
  );
}

// Empty folders may be all that is left of Taskfence's own installation, and two hosts may share a folder.
function holdsFile(folder: string): boolean {
  return entriesIn(folder).some((entry) =>
    entry.isDirectory() ? holdsFile(join(folder, entry.name)) : !entry.name.startsWith("taskfence"),
  );
}
