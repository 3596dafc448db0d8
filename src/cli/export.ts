import { fromCommandLine } from "../fence/call.js";
import { requireTask } from "../fence/current.js";
import { settle } from "../fence/settle.js";
import { exportTask } from "../fence/export.js";
import type { Exported } from "../fence/export.js";
import { forecast } from "../fence/forecast.js";
import { openRepository } from "../fence/project.js";
import { loadConfig } from "../fence/settings.js";
import { changedFiles, isOpen } from "../fence/task.js";
import { someOf } from "../text.js";
import { answer, warn } from "./terminal.js";
import type { Common } from "./terminal.js";

const MOST_WARNINGS = 20;

export function exportCommand(options: Common): void {
  const project = openRepository(options.root);
  const exported = exportTask(
    project,
    settle(project, requireTask(project)).id,
    loadConfig(project),
    fromCommandLine(),
  );
  const { task, folder, written } = exported;
  const late = isOpen(task) ? [] : changedFiles(task).filter(({ sealed, now }) => sealed !== now);
  const warnings = [
    ...(late.length > 0
      ? [
          `Changed after the task closed, so not sealed: ${someOf(late.map(({ path }) => path))}. To cover them, approve a new plan with --adopt.`,
        ]
      : []),
    ...forecast(project, task),
  ];
  answer(
    options,
    { task: { id: task.id }, folder, written, warnings },
    written.length > 0 ? exportedLines(exported) : [`The evidence in ${folder} is up to date.`],
  );
  const more =
    warnings.length > MOST_WARNINGS ? `${warnings.length - MOST_WARNINGS} more; --json lists them.` : undefined;
  if (!options.json) warn([...warnings.slice(0, MOST_WARNINGS), more]);
}

export function exportedLines(exported: Exported | undefined): string[] {
  return exported?.written.length ? [`Wrote the evidence to ${exported.folder}. Commit .taskfence with the work.`] : [];
}
