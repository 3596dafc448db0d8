/** Taskfence's hooks in Cursor's `hooks.json`. */
import { join } from "node:path";
import type { Project } from "../../state/project.js";
import { attempt } from "../../system/attempt.js";
import { CLAUDE } from "../claude/descriptor.js";
import type { Host, Installer } from "../host.js";
import { type CheckResult, problem } from "../install/check.js";
import { closedHookCommand, hooksFile, ungrouped } from "../install/hook-command.js";
import {
  addHooks,
  checkScopes,
  entriesOf,
  type HookSettings,
  readLayer,
  removeHooks,
} from "../install/hook-settings.js";
import { reinstall } from "../install/probe.js";

export function cursorInstaller(host: Host): Installer {
  const kind: HookSettings = {
    host,
    // Its own `failClosed` would also refuse every call of a teammate who has no Taskfence.
    command: (project, event) => closedHookCommand(host, project, event),
    header: { version: 1 },
    isFlat: true,
    comments: true,
  };
  return {
    install: (project) => addHooks(kind, project),
    uninstall: (project) => removeHooks(kind, project),
    check: (project) => [...checkScopes(kind, project), ...checkBorrowed(project)],
  };
}

/** Cursor runs Claude Code's hooks too, and hands them their input as a here-document. */
function checkBorrowed(project: Project | undefined): CheckResult[] {
  const files = {
    user: hooksFile(CLAUDE, undefined),
    project: project && join(project.root, CLAUDE.hooks.projectFile),
  };
  return (["user", "project"] as const).flatMap((scope) => {
    const file = files[scope];
    const entries = file === undefined ? [] : attempt(() => entriesOf(readLayer(scope, file).settings, CLAUDE.name));
    if (!entries?.some(({ command }) => ungrouped(command) === command)) return [];
    return problem(
      `Cursor runs the hooks in ${file} too, and they cannot read its input.`,
      reinstall(CLAUDE.name, scope),
    );
  });
}
