/** The start and the end of an agent's turn. */
import { BY_PERSON, during, heardFrom } from "./call.js";
import type { Answer, Call } from "./call.js";
import { openTask } from "./current.js";
import { settle } from "./settle.js";
import { exportIfDue } from "./export.js";
import { remindOnce } from "./notices.js";
import { observe } from "./observe.js";
import type { Project } from "./project.js";
import { loadConfig } from "./settings.js";
import { saveReport } from "./report.js";
import { uncommitted } from "./snapshot.js";
import { updateTask } from "./store.js";
import type { Task } from "./task.js";
import { projectOf } from "./worktrees.js";

/** The person has the prompt back, so what they changed meanwhile must not be put down to a call that they declined. */
export function startTurn(main: Project, { cwd }: Call): void {
  for (const project of new Set([main, projectOf(main, cwd)])) {
    const task = openTask(project);
    if (!task || task.calls.length === 0) continue;
    const config = loadConfig(project);
    updateTask(project, task.id, (draft) => observe({ root: project.root, task: draft, config }, BY_PERSON));
  }
}

/** `mayRemind` is false when the agent could not act on a reminder, or is not the one that answers for the whole plan. */
export function endTurn(main: Project, call: Call, { mayRemind }: { mayRemind: boolean }): Answer {
  const here = projectOf(main, call.cwd);
  if (here !== main) finish(main, call, false);
  return finish(here, call, mayRemind);
}

function finish(project: Project, call: Call, mayRemind: boolean): Answer {
  const { agent } = call;
  const open = openTask(project);
  if (!open) return {};
  const config = loadConfig(project);
  const { task: seen, result } = updateTask(project, open.id, (task) => {
    const scene = { root: project.root, task, config };
    // A command can outlive its call with no end reported, and what it has written so far is the agent's.
    if (call.overlaps && task.calls.length > 0) observe(scene, during(call));
    observe(scene, heardFrom(agent));
    // Work that was put aside is not work undone.
    return mayRemind && !isShelved(task) ? remindOnce(scene) : {};
  });
  const isDue = seen.unexported && !isShelved(seen);
  const settled = isDue ? settle(project, seen) : seen;
  const exported = isDue ? exportIfDue(project, settled, config, heardFrom(agent)) : undefined;
  saveReport(project, exported?.task ?? settled, config);
  return result;
}

/** Work that was exported has left the worktree with no commit, as in a stash. New evidence would block its return. */
function isShelved({ snapshot, exportedHead, files }: Task): boolean {
  const dirty = new Set(uncommitted(snapshot));
  const isQuiet = files.every(({ path }) => !dirty.has(path));
  return exportedHead === snapshot.head && isQuiet && files.some(({ sealed, now }) => sealed !== now);
}
