import { HOST_GUARDS, HOST_SETTINGS, PERSONAL_HOST_SETTINGS } from "../contract/hosts.generated.js";
import { CONFIG_FILE, SIGNERS_FILE } from "../contract/layout.js";
import { looseMatcher } from "../contract/selector.js";

export const isPolicyFile = (path: string): boolean => path === CONFIG_FILE || path === SIGNERS_FILE;

export const WORKFLOW_FILE = ".github/workflows/taskfence.yml";
export const ACCEPT_WORKFLOW_FILE = ".github/workflows/taskfence-accept.yml";

/** Files that decide whether and how the fence and the audit run. */
export const isSetupFile = looseMatcher([
  CONFIG_FILE,
  SIGNERS_FILE,
  ...HOST_SETTINGS,
  ...PERSONAL_HOST_SETTINGS,
  ...HOST_GUARDS,
  ".github/workflows/**",
  ".gitlab-ci.yml",
]);

/** Files that setting a repository up writes. */
export function isFirstSetupFile(path: string): boolean {
  return isPolicyFile(path) || [...HOST_SETTINGS, WORKFLOW_FILE, ACCEPT_WORKFLOW_FILE].includes(path);
}
