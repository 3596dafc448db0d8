import { TaskfenceError } from "../error.js";
import { BY_PERSON } from "../fence/call.js";
import { checkOpen, complete, revoke } from "../fence/close.js";
import { requireTask } from "../fence/current.js";
import { settle } from "../fence/settle.js";
import { exportIfDue } from "../fence/export.js";
import { openProject, publishes } from "../fence/project.js";
import { loadConfig } from "../fence/settings.js";
import { isStray } from "../fence/rulings.js";
import { statusOf } from "../fence/status.js";
import { someOf } from "../text.js";
import { exportedLines } from "./export.js";
import { answer, confirm } from "./terminal.js";
import type { Common } from "./terminal.js";

export async function completeCommand(options: Common): Promise<void> {
  await close(options, undefined);
}

export async function revokeCommand(options: Common & { reason: string }): Promise<void> {
  if (options.reason.trim() === "")
    throw new TaskfenceError("usage", "The reason is empty.", 'Say why, as in --reason "wrong approach".');
  await close(options, options.reason);
}

async function close(options: Common, reason: string | undefined): Promise<void> {
  const project = openProject(options.root);
  const config = loadConfig(project);
  const current = requireTask(project);
  checkOpen(current);
  const { id, title, files, steps } = statusOf(project, current, config).task;
  const strays = files.filter(isStray).map(({ path }) => path);
  const undone = steps.filter(({ status }) => status === "skipped").map((step) => step.id);

  if (reason === undefined) {
    await confirm(options, [`${title} (task ${id})`, "Completing it lifts the fence."], "Complete this task?", [
      ...(strays.length > 0 ? [`Changed outside the plan: ${someOf(strays)}.`] : []),
      ...(undone.length > 0 ? [`Steps not done: ${someOf(undone)}.`] : []),
    ]);
  } else {
    const effect = "Revoking it lifts the fence and withdraws its approval. Your files stay as they are.";
    await confirm(options, [`${title} (task ${id})`, effect], "Revoke this task?");
  }
  const look = BY_PERSON;
  const closed = reason === undefined ? complete(project, id, config, look) : revoke(project, id, config, look, reason);
  const exported = exportIfDue(project, closed, config, look);
  const task = settle(project, exported?.task ?? closed);
  const hint =
    reason === undefined && project.isRepository && !publishes(project)
      ? ["To put its evidence in the branch, run `taskfence export`."]
      : [];
  answer(options, statusOf(project, task, config), [
    `Task ${id} is ${task.state}.`,
    ...exportedLines(exported),
    ...hint,
  ]);
}
