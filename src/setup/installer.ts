import type { Project } from "../state/project.js";
import type { CheckResult } from "./check.js";
import type { FileChanges } from "./file-change.js";

/** `install` and `uninstall` work on the project's settings, or on the user's when they are given no project. */
export type Installer = {
  /** Also the name of its program. */
  host: string;
  title: string;
  /** Where the host keeps the user's settings. */
  folder(): string;
  install(project: Project | undefined): FileChanges;
  uninstall(project: Project | undefined): FileChanges;
  /** Finds nothing where the host has no Taskfence hooks. */
  check(project: Project | undefined): CheckResult[];
};
