import { requireTask } from "../fence/current.js";
import { settle } from "../fence/settle.js";
import { opinionsOn } from "../fence/model-help.js";
import { openProject } from "../fence/project.js";
import { loadConfig } from "../fence/settings.js";
import { progressNow } from "../fence/report.js";
import { renderProgress } from "../report/progress.js";
import { printJson, warn } from "./terminal.js";
import type { Common } from "./terminal.js";

export function reportCommand(options: Common): void {
  const project = openProject(options.root);
  const task = settle(project, requireTask(project));
  const config = loadConfig(project);
  const offline = progressNow(project, task, config);
  const { opinions, warning } = opinionsOn(project, task, offline, config);
  const progress = opinions.length > 0 ? { ...offline, modelOpinions: opinions } : offline;
  if (options.json) printJson(progress);
  else process.stdout.write(renderProgress(progress));
  warn([warning]);
}
