/** The hosts that load a file of JavaScript. It is a copy of a small bundle, which starts the hook. */
import { readFileSync } from "node:fs";
import type { Project } from "../../state/project.js";
import { TaskfenceError } from "../../system/error.js";
import { NO_CHANGES, readText, takingOut, writing } from "../../system/file-changes.js";
import { bundleAt } from "../../system/release.js";
import type { Host, Installer } from "../host.js";
import { type CheckResult, warning } from "./check.js";
import { hookCommand, hooksFile } from "./hook-command.js";
import { anyOf, reinstall, tryHook } from "./probe.js";

const MARK = "// Written by `taskfence install`";

/** Why the host would skip the project's copy, if it would. */
type Distrust = (project: Project) => CheckResult | undefined;

/** `bundle` is the folder of `dist/` that is copied. */
type Plugin = { host: Host; bundle: string; distrust: Distrust | undefined };

export function pluginInstaller(host: Host, bundle: string, distrust?: Distrust): Installer {
  const plugin = { host, bundle, distrust };
  return {
    install(project) {
      const file = hooksFile(host, project);
      if (readText(file)?.includes(MARK) !== false)
        return writing(file, textOf(plugin, project), `add the hooks of ${host.title}`);
      throw new TaskfenceError(
        "foreign-plugin",
        `${file} was not written by this program.`,
        "Move it away, and try again.",
      );
    },
    uninstall(project) {
      const file = hooksFile(host, project);
      const text = readText(file) ?? "";
      // One variable moves the folders of both Pi and OMP, so the file may be the other's.
      const owner = / hook (\w+)";/.exec(text)?.[1] ?? host.name;
      if (!text.includes(MARK) || owner !== host.name) return NO_CHANGES;
      return takingOut(file, "", `take out the hooks of ${host.title}`);
    },
    check: (project) =>
      anyOf([...checkCopy(plugin, undefined, project), ...(project ? checkCopy(plugin, project, project) : [])]),
  };
}

const commandLine = (command: string): string => `const HOOK_COMMAND = ${JSON.stringify(command)};`;

function textOf({ host, bundle }: Plugin, project: Project | undefined): string {
  const header = [`${MARK}, which replaces any edit.`, "/* eslint-disable */", commandLine(hookCommand(host, project))];
  return `${header.join("\n")}\n\n${readFileSync(bundleAt(`${bundle}/index.js`), "utf8")}`;
}

/** `owner` is undefined for the user's copy. No copy is ever run, since a repository's may come from anybody. */
function checkCopy(plugin: Plugin, owner: Project | undefined, project: Project | undefined): CheckResult[] {
  const host = plugin.host.name;
  const [file, scope] = [hooksFile(plugin.host, owner), owner ? "project" : "user"] as const;
  const text = readText(file)?.replaceAll("\r\n", "\n");
  if (!text?.includes(MARK)) return [];
  const distrust = owner && plugin.distrust?.(owner);
  if (distrust) return [distrust];
  if (text === textOf(plugin, owner))
    return [tryHook({ host: plugin.host, scope, file, command: hookCommand(plugin.host, owner) }, project)];
  return [warning(`${file} is not what this release writes, so it was not tried.`, reinstall(host, scope))];
}
