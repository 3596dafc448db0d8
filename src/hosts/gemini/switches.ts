/** What keeps Gemini CLI from running hooks that are installed: its settings, and its trust in the folder. */
import { dirname, join } from "node:path";
import { parse } from "jsonc-parser";
import type { Project } from "../../state/project.js";
import { readText } from "../../system/file-changes.js";
import { inside, realPath } from "../../system/paths.js";
import type { Host } from "../host.js";
import { type CheckResult, problem } from "../install/check.js";
import { hooksFile, isHookCommand } from "../install/hook-command.js";
import { fields, type Input, list } from "../payload.js";

/** By this the host lists the hooks, switches them off, and reports on them. */
export const HOOK_NAME = "taskfence";

export const TRUST = "Start Gemini CLI here and trust the folder, or run /permissions in it.";

type Layer = { file: string; settings: Input };

const read = (file: string): Layer => ({ file, settings: fields(parse(readText(file) ?? "")) });

/** From the weakest to the strongest. */
export function readLayers(host: Host, project: Project | undefined): Layer[] {
  const machine = process.platform === "darwin" ? "/Library/Application Support/GeminiCli" : "/etc/gemini-cli";
  const system = process.env.GEMINI_CLI_SYSTEM_SETTINGS_PATH || join(machine, "settings.json");
  const defaults = process.env.GEMINI_CLI_SYSTEM_DEFAULTS_PATH || join(dirname(system), "system-defaults.json");
  const own = project ? [join(project.root, host.hooks.projectFile)] : [];
  return [defaults, hooksFile(host, undefined), ...own, system].map(read);
}

/** The strongest layer that says whether something is `enabled`, if it says no. */
function turnedOff(layers: readonly Layer[], partOf: (settings: Input) => unknown): Layer | undefined {
  const enabled = ({ settings }: Layer): unknown => fields(partOf(settings)).enabled;
  const last = layers.findLast((layer) => enabled(layer) !== undefined);
  return last && enabled(last) === false ? last : undefined;
}

export function whySkipped(host: Host, project: Project | undefined): CheckResult | undefined {
  const layers = readLayers(host, project);
  const off = turnedOff(layers, ({ hooksConfig }) => hooksConfig);
  if (off) return problem(`${off.file} turns every hook off.`, 'Remove "enabled" from its "hooksConfig".');
  const isOurs = (name: unknown): boolean => name === HOOK_NAME || isHookCommand(String(name), host.name);
  const listing = layers.find(({ settings }) => list(fields(settings.hooksConfig).disabled).some(isOurs));
  if (listing) {
    return problem(`${listing.file} turns Taskfence's hooks off.`, `Run /hooks enable ${HOOK_NAME} in Gemini CLI.`);
  }
  if (!project || isTrusted(host, project.root)) return undefined;
  return problem("Gemini CLI does not trust this folder, so it runs no hooks here, not even the user's.", TRUST);
}

export function isTrusted(host: Host, folder: string): boolean {
  const { GEMINI_CLI_TRUST_WORKSPACE: told, GEMINI_RESTRICTED_MODE, GEMINI_CLI_TRUSTED_FOLDERS_PATH } = process.env;
  if (told === "false" || GEMINI_RESTRICTED_MODE === "true") return false;
  // A project's own settings have no say in this.
  const trustsAll = turnedOff(readLayers(host, undefined), ({ security }) => fields(security).folderTrust);
  if (told === "true" || trustsAll) return true;
  const { settings: rules } = read(GEMINI_CLI_TRUSTED_FOLDERS_PATH || join(host.userFolder(), "trustedFolders.json"));
  const [nearest] = Object.entries(rules)
    .filter(([path, level]) => inside(realPath(level === "TRUST_PARENT" ? dirname(path) : path), folder) !== undefined)
    .sort(([one], [other]) => other.length - one.length);
  return nearest !== undefined && nearest[1] !== "DO_NOT_TRUST";
}
