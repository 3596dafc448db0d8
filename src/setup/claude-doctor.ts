/** Whether Claude Code would reach the fence, found out by running each installed hook. */
import { spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import * as z from "zod/mini";
import type { Project } from "../fence/project.js";
import { git } from "../git/run.js";
import { inScratch } from "../git/scratch.js";
import { shellWord, someOf } from "../text.js";
import { lastingPath } from "./bundle.js";
import { ok, problem, warning } from "./check.js";
import type { Finding } from "./check.js";
import { claudeFolder, entriesOf, EVENTS, parseSettings, PORTABLE_COMMAND } from "./claude-settings.js";
import type { Settings } from "./claude-settings.js";
import { readText } from "./files.js";

const PLUGIN = "taskfence@taskfence";
const PROBE_TIMEOUT_MS = 30_000;

type Layer = { scope: "user" | "project" | "local"; file: string; settings: Settings };

export function checkClaude(project: Project | undefined): Finding[] {
  const layers = readLayers(project);
  const off = layers.findLast(({ settings }) => settings.disableAllHooks !== undefined);
  if (off?.settings.disableAllHooks === true) {
    return [problem(`${off.file} turns every hook off.`, 'Remove "disableAllHooks" from it.')];
  }
  const findings = layers.flatMap((layer) => checkHooks(layer, project));
  const plugin = layers.map(({ settings }) => settings.enabledPlugins?.[PLUGIN]).findLast((on) => on !== undefined);
  if (plugin === true) findings.push(checkPlugin(project));
  if (findings.length === 0) {
    return [problem("Claude Code has no Taskfence hooks.", "Run `taskfence install claude`, or install the plugin.")];
  }
  // One installation that works is enough.
  const isFenced = findings.some(({ status }) => status === "ok");
  return findings.map((each) => (isFenced && each.status === "problem" ? { ...each, status: "warning" } : each));
}

/** From the weakest to the strongest. */
function readLayers(project: Project | undefined): Layer[] {
  const read = (scope: Layer["scope"], file: string): Layer => ({
    scope,
    file,
    settings: parseSettings(readText(file), file),
  });
  const user = read("user", join(claudeFolder(), "settings.json"));
  if (!project || join(project.root, ".claude") === claudeFolder()) return [user];
  const folder = join(project.root, ".claude");
  return [user, read("project", join(folder, "settings.json")), read("local", join(folder, "settings.local.json"))];
}

function checkHooks({ scope, file, settings }: Layer, project: Project | undefined): Finding[] {
  const all = entriesOf(settings);
  if (all.length === 0) return [];
  const reinstall = `Run \`taskfence install claude --scope ${scope === "user" ? "user" : "project"}\`.`;
  const entries = all.filter(({ isNarrowed }) => !isNarrowed);
  const missing = EVENTS.filter((event) => !entries.some((entry) => entry.event === event));
  const command = entries.find(({ event }) => event === "PreToolUse")?.command;
  if (missing.length > 0 || command === undefined) {
    return [problem(`The hooks in ${file} do not cover ${someOf(missing)}.`, reinstall)];
  }
  // A repository's settings may come from anybody, so only the known command is run.
  if (scope !== "user" && entries.some((entry) => entry.command !== PORTABLE_COMMAND)) {
    return [problem(`The hooks in ${file} are not the ones that this release writes.`, reinstall)];
  }
  const fault = probe(command, project);
  if (fault === undefined) return [ok(`The hook in ${file} refused a forbidden call.`)];
  const remedy =
    scope === "user" ? reinstall : "Put `taskfence` and `node` on PATH, or run `taskfence install claude`.";
  return [problem(`The hook in ${file} let a forbidden call through: ${fault}`, remedy)];
}

const installedSchema = z.object({
  plugins: z.object({ [PLUGIN]: z.array(z.object({ installPath: z.string(), projectPath: z.optional(z.string()) })) }),
});

function checkPlugin(project: Project | undefined): Finding {
  const reinstall = `Run \`claude plugin install ${PLUGIN}\`.`;
  const record = installedSchema.safeParse(parseJson(readText(join(claudeFolder(), "plugins/installed_plugins.json"))));
  const copy = record.data?.plugins[PLUGIN].find(({ projectPath }) => !projectPath || projectPath === project?.root);
  if (!copy) return warning("The plugin is enabled, but no installed copy was found to try.", reinstall);
  const fault = probe(`node ${shellWord(join(copy.installPath, "dist/hook/index.cjs"))} claude`, project);
  return fault === undefined
    ? ok("The plugin's hook refused a forbidden call.")
    : problem(`The plugin's hook let a forbidden call through: ${fault}`, reinstall);
}

const denialSchema = z.object({ hookSpecificOutput: z.object({ permissionDecision: z.literal("deny") }) });

/**
 * Shows the hook an agent that approves its own plan, which every mode refuses. The call is never run, and a scratch
 * project keeps it out of any real task's receipts. Returns what went wrong, if anything did.
 */
function probe(command: string, project: Project | undefined): string | undefined {
  const { status, stdout, stderr, error } = inScratch((folder) => {
    const cwd = join(folder, "project");
    mkdirSync(cwd);
    git(cwd, ["init", "--quiet", "--template="]);
    const tool_input = { command: "taskfence approve plan.md --yes" };
    return spawnSync("/bin/sh", ["-c", command], {
      cwd,
      input: JSON.stringify({ hook_event_name: "PreToolUse", cwd, tool_name: "Bash", tool_input }),
      env: {
        ...process.env,
        PATH: lastingPath(project).join(delimiter),
        CLAUDE_PROJECT_DIR: cwd,
        TASKFENCE_STATE_DIR: join(folder, "state"),
      },
      encoding: "utf8",
      timeout: PROBE_TIMEOUT_MS,
    });
  });
  if (status === null) return `it did not finish (${error?.message ?? "killed"}).`;
  if (denialSchema.safeParse(parseJson(stdout)).success) return undefined;
  if (status === 0) return stdout === "" ? "it found no Taskfence to run." : "its answer was not a refusal.";
  return `it exited with ${status}. ${stderr.trim().slice(0, 300)}`.trim();
}

function parseJson(text: string | undefined): unknown {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}
