import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Project } from "../../state/project.js";
import { attempt, parseJson } from "../../system/attempt.js";
import { homeFolder } from "../../system/paths.js";
import type { SavedPlans } from "../host.js";
import { foldersIn, isWithin } from "../install/saved-plans.js";
import { fields, text } from "../payload.js";

/** Where each edition of VS Code keeps its user's settings and state: on Linux, on macOS, and as a server. */
export function userDataFolders(): string[] {
  const home = homeFolder();
  const bases = [process.env.XDG_CONFIG_HOME || join(home, ".config"), join(home, "Library/Application Support")];
  return [
    ...bases.flatMap((base) => ["Code", "Code - Insiders"].map((edition) => join(base, edition, "User"))),
    ...[".vscode-server", ".vscode-server-insiders"].map((server) => join(home, server, "data/User")),
  ];
}

/** The Plan agent keeps its plan in the session's memory, in the workspace's storage. */
export function savedPlans(project: Project): SavedPlans {
  const saved: Required<SavedPlans> = { own: [], mixed: [] };
  for (const storage of userDataFolders().flatMap((folder) => foldersIn(join(folder, "workspaceStorage")))) {
    const sessions = foldersIn(join(storage, "GitHub.copilot-chat/memory-tool/memories"));
    const plans = sessions.map((session) => join(session, "plan.md"));
    const folder = plans.length > 0 ? folderOf(storage) : undefined;
    if (folder === undefined) saved.mixed.push(...plans);
    else if (isWithin(project, folder)) saved.own.push(...plans);
  }
  return saved;
}

/** A server does not note it, and a workspace of several folders has none. */
function folderOf(storage: string): string | undefined {
  const { folder } = fields(parseJson(attempt(() => readFileSync(join(storage, "workspace.json"), "utf8"))));
  return attempt(() => fileURLToPath(text(folder) ?? ""));
}
