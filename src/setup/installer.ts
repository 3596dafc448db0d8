import type { Project } from "../fence/project.js";
import type { Finding } from "./check.js";
import type { Steps } from "./step.js";

/** `install` and `uninstall` work on the project's settings, or on the user's when they are given no project. */
export type Installer = {
  /** Also the name of its program. */
  host: string;
  title: string;
  /** Where the host keeps the user's settings. */
  folder(): string;
  install(project: Project | undefined): Steps;
  uninstall(project: Project | undefined): Steps;
  /** Finds nothing where the host has no Taskfence hooks. */
  check(project: Project | undefined): Finding[];
};
