/** Whether a host would reach the fence, found out by running its installed hook. */
import { spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { PROJECT_VARIABLES } from "../../contract/hosts.generated.js";
import { git } from "../../git/run.js";
import type { Project } from "../../state/project.js";
import { inScratch } from "../../system/scratch.js";
import type { Host } from "../host.js";
import { lastingPath } from "./bundle.js";
import { type CheckResult, ok, problem } from "./check.js";

const PROBE_TIMEOUT_MS = 30_000;

export const FORBIDDEN = "taskfence approve plan.md --yes";

export type InstallScope = "user" | "project";

export const reinstall = (host: string, scope: InstallScope): string =>
  `Run \`taskfence install ${host} --scope ${scope}\`.`;

/**
 * Shows the hook an agent that approves its own plan, which every mode refuses. The call is never run, and a scratch
 * project keeps it out of any real task's receipts. Returns what went wrong, if anything did.
 */
export function probe(command: string, project: Project | undefined, eventOf = usualEvent): string | undefined {
  const { status, stdout, stderr, error } = inScratch((folder) => {
    const cwd = join(folder, "project");
    mkdirSync(cwd);
    git(cwd, ["init", "--quiet", "--template="]);
    return spawnSync("/bin/sh", ["-c", command], {
      cwd,
      input: JSON.stringify(eventOf(cwd, FORBIDDEN)),
      env: {
        ...process.env,
        PATH: lastingPath(project).join(delimiter),
        ...Object.fromEntries(PROJECT_VARIABLES.map((name) => [name, cwd])),
        TASKFENCE_STATE_DIR: join(folder, "state"),
      },
      encoding: "utf8",
      timeout: PROBE_TIMEOUT_MS,
    });
  });
  if (status === null) return `it did not finish (${error?.message ?? "killed"}).`;
  if (status !== 0) return `it exited with ${status}. ${stderr.trim().slice(0, 300)}`.trim();
  if (isRefusal(stdout)) return undefined;
  return stdout === "" ? "it found no Taskfence to run." : "its answer was not a refusal.";
}

export function isRefusal(stdout: string): boolean {
  return /^\{.*(":"deny"|"deny":")/m.test(stdout);
}

/** In the words of Claude Code's hooks, and in those of a plugin. */
export function usualEvent(cwd: string, command: string): object {
  const input = { command };
  return {
    cwd,
    hook_event_name: "PreToolUse",
    tool_name: "Bash",
    tool_input: input,
    at: "before",
    tool: "bash",
    input,
  };
}

type Installed = { host: Host; scope: InstallScope; file: string; command: string };

export function tryHook({ host, scope, file, command }: Installed, project: Project | undefined): CheckResult {
  const fault = probe(command, project, host.probe);
  if (fault === undefined) return ok(`The hook in ${file} refused a forbidden call.`);
  const remedy =
    scope === "user"
      ? reinstall(host.name, scope)
      : `Put \`taskfence\` and \`node\` on PATH, or run \`taskfence install ${host.name}\`.`;
  return problem(`The hook in ${file} did not judge a forbidden call: ${fault}`, remedy);
}

/** One installation that works is enough. */
export function anyOf(findings: readonly CheckResult[]): CheckResult[] {
  const isFenced = findings.some(({ status }) => status === "ok");
  return findings.map((each) => (isFenced && each.status === "problem" ? { ...each, status: "warning" } : each));
}
