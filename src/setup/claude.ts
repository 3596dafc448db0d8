/** Taskfence's hooks in Claude Code's settings files, and its plugin. */
import { join } from "node:path";
import * as z from "zod/mini";
import { claudeFolder } from "../hosts/claude/files.js";
import { parseJson } from "../hosts/payload.js";
import type { Project } from "../state/project.js";
import { shellWord } from "../system/text.js";
import { ok, problem, warning } from "./check.js";
import type { CheckResult } from "./check.js";
import { CLAUDE_SETTINGS } from "./claude-settings.js";
import { readText } from "./files.js";
import { addHooks, checkHooks, readLayer, removeHooks } from "./hook-settings.js";
import type { Layer } from "./hook-settings.js";
import type { Installer } from "./installer.js";
import { anyOf, probe } from "./probe.js";

const PLUGIN = "taskfence@taskfence";

export const CLAUDE: Installer = {
  host: "claude",
  title: "Claude Code",
  folder: claudeFolder,
  install: (project) => addHooks(CLAUDE_SETTINGS, project),
  uninstall: (project) => removeHooks(CLAUDE_SETTINGS, project),
  check: checkClaude,
};

function checkClaude(project: Project | undefined): CheckResult[] {
  const layers = readLayers(project);
  const off = layers.findLast(({ settings }) => settings.disableAllHooks !== undefined);
  if (off?.settings.disableAllHooks === true) {
    return [problem(`${off.file} turns every hook off.`, 'Remove "disableAllHooks" from it.')];
  }
  const findings = layers.flatMap((layer) => checkHooks(CLAUDE_SETTINGS, layer, project));
  const plugin = layers.map(({ settings }) => settings.enabledPlugins?.[PLUGIN]).findLast((on) => on !== undefined);
  return anyOf(plugin === true ? [...findings, checkPlugin(project)] : findings);
}

/** From the weakest to the strongest. */
function readLayers(project: Project | undefined): Layer[] {
  const user = readLayer("user", CLAUDE_SETTINGS.userFile());
  if (!project || join(project.root, ".claude") === claudeFolder()) return [user];
  const files = ["settings.json", "settings.local.json"].map((name) => join(project.root, ".claude", name));
  return [user, ...files.map((file) => readLayer("project", file))];
}

const installedSchema = z.object({
  plugins: z.object({ [PLUGIN]: z.array(z.object({ installPath: z.string(), projectPath: z.optional(z.string()) })) }),
});

function checkPlugin(project: Project | undefined): CheckResult {
  const reinstall = `Run \`claude plugin install ${PLUGIN}\`.`;
  const record = installedSchema.safeParse(parseJson(readText(join(claudeFolder(), "plugins/installed_plugins.json"))));
  const copy = record.data?.plugins[PLUGIN].find(({ projectPath }) => !projectPath || projectPath === project?.root);
  if (!copy) return warning("The plugin is enabled, but no installed copy was found to try.", reinstall);
  const fault = probe(`node ${shellWord(join(copy.installPath, "dist/hook/index.cjs"))} claude`, project);
  return fault === undefined
    ? ok("The plugin's hook refused a forbidden call.")
    : problem(`The plugin's hook let a forbidden call through: ${fault}`, reinstall);
}
