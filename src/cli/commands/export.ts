import { autoComplete } from "../../lifecycle/auto-complete.js";
import { requireTask } from "../../lifecycle/current.js";
import { fromCommandLine } from "../../observe/open-calls.js";
import { exportTask } from "../../seal/export.js";
import { trialAudit } from "../../seal/trial-audit.js";
import { loadConfig } from "../../state/load-config.js";
import { openRepository } from "../../state/project.js";
import { changedFiles, isOpen } from "../../state/task.js";
import { someOf } from "../../system/text.js";
import { answer, type Common, exportedLines, warn } from "../terminal.js";

const MOST_WARNINGS = 20;

export function exportCommand(options: Common): void {
  const project = openRepository(options.root);
  const exported = exportTask(
    project,
    autoComplete(project, requireTask(project)).id,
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
    ...trialAudit(project, task),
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
