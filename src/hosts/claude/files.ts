/** The files that are Claude Code's own, and no part of a task. */
import { readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { attempt, parseJson } from "../../system/attempt.js";
import { homeFolder, inside, realPath } from "../../system/paths.js";
import { fields, text } from "../payload.js";
import type { Payload } from "./event.js";
import { assignedPlanFile } from "./transcript.js";

export const claudeFolder = (): string => resolve(process.env.CLAUDE_CONFIG_DIR || join(homeFolder(), ".claude"));

/** Its plans, its memory and its temporary files. Its settings are not among them. */
export function isClaudeFile(path: string): boolean {
  const temporary = realPath(join(process.env.CLAUDE_CODE_TMPDIR || "/tmp", `claude-${process.getuid?.()}`));
  const own = /^(plans|agent-memory|projects\/[^/]+\/memory)(\/|$)/;
  return own.test(inside(realPath(claudeFolder()), path) ?? "") || inside(temporary, path) !== undefined;
}

/** A plan under a custom `plansDirectory`. That folder may hold the project's own documents, so only while planning. */
export function isPlanBeingWritten(path: string, payload: Payload, root: string): boolean {
  if (payload.permission_mode !== "plan" || !path.endsWith(".md")) return false;
  const assigned = assignedPlanFile(payload.transcript_path);
  if (assigned !== undefined && realPath(assigned) === path) return true;
  // The transcript is written late, and a sub-agent's plan has a file of its own.
  const folder = assigned === undefined ? plansDirectory(process.env.CLAUDE_PROJECT_DIR || root) : dirname(assigned);
  const isOwnName = assigned === undefined || path.startsWith(realPath(assigned).replace(/\.md$/, "-agent-"));
  return folder !== undefined && dirname(path) === realPath(folder) && isOwnName;
}

export function plansDirectory(start: string): string | undefined {
  const files = [".claude/settings.local.json", ".claude/settings.json"].map((file) => join(start, file));
  for (const file of [...files, join(claudeFolder(), "settings.json")]) {
    // The host, too, passes over settings that are absent or unreadable.
    const folder = text(fields(parseJson(attempt(() => readFileSync(file, "utf8")))).plansDirectory);
    if (folder !== undefined) return resolve(start, folder);
  }
  return undefined;
}
