/** Which files a plan is made of. */
import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { PLAN_FILES, toolAt } from "../plan/tools.js";
import { TaskfenceError } from "../system/error.js";
import { statOf } from "../system/file-times.js";
import { entriesIn, filesBelow } from "../system/files-below.js";
import { groupBy } from "../system/lists.js";
import { realPath } from "../system/paths.js";
import { baseName, parentOf } from "../system/segments.js";
import { shellWord, someOf } from "../system/text.js";

const MAX_FILES = 20;
const [TASK_LIST = ""] = PLAN_FILES;
const MARKDOWN = /\.(md|markdown)$/i;
const CALLED_A_PLAN = /(^|\/)\.?(exec-?)?plans?\/(?!(.*\/)?readme\.)|(^|[/._-])(exec)?plan([._-][^/]*)?\.md$/i;

/**
 * The files of the one plan that `given` files and folders stand for, with its task list first. A path is relative to
 * the working folder, as in any command, or failing that to `root`.
 */
export function filesOfPlan(given: readonly string[], root: string): string[] {
  const plans = given
    .map((path) => (!existsSync(path) && existsSync(resolve(root, path)) ? resolve(root, path) : path))
    .map((path) => (kindOf(path) === "folder" ? planIn(path) : withItsFellows(path)));
  const files = groupBy(plans.flat(), (file) => realPath(resolve(file))).map(([file]) => file);
  const lists = files.filter((file) => baseName(file) === TASK_LIST);
  if (lists.length > 1) throw severalPlans("These are", lists.map(dirname));
  if (files.length > MAX_FILES) {
    const problem = `A plan can have ${MAX_FILES} files, and ${files.length} were given.`;
    throw new TaskfenceError("too-large", problem, "Name only those that say what will change.");
  }
  // Sorting is stable, so other files stay in the order in which they were given.
  const rank = (file: string): number =>
    lists.length > 0 && PLAN_FILES.includes(baseName(file)) ? PLAN_FILES.indexOf(baseName(file)) : PLAN_FILES.length;
  return files.toSorted((one, other) => rank(one) - rank(other));
}

/** The plan among the paths that a branch has added, as a file or a folder. */
export function addedPlan(added: readonly string[]): string | undefined {
  const plans = plansAmong(
    added.filter((path) => toolAt(path) || baseName(path) === TASK_LIST || CALLED_A_PLAN.test(path)),
  );
  if (plans.length > 1) throw severalPlans("The branch has added", plans);
  return plans[0];
}

function kindOf(path: string): "file" | "folder" {
  const stats = statOf(realPath(resolve(path)));
  if (stats?.isFile()) return "file";
  if (stats?.isDirectory()) return "folder";
  const problem = `${path} ${stats ? "is not a file" : "does not exist"}.`;
  throw new TaskfenceError("no-plan", problem, "Give the path of a Markdown plan, or of its folder.");
}

const isInToolFolder = (file: string): boolean => toolAt(resolve(file))?.files !== undefined;

/** One file of a planning tool's folder stands for them all. */
const withItsFellows = (file: string): string[] =>
  isInToolFolder(file) ? [file, ...stockFiles(dirname(file))] : [file];

function stockFiles(folder: string): string[] {
  const names = new Set(entriesIn(folder).flatMap((entry) => (entry.isFile() ? entry.name : [])));
  return PLAN_FILES.filter((name) => names.has(name)).map((name) => join(folder, name));
}

function planIn(folder: string): string[] {
  const own = stockFiles(folder);
  if (own.some((file) => baseName(file) === TASK_LIST || isInToolFolder(file))) return own;
  const below = filesBelow(realPath(resolve(folder)), true).sort();
  const paths = below.filter((path) => !/(^|\/)(archive|node_modules|\.git)\//.test(path));
  const [plan, ...others] = plansAmong(
    paths.filter((path) => !/(^|\/)readme\./i.test(path)).map((path) => join(folder, path)),
  );
  if (plan === undefined) {
    const problem = `${folder} holds no plan. ${below.length > 0 ? `It has ${someOf(below, 10)}` : "It is empty"}.`;
    throw new TaskfenceError("no-plan", problem, `Give a Markdown plan, or a folder that has a ${TASK_LIST}.`);
  }
  if (others.length > 0) throw severalPlans(`${folder} holds`, [plan, ...others]);
  return kindOf(plan) === "folder" ? stockFiles(plan) : [plan];
}

/** Each Markdown file is a plan, unless it lies in a folder that is one. */
function plansAmong(paths: readonly string[]): string[] {
  const folders = new Set(paths.filter((path) => baseName(path) === TASK_LIST || toolAt(path)?.files).map(parentOf));
  folders.delete("");
  const isInPlan = (path: string): boolean => path !== "" && (folders.has(parentOf(path)) || isInPlan(parentOf(path)));
  return [...folders, ...paths.filter((path) => MARKDOWN.test(path))].filter((path) => !isInPlan(path));
}

function severalPlans(lead: string, plans: readonly string[]): TaskfenceError {
  const remedy = `Name the one that you mean, such as ${shellWord(plans[0] ?? "")}. Files that are named together are read as one plan.`;
  return new TaskfenceError("several-plans", `${lead} ${plans.length} plans: ${someOf(plans, 10)}.`, remedy);
}
