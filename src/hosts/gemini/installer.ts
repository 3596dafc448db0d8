/** Taskfence's hooks in Gemini CLI's settings. */
import { join } from "node:path";
import type { Project } from "../../state/project.js";
import type { Host, Installer } from "../host.js";
import type { CheckResult } from "../install/check.js";
import { closedHookCommand, hooksFile } from "../install/hook-command.js";
import { addHooks, checkHooks, type HookSettings, readLayer, removeHooks } from "../install/hook-settings.js";
import { anyOf } from "../install/probe.js";
import { HOOK_NAME, isTrusted, TRUST, whySkipped } from "./switches.js";

/** A hook that the host gives up on lets the call through, so the fence's own deadline must come first. */
const TIMEOUT_MS = 600_000;

/** The host lets a call through if the hook's own shell is killed, or if a failure has no words. */
const REFUSE = '{ echo "The hook failed." >&2; exit 2; }';
/** Any other failing code is a refusal, which would block each prompt, or send the agent back to work again and again. */
const WARN = "exit 1";

export function geminiInstaller(host: Host): Installer {
  const kind: HookSettings = {
    host,
    command: (project, event) =>
      `${closedHookCommand(host, project, event)} || ${event === host.hooks.before ? REFUSE : WARN}`,
    handler: { name: HOOK_NAME, timeout: TIMEOUT_MS },
    comments: true,
  };
  return {
    install(project) {
      const { changes } = addHooks(kind, project);
      const isSkipped = changes.length > 0 && project !== undefined && !isTrusted(host, project.root);
      return {
        changes,
        warnings: isSkipped ? [`Gemini CLI runs hooks only in a folder that you trust. ${TRUST}`] : [],
      };
    },
    uninstall: (project) => removeHooks(kind, project),
    check: (project) => check(kind, project),
  };
}

function check(kind: HookSettings, project: Project | undefined): CheckResult[] {
  const { host, comments } = kind;
  const layers = [readLayer("user", hooksFile(host, undefined), comments)];
  if (project) layers.push(readLayer("project", join(project.root, host.hooks.projectFile), comments));
  const findings = layers.flatMap((layer) => checkHooks(kind, layer, project));
  const skipped = findings.length > 0 ? whySkipped(host, project) : undefined;
  return skipped ? [skipped] : anyOf(findings);
}
