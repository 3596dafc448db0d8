/** What each of Claude Code's tools does to a project. */
import { resolve } from "node:path";
import type { Action } from "../../fence/call.js";
import { withHome } from "../../system/paths.js";
import { isPath, lacking, reading, running, writing } from "../actions.js";
import type { Input } from "../payload.js";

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
  const locate = (path: string): string => resolve(cwd, withHome(path));
  const { content, old_string: old, new_string: fresh, replace_all: everywhere } = input;
  const edit = (field: string): Action =>
    isPath(input[field]) ? writing(input[field], locate, { content, old, fresh, everywhere }) : lacking(field);

  if (tool === "Write" || tool === "Edit" || tool === "MultiEdit") return edit("file_path");
  if (tool === "NotebookEdit") return edit("notebook_path");
  if (tool === "Bash" || tool === "Monitor") return running(input.command);
  if (READERS.has(tool)) return reading([input.file_path, input.path, input.notebook_path].find(isPath), locate);
  return { kind: HARMLESS.has(tool) ? "harmless" : "unknown" };
}
