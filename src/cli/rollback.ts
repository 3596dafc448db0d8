import { resolve } from "node:path";
import { DEFAULT_CONFIG } from "../contract/config.js";
import type { Config } from "../contract/config.js";
import { TaskfenceError } from "../error.js";
import { BY_PERSON } from "../fence/call.js";
import { requireTask } from "../fence/current.js";
import { entryPath, inside, realPath } from "../fence/paths.js";
import { openProject } from "../fence/project.js";
import type { Project } from "../fence/project.js";
import { loadConfig } from "../fence/settings.js";
import { applyRollback, hasWork } from "../fence/rollback/apply.js";
import { planRollback } from "../fence/rollback/plan.js";
import { describeRollback, previewOf } from "../fence/rollback/preview.js";
import { count } from "../text.js";
import { exportedLines } from "./export.js";
import { answer, confirm, warn } from "./terminal.js";
import type { Common } from "./terminal.js";

type Options = Common & { dryRun?: boolean; all?: boolean; undo?: boolean };

const FROM_SANDBOX =
  "The checkpoint is kept in the sandbox, where the agent could write it. Check the result with `git diff`.";

export async function rollbackCommand(names: string[], options: Options): Promise<void> {
  const { dryRun = false, all = false, undo = false } = options;
  const project = openProject(options.root);
  const config = usableConfig(project);
  const paths = names.map((name) => projectPath(project, name));
  const look = BY_PERSON;
  const plan = planRollback(project, requireTask(project), config, look, { paths, all, undo });
  const { id, title, state } = plan.task;
  const data = { status: state, task: { id, title }, dryRun, ...previewOf(plan), savedIn: null };
  if (dryRun) return answer(options, data, describeRollback(plan));

  const question = undo ? "Undo the rollback?" : "Roll back?";
  const doubts = project.isEnclosed && plan.steps.length > 0 ? [FROM_SANDBOX] : [];
  const asked = hasWork(plan) ? options : { ...options, yes: true };
  const via = await confirm(asked, describeRollback(plan), question, doubts);
  // Opening checks the state again, which a running agent may have changed while the question stood.
  const { task, savedIn, exported, problem } = applyRollback(openProject(options.root), plan, config, look, via);
  const files = count(plan.steps.length, "file");
  answer(options, { ...data, status: task.state, savedIn: savedIn ?? null }, [
    `${undo ? "Brought" : "Rolled"} back ${files}. Task ${id} is ${task.state.replace("_", " ")}.`,
    ...(savedIn === undefined ? [] : [`What was replaced is saved in ${savedIn}.`]),
    ...(!undo && hasWork(plan) ? ["To take this back, run `taskfence rollback --undo`."] : []),
    ...exportedLines(exported),
  ]);
  warn([problem]);
}

// A broken config may be the very thing to roll back.
function usableConfig(project: Project): Config {
  try {
    return loadConfig(project);
  } catch (error) {
    if (!(error instanceof TaskfenceError)) throw error;
    warn([`Going on with the default config. ${error.message}`]);
    return DEFAULT_CONFIG;
  }
}

// The name is first taken as written, since a folder on the way to it may have been replaced by a symlink.
function projectPath({ root }: Project, name: string): string {
  const cwd = realPath(process.cwd());
  const full = resolve(inside(root, cwd) === undefined ? root : cwd, name);
  const path = inside(root, full) ?? inside(root, entryPath(full));
  if (path !== undefined && name !== "") return path;
  throw new TaskfenceError("bad-path", `"${name}" is not a path in the project.`, `Name a file or folder in ${root}.`);
}
