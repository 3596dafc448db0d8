/** Rare events need the plan reader or the audit. They go to the CLI bundle, so that the hook's own stays quick to load. */
import { spawnSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod/mini";
import { TaskfenceError } from "../error.js";
import type { Project } from "../fence/project.js";
import type { ClaudeAnswer } from "./claude-event.js";

export const planRequestSchema = z.object({
  stage: z.enum(["offered", "approved"]),
  text: z.string(),
  file: z.optional(z.string()),
});

export type PlanRequest = z.infer<typeof planRequestSchema>;

const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;

type Run = { ok: boolean; stdout: string; stderr: string };

export function runCli({ root }: Project, args: readonly string[], input = ""): Run {
  // The running script is dist/hook/index.cjs, or under `taskfence hook` the CLI itself.
  const cli = join(realpathSync(process.argv[1] ?? "."), "../../cli/index.js");
  if (!existsSync(cli)) throw new TaskfenceError("no-cli", `${cli} is missing.`, "Install Taskfence again.");
  // With the host's mark, the CLI would take itself for part of an agent's command.
  const { CLAUDECODE: _, ...env } = process.env;
  const { status, stdout, stderr, error } = spawnSync(process.execPath, [cli, "--root", root, ...args], {
    cwd: root,
    env,
    input,
    encoding: "utf8",
    maxBuffer: MAX_OUTPUT_BYTES,
  });
  if (error) throw error;
  return { ok: status === 0, stdout, stderr };
}

export function askAboutPlan(project: Project, request: PlanRequest): ClaudeAnswer {
  const { ok, stdout, stderr } = runCli(project, ["hook", "claude", "--plan"], JSON.stringify(request));
  if (ok) return JSON.parse(stdout) as ClaudeAnswer;
  throw new TaskfenceError("cli-failed", stderr.trim() || "The CLI was stopped.", "Run `taskfence doctor`.");
}
