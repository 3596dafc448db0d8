/** Which files a plan is made of. */
import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { ownFilesOf } from "../contract/rights.js";
import { isWithdrawn } from "../evidence/format.js";
import { ignoredAmong } from "../git/status.js";
import { MAX_PLAN_BYTES } from "../plan/read.js";
import { toolAt } from "../plan/tools.js";
import type { Project, ProjectRoot } from "../state/project.js";
import { readTask, taskIds } from "../state/store.js";
import { termsOf } from "../state/task.js";
import { attempt } from "../system/attempt.js";
import { TaskfenceError } from "../system/error.js";
import { statOf } from "../system/file-times.js";
import { entriesIn, filesBelow } from "../system/files-below.js";
import { groupBy } from "../system/lists.js";
import { inside, realPath } from "../system/paths.js";
import { shellWord, someOf } from "../system/text.js";
import { inReadingOrder, MARKDOWN, MAX_FILES, partsAmong, plansAdded, plansAmong, TASK_LIST } from "./plan-paths.js";
import type { Start } from "./start.js";

/**
 * The files of the one plan that `given` files and folders stand for, with its task list first. A path is relative to
 * the working folder, as in any command, or failing that to `root`.
 */
export function filesOfPlan(given: readonly string[], root: string, project: ProjectRoot | undefined): string[] {
  const named = given.map((path) =>
    path && !existsSync(path) && existsSync(resolve(root, path)) ? resolve(root, path) : path,
  );
  const found = named.flatMap((path) => (kindOf(path) === "folder" ? planIn(path) : withItsFellows(path)));
  const distinct = groupBy(found, (file) => realPath(resolve(file))).map(([file]) => file);
  const files = project ? withoutPrivate(project, distinct, named) : distinct;
  const lists = files.filter((file) => basename(file) === TASK_LIST);
  if (lists.length > 1) throw severalPlans("These are", lists.map(dirname));
  if (files.length > MAX_FILES) {
    const problem = `A plan can have ${MAX_FILES} files, and this has ${files.length}.`;
    throw new TaskfenceError("too-large", problem, "Name only those that say what will change.");
  }
  return lists.length === 0 && !files.some(isInToolFolder) ? files : inReadingOrder(files);
}

/** The plan, as a file or a folder, that the branch has added and that none of its tasks has had approved. */
export function addedPlan(project: Project, start: Start): string | undefined {
  const tasks = taskIds(project).flatMap((id) => attempt(() => readTask(project, id)) ?? []);
  const isApproved = ownFilesOf(
    tasks.filter((task) => task.branch === start.branch && !isWithdrawn(task)).flatMap(termsOf),
  );
  const added = start.earlier().flatMap(({ path, before, after }) => (before === null && after !== null ? path : []));
  const plans = plansAdded(
    added.filter((path) => !isApproved(path)),
    (path) => textOf(join(project.root, path)),
  );
  if (plans.length > 1) throw severalPlans("The branch has added", plans);
  return plans[0];
}

function textOf(file: string): string {
  const stats = statOf(file);
  return stats?.isFile() && stats.size <= MAX_PLAN_BYTES ? readFileSync(file, "utf8") : "";
}

/** A plan is published. So beside files that git keeps, one that it ignores is read only if it was `named`. */
function withoutPrivate({ root }: ProjectRoot, files: string[], named: readonly string[]): string[] {
  const pathOf = (file: string): string => inside(root, realPath(resolve(file))) ?? "";
  const unnamed = files.filter((file) => !named.includes(file));
  const ignored = ignoredAmong(root, unnamed.length > 0 ? files.map(pathOf).filter(Boolean) : []);
  const isPrivate = (file: string): boolean => pathOf(file) === "" || ignored.has(pathOf(file));
  return files.every(isPrivate) ? files : files.filter((file) => named.includes(file) || !isPrivate(file));
}

function kindOf(path: string): "file" | "folder" {
  const stats = path === "" ? undefined : statOf(realPath(resolve(path)));
  if (stats?.isFile()) return "file";
  if (stats?.isDirectory()) return "folder";
  const problem = path === "" ? "The plan's path is empty." : `${path} ${stats ? "is not a file" : "does not exist"}.`;
  throw new TaskfenceError("no-plan", problem, "Give the path of a Markdown plan, or of its folder.");
}

const isInToolFolder = (file: string): boolean => toolAt(resolve(file))?.files !== undefined;

/** One file of a planning tool's folder stands for them all. */
const withItsFellows = (file: string): string[] => (isInToolFolder(file) ? [file, ...partsIn(dirname(file))] : [file]);

/** The files of a folder that is one plan. */
function partsIn(folder: string): string[] {
  const names = entriesIn(folder)
    .map(({ name }) => name)
    .sort();
  const files = names
    .map((name) => join(folder, name))
    .filter((file) => MARKDOWN.test(file) && statOf(realPath(resolve(file)))?.isFile());
  return partsAmong(files, isInToolFolder);
}

function planIn(folder: string): string[] {
  const own = partsIn(folder);
  if (own.length > 0) return own;
  const below = filesBelow(realPath(resolve(folder)), true).filter(
    (path) => !/(^|\/)(node_modules|\.git)\//.test(path),
  );
  const current = below.sort().filter((path) => !/(^|\/)archive\//.test(path));
  const [plan, ...others] = plansAmong(current.map((path) => join(folder, path)));
  if (plan === undefined) {
    const problem = `${folder} holds no plan. ${below.length > 0 ? `It has ${someOf(below, 10)}` : "It is empty"}.`;
    throw new TaskfenceError("no-plan", problem, `Give a Markdown plan, or a folder that has a ${TASK_LIST}.`);
  }
  if (others.length > 0) throw severalPlans(`${folder} holds`, [plan, ...others]);
  return kindOf(plan) === "folder" ? partsIn(plan) : [plan];
}

function severalPlans(lead: string, plans: readonly string[]): TaskfenceError {
  const together = plans.every((plan) => MARKDOWN.test(plan)) ? " If they are parts of one plan, name them all." : "";
  const remedy = `Name the one that you mean, such as ${shellWord(plans[0] ?? "")}.${together}`;
  return new TaskfenceError("several-plans", `${lead} ${plans.length} plans: ${someOf(plans, 10)}.`, remedy);
}
