import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { AGENT_WORKTREES } from "../contract/layout.js";
import { gitPath } from "../git/hooks.js";
import { ignoredAmong } from "../git/status.js";
import type { Project } from "./project.js";

/** Keeps `git add -A` from committing the agents' worktrees as submodules. The host does not always see to that. */
export function excludeWorktrees({ root, isRepository }: Project): void {
  if (!isRepository || !existsSync(join(root, AGENT_WORKTREES))) return;
  const file = ignoredAmong(root, [`${AGENT_WORKTREES}/any`]).size === 0 ? gitPath(root, "info/exclude") : undefined;
  const rule = `\n/${AGENT_WORKTREES}/\n`;
  if (file === undefined || (existsSync(file) && readFileSync(file, "utf8").includes(rule))) return;
  mkdirSync(dirname(file), { recursive: true });
  appendFileSync(file, rule);
}
