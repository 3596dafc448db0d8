/** What each of Claude Code's tools does to a project. */
import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";
import type { Action } from "../fence/call.js";

type Input = Record<string, unknown>;

const READERS = new Set(["Read", "Glob", "Grep", "NotebookRead", "LS", "LSP"]);

// These plan, ask, search or delegate. The calls that a sub-agent or a skill makes are hooked in their turn.
const HARMLESS = new Set(
  `Agent Task Workflow ListAgents SendMessage ReportFindings Skill SlashCommand ToolSearch
  AskUserQuestion EnterPlanMode ExitPlanMode EnterWorktree ExitWorktree WebFetch WebSearch
  TodoWrite TaskCreate TaskGet TaskList TaskUpdate TaskOutput TaskStop BashOutput KillShell
  CronCreate CronDelete CronList ScheduleWakeup StructuredOutput DeferredToolPlaceholder
  ListMcpResourcesTool ReadMcpResourceTool`.split(/\s+/),
);

export function actionOf(tool: string, input: Input, cwd: string): Action {
  const pathIn = (field: string): string | undefined => {
    const value = input[field];
    if (typeof value !== "string" || value === "" || value.includes("\0")) return undefined;
    const path = value.replace(/^~(?=\/|$)/, () => homedir());
    return join(isAbsolute(path) ? "/" : cwd, path);
  };
  const edit = (field: string): Action => {
    const path = pathIn(field);
    return path === undefined
      ? { kind: "malformed", problem: `it has no ${field}` }
      : { kind: "edit", path, ...resultOf(input) };
  };

  if (tool === "Write" || tool === "Edit" || tool === "MultiEdit") return edit("file_path");
  if (tool === "NotebookEdit") return edit("notebook_path");
  if (tool === "Bash" || tool === "Monitor") {
    const { command } = input;
    return typeof command === "string"
      ? { kind: "shell", line: command }
      : { kind: "malformed", problem: "it has no command" };
  }
  if (READERS.has(tool))
    return { kind: "read", path: pathIn("file_path") ?? pathIn("path") ?? pathIn("notebook_path") };
  return { kind: HARMLESS.has(tool) ? "harmless" : "unknown" };
}

function resultOf({ content, old_string: from, new_string: to, replace_all: all }: Input): {
  result?: (before: string) => string;
} {
  if (typeof content === "string") return { result: () => content };
  if (typeof from !== "string" || typeof to !== "string") return {};
  return { result: (before) => (all === true ? before.replaceAll(from, () => to) : before.replace(from, () => to)) };
}
