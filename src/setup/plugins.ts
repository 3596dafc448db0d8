/** The hosts that load a file of JavaScript. It is a copy of a small bundle, which starts the hook. */
import { readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { ompFolder } from "../hosts/omp/adapter.js";
import { fields, parseJson } from "../hosts/payload.js";
import type { Project } from "../state/project.js";
import { TaskfenceError } from "../system/error.js";
import { homeFolder, withHome } from "../system/paths.js";
import { bundleAt } from "./bundle.js";
import { problem, warning } from "./check.js";
import type { CheckResult } from "./check.js";
import { NO_CHANGES } from "./file-change.js";
import { projectFile, readText, takingOut, writing } from "./files.js";
import { hookCommand } from "./hook-command.js";
import type { Installer } from "./installer.js";
import { anyOf, reinstall, tryHook } from "./probe.js";

const MARK = "// Written by `taskfence install`";

type Plugin = Pick<Installer, "host" | "title" | "folder"> & {
  bundle: "opencode" | "pi";
  /** Below the host's folder, which in a project is named after the host. */
  path: string;
  /** Why the host would skip the project's copy, if it would. */
  distrust?(project: Project): CheckResult | undefined;
};

const piFolder = (): string => resolve(withHome(process.env.PI_CODING_AGENT_DIR || "~/.pi/agent"));

export const OPENCODE = installerOf({
  host: "opencode",
  title: "OpenCode",
  folder: () => resolve(process.env.XDG_CONFIG_HOME || join(homeFolder(), ".config"), "opencode"),
  bundle: "opencode",
  path: "plugins/taskfence.js",
});

const EXTENSION = { bundle: "pi", path: "extensions/taskfence.js" } as const;

export const PI = installerOf({ host: "pi", title: "Pi", folder: piFolder, ...EXTENSION, distrust: piDistrust });
export const OMP = installerOf({ host: "omp", title: "OMP", folder: ompFolder, ...EXTENSION });

function installerOf(plugin: Plugin): Installer {
  const { host, title, folder } = plugin;
  return {
    host,
    title,
    folder,
    install(project) {
      const file = fileOf(plugin, project);
      if (readText(file)?.includes(MARK) !== false)
        return writing(file, textOf(plugin, project), `add the hooks of ${title}`);
      throw new TaskfenceError(
        "foreign-plugin",
        `${file} was not written by this program.`,
        "Move it away, and try again.",
      );
    },
    uninstall(project) {
      const file = fileOf(plugin, project);
      return readText(file)?.includes(MARK) ? takingOut(file, "", `take out the hooks of ${title}`) : NO_CHANGES;
    },
    check: (project) =>
      anyOf([...checkCopy(plugin, undefined, project), ...(project ? checkCopy(plugin, project, project) : [])]),
  };
}

function fileOf({ host, folder, path }: Plugin, project: Project | undefined): string {
  return project ? projectFile(project, `.${host}/${path}`) : join(folder(), path);
}

const commandLine = (command: string): string => `const HOOK_COMMAND = ${JSON.stringify(command)};`;

function textOf({ host, bundle }: Plugin, project: Project | undefined): string {
  const header = [`${MARK}, which replaces any edit.`, "/* eslint-disable */", commandLine(hookCommand(host, project))];
  return `${header.join("\n")}\n\n${readFileSync(bundleAt(`${bundle}/index.js`), "utf8")}`;
}

/** `owner` is undefined for the user's copy. No copy is ever run, since a repository's may come from anybody. */
function checkCopy(plugin: Plugin, owner: Project | undefined, project: Project | undefined): CheckResult[] {
  const { host } = plugin;
  const [file, scope] = [fileOf(plugin, owner), owner ? "project" : "user"] as const;
  const text = readText(file)?.replaceAll("\r\n", "\n");
  if (!text?.includes(MARK)) return [];
  const distrust = owner && plugin.distrust?.(owner);
  if (distrust) return [distrust];
  if (text === textOf(plugin, owner))
    return [tryHook({ host, scope, file, command: hookCommand(host, owner) }, project)];
  return [warning(`${file} is not what this release writes, so it was not tried.`, reinstall(host, scope))];
}

/** The nearest folder with a saved decision settles it, and otherwise the user's default. */
function piDistrust({ root }: Project): CheckResult | undefined {
  const read = (name: string): Record<string, unknown> => fields(parseJson(readText(join(piFolder(), name))));
  const [saved, folders] = [read("trust.json"), [root]];
  for (const folder of folders) if (folder !== dirname(folder)) folders.push(dirname(folder));
  const decision = folders.map((folder) => saved[folder]).find((each) => typeof each === "boolean");
  if (decision ?? read("settings.json").defaultProjectTrust === "always") return undefined;
  return problem(
    "Pi does not trust this project, so it skips the project's extension without a word.",
    "Start Pi here and trust the folder, or run `taskfence install pi`.",
  );
}
