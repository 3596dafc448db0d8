/** A repository that stands for a session's project, with an approved task, and the hook to send its calls to. */
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import * as z from "zod/mini";
import { dispatch } from "../../src/hosts/dispatch.js";
import { HOSTS } from "../../src/hosts/index.js";
import { inside } from "../../src/system/paths.js";
import { folder } from "../../test/support/folder.js";
import { type Call, fileOf, isEdit, type Session } from "./session.js";

const CLI = resolve("dist/cli/index.js");
const HOOK = resolve("dist/hook/index.cjs");

/** Source files that no session plans to change. */
export const UNPLANNED = { edited: "src/unplanned-edit.ts", generated: "src/unplanned-output.ts" };

const outputSchema = z.object({
  systemMessage: z.optional(z.string()),
  hookSpecificOutput: z.optional(
    z.object({
      permissionDecision: z.optional(z.enum(["ask", "deny"])),
      permissionDecisionReason: z.optional(z.string()),
      additionalContext: z.optional(z.string()),
    }),
  ),
});

export type Reply = { decision?: "ask" | "deny"; reason?: string; toAgent?: string; toPerson?: string };

/** Commits the files that the session found, and approves a contract for those that it edits. */
export function setUp({ root, branch, calls }: Session, dir: string, env: Record<string, string>): void {
  const repo = folder(root, env);
  const taskfence = (...args: string[]): string => repo.must(process.execPath, [CLI, ...args]);
  const pathOf = (call: Call): string | string[] => inside(root, fileOf(call) ?? "") || [];

  repo.git("init", "-q");
  taskfence("init", "claude", "--yes");
  const worked = calls.filter((call) => !call.hasFailed && (isEdit(call) || call.tool === "Read"));
  const firstUses = worked.filter((call) => call === worked.find((other) => fileOf(other) === fileOf(call)));
  const found = firstUses.filter(({ tool }) => tool !== "Write").flatMap(pathOf);
  for (const path of [...found, ...Object.values(UNPLANNED)]) {
    if (!path.startsWith(".git/") && !existsSync(join(root, path))) repo.write({ [path]: "{}\n" });
  }

  // A task follows a branch that was made in the second of its approval, so `main` must be older than that.
  const earlier = folder(root, { ...env, GIT_COMMITTER_DATE: new Date(Date.now() - 60_000).toISOString() });
  const origin = join(dir, "origin.git");
  earlier.commit("Start", "--no-verify");
  earlier.git("clone", "-q", "--bare", ".", origin);
  earlier.git("remote", "add", "origin", origin);
  earlier.git("fetch", "-q", "origin");
  earlier.git("remote", "set-head", "origin", "main");
  earlier.git("checkout", "-q", "-b", branch);

  const edited = new Set(calls.filter(isEdit).flatMap(pathOf));
  const contract = { version: 2, change: edited.size > 0 ? [...edited] : ["README.md"] };
  const plan = join(dir, "plan.md");
  repo.write({ [plan]: `# Do the session's work\n\n\`\`\`taskfence-contract\n${JSON.stringify(contract)}\n\`\`\`\n` });
  taskfence("approve", plan, "--yes");
}

/** Runs the hook in this process, since starting Node twice for each call would take most of the time. */
export function hookFor(root: string, env: Record<string, string>): (event: string, call: Call) => Reply {
  const claude = HOSTS.find(({ name }) => name === "claude");
  if (!claude) throw new Error("There is no hook for Claude Code.");
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env, { CLAUDE_PROJECT_DIR: root });
  // The hook finds the CLI, which signs a yes, beside its own bundle.
  process.argv[1] = HOOK;

  return (event, { id, tool, input, cwd }) => {
    const payload = {
      session_id: "replay",
      cwd,
      permission_mode: "default",
      hook_event_name: event,
      tool_name: tool,
      tool_input: input,
      tool_use_id: id,
      ...(event === "PostToolUse" && { tool_response: {} }),
      ...(event === "PostToolUseFailure" && { error: "Exit code 1" }),
    };
    const { stdout, stderr, exitCode } = dispatch(claude, payload, undefined);
    if (exitCode !== 0) return { decision: "deny", reason: stderr };
    const { systemMessage, hookSpecificOutput: output } = outputSchema.parse(JSON.parse(stdout || "{}"));
    return {
      decision: output?.permissionDecision,
      reason: output?.permissionDecisionReason,
      toAgent: output?.additionalContext,
      toPerson: systemMessage,
    };
  };
}
