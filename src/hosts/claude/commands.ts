/**
 * The plugin's slash commands. The hook runs them when the host reports that one was typed. An agent cannot cause that
 * event: the Skill tool is refused these skills, and a prompt that the agent schedules is not expanded.
 */
import { currentBranch } from "../../git/branch.js";
import { currentTask } from "../../lifecycle/current.js";
import { projectOf } from "../../lifecycle/follow/worktrees.js";
import { likelyBase } from "../../state/likely-base.js";
import { leaveNote } from "../../state/notes.js";
import type { Project } from "../../state/project.js";
import { wordsOf } from "../../system/shell-words.js";
import { shellWord } from "../../system/text.js";
import { cliOutput, previewOf, reasonOf, runCli, saysYes } from "../cli.js";
import type { DialogAnswer } from "../reply.js";
import { typedArguments } from "../typed.js";
import type { Payload } from "./event.js";

type Command = (project: Project, typed: string) => string;

const COMMANDS = new Map<string, Command>([
  ["taskfence:status", (project) => cliOutput(project, ["status"])],
  ["taskfence:report", report],
  ["taskfence:complete", (project, typed) => cliOutput(project, ["complete", "--yes", ...wordsOf(typed)])],
  [
    "taskfence:approve",
    (project, typed) => cliOutput(project, ["approve", "--yes", ...typedArguments(project, "approve", typed)]),
  ],
  [
    "taskfence:amend",
    (project, typed) => cliOutput(project, ["amend", "--yes", ...typedArguments(project, "amend", typed)]),
  ],
  ["taskfence:sign", (project, typed) => cliOutput(project, ["sign", "--yes", ...wordsOf(typed)])],
  ["taskfence:revoke", (project, typed) => cliOutput(project, ["revoke", "--yes", ...reasonOf(typed)])],
  ["taskfence:rollback", rollback],
  ["taskfence:resume", resume],
]);

const ABOUT_FILES = new Set(["taskfence:status", "taskfence:report", "taskfence:rollback"]);

export function typedCommand(project: Project, payload: Payload): DialogAnswer {
  const { command_name: name = "", command_args: typed = "", session_id, prompt_id } = payload;
  const command = COMMANDS.get(name);
  if (!command) return {};
  if (prompt_id !== undefined && !leaveNote(project, ["typed", session_id, prompt_id, name, typed])) return {};
  // Authority stays with the main worktree's task, but the files to show or put back are where the session is.
  const here = ABOUT_FILES.has(name) ? projectOf(project, payload.cwd) : project;
  const result = command(currentTask(here) ? here : project, typed.trim());
  return { tellPerson: result, tellAgent: `Taskfence ran /${name} for the user. Its result:\n${result}` };
}

/** The fence's messages name CLI commands, and someone who has only the plugin has no CLI. */
export function withSlashCommands(answer: DialogAnswer): DialogAnswer {
  if (!process.env.CLAUDE_PLUGIN_ROOT) return answer;
  const hinted = { ...answer };
  for (const key of ["deny", "tellAgent", "tellPerson"] as const) {
    const named = [...(answer[key] ?? "").matchAll(/`taskfence (\w+)/g)].map(([, name]) => `taskfence:${name}`);
    const typed = [...new Set(named)].filter((name) => COMMANDS.has(name)).map((name) => `/${name}`);
    if (typed.length > 0) hinted[key] += `\nTo type in Claude Code, with the same arguments: ${typed.join(", ")}.`;
  }
  return hinted;
}

function report(project: Project): string {
  const base = likelyBase(project.root, currentBranch(project.root), currentTask(project));
  const progress = cliOutput(project, ["report"]);
  if (base === undefined) return progress;
  const audit = cliOutput(project, ["verify", "--base", base, "--format", "markdown"]);
  return `${progress}\n\nThe audit of what is committed, against ${base.replace(/^refs\/\w+\//, "")}:\n\n${audit}`;
}

function rollback(project: Project, typed: string): string {
  const words = wordsOf(typed);
  if (saysYes(words)) return cliOutput(project, ["rollback", ...words]);
  const { ok, stdout, stderr } = runCli(project, ["rollback", "--dry-run", ...words]);
  const again = ["/taskfence:rollback", "--yes", ...words.filter((word) => word !== "--dry-run").map(shellWord)];
  return `${stdout}${stderr}${ok ? `To go ahead, type: ${again.join(" ")}` : ""}`.trim();
}

/** It signs what someone else wrote, so the person sees that first. */
function resume(project: Project, typed: string): string {
  const words = wordsOf(typed);
  const preview = saysYes(words) ? undefined : previewOf(project, ["resume", ...words]);
  if (preview === undefined) return cliOutput(project, ["resume", ...words]);
  return `${preview}\nTo sign this and carry the task on, type: /taskfence:resume --yes`;
}
