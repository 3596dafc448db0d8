import { asTaskfenceError } from "../error.js";
import type { TaskState } from "../evidence/format.js";
import { currentTask } from "../fence/current.js";
import { openProject } from "../fence/project.js";
import { loadConfig } from "../fence/settings.js";
import { statusOf } from "../fence/status.js";
import { currentBranch, shortName } from "../git/branch.js";
import type { BackendName } from "./backend.js";
import { openWorkspace } from "./record.js";
import type { Place } from "./record.js";
import { runningSessions } from "./sessions.js";
import { unsavedIn } from "./unsaved.js";

/** One line of `ls`. A task that cannot be read has a `problem`, and what was found out before it. */
export type Summary = {
  name: string;
  repository: string;
  path: string;
  sessions: number;
  description?: string;
  sandbox?: BackendName;
  base?: string;
  branch?: string;
  unpushed?: { commits: number; files: number; stashes: number };
  status?: TaskState | "none";
  driftScore?: number;
  signed?: boolean;
  problem?: string;
};

export function summarize(place: Place): Summary {
  const { name, repository, clone } = place;
  const summary: Summary = { name, repository, path: clone, sessions: runningSessions(place) };
  try {
    const workspace = openWorkspace(place);
    const { description, sandbox, base } = workspace;
    Object.assign(summary, { description, sandbox, base, branch: shortName(currentBranch(clone)) });
    const { commits, files, stashes } = unsavedIn(workspace);
    summary.unpushed = { commits, files: files.length, stashes };
    const project = openProject(clone);
    const current = currentTask(project);
    if (!current) return { ...summary, status: "none" };
    const { status, task } = statusOf(project, current, loadConfig(project));
    return { ...summary, status, driftScore: task.driftScore, signed: task.signed };
  } catch (error) {
    const { message, remedy } = asTaskfenceError(error);
    return { ...summary, problem: `${message} ${remedy}` };
  }
}
