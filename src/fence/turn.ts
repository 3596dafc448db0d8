/** The start and the end of an agent's turn. */
import { BY_PERSON, heardFrom } from "./call.js";
import type { Call } from "./call.js";
import { openTask, settle } from "./current.js";
import { exportIfDue } from "./export.js";
import { observe } from "./observe.js";
import type { Look } from "./observe.js";
import { loadConfig } from "./project.js";
import type { Project } from "./project.js";
import { uncommitted } from "./snapshot.js";
import { updateTask } from "./store.js";
import type { Task } from "./task.js";
import { projectOf } from "./worktrees.js";

/** The person has the prompt back, so what they changed meanwhile must not be put down to a call that they declined. */
export function startTurn(main: Project, { cwd }: Call): void {
  for (const project of new Set([main, projectOf(main, cwd)])) {
    const task = openTask(project);
    if (task && task.calls.length > 0) lookAt(project, task, BY_PERSON);
  }
}

export function endTurn(main: Project, { agent, cwd }: Call): void {
  for (const project of new Set([main, projectOf(main, cwd)])) {
    const task = openTask(project);
    const seen = task && lookAt(project, task, heardFrom(agent));
    if (seen?.unexported && !isShelved(seen))
      exportIfDue(project, settle(project, seen), loadConfig(project), heardFrom(agent));
  }
}

function lookAt(project: Project, { id }: Task, look: Look): Task {
  const config = loadConfig(project);
  return updateTask(project, id, (task) => observe({ root: project.root, task, config }, look)).task;
}

/** Work that was exported has left the worktree with no commit, as in a stash. New evidence would block its return. */
function isShelved({ snapshot, exportedHead, files }: Task): boolean {
  const dirty = new Set(uncommitted(snapshot));
  const isQuiet = files.every(({ path }) => !dirty.has(path));
  return exportedHead === snapshot.head && isQuiet && files.some(({ sealed, now }) => sealed !== now);
}
