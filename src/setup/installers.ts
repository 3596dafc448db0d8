import { TaskfenceError } from "../error.js";
import type { Project } from "../fence/project.js";
import type { Finding } from "./check.js";
import { checkClaude } from "./claude-doctor.js";
import { installClaude, uninstallClaude } from "./claude-settings.js";
import type { Steps } from "./step.js";

export const SCOPES = ["user", "project"] as const;
export type Scope = (typeof SCOPES)[number];

/** `install` and `uninstall` work on the project's settings, or on the user's when they are given no project. */
export type Installer = {
  host: string;
  install(project: Project | undefined): Steps;
  uninstall(project: Project | undefined): Steps;
  check(project: Project | undefined): Finding[];
};

const INSTALLERS: Installer[] = [
  { host: "claude", install: installClaude, uninstall: uninstallClaude, check: checkClaude },
];

/** No name at all means the same as `all`. */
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
  return INSTALLERS.filter(({ host }) => hosts.length === 0 || hosts.includes("all") || hosts.includes(host));
}
