import { requireTask, settle } from "../fence/current.js";
import { loadConfig, openProject } from "../fence/project.js";
import { progressNow } from "../fence/report.js";
import { renderProgress } from "../report/progress.js";
import { printJson } from "./terminal.js";
import type { Common } from "./terminal.js";

export function reportCommand(options: Common): void {
  const project = openProject(options.root);
  const progress = progressNow(project, settle(project, requireTask(project)), loadConfig(project));
  if (options.json) printJson(progress);
  else process.stdout.write(renderProgress(progress));
}
