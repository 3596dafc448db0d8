import { autoComplete } from "../../lifecycle/auto-complete.js";
import { requireTask } from "../../lifecycle/current.js";
import { opinionsOn } from "../../lifecycle/model-help.js";
import { progressNow } from "../../lifecycle/report.js";
import { renderProgress } from "../../report/progress.js";
import { loadConfig } from "../../state/load-config.js";
import { openProject } from "../../state/project.js";
import { type Common, printJson, warn } from "../terminal.js";

export function reportCommand(options: Common): void {
  const project = openProject(options.root);
  const task = autoComplete(project, requireTask(project));
  const config = loadConfig(project);
  const offline = progressNow(project, task, config);
  const { opinions, warning } = opinionsOn(project, task, offline, config);
  const progress = opinions.length > 0 ? { ...offline, modelOpinions: opinions } : offline;
  if (options.json) printJson(progress);
  else process.stdout.write(renderProgress(progress));
  warn([warning], options);
}
