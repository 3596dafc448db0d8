/** Which files a plan is made of. */
import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { ownFilesOf, sideMatcher } from "../contract/rights.js";
import { isWithdrawn } from "../evidence/format.js";
import { ignoredAmong } from "../git/status.js";
import { INFOS } from "../plan/block.js";
import { MAX_PLAN_BYTES } from "../plan/read.js";
import { PLAN_FILES, sideFilesOf, toolAt, toolMarking } from "../plan/tools.js";
import type { Project, ProjectRoot } from "../state/project.js";
import { readTask, taskIds } from "../state/store.js";
import { termsOf } from "../state/task.js";
import { attempt } from "../system/attempt.js";
import { TaskfenceError } from "../system/error.js";
import { statOf } from "../system/file-times.js";
import { entriesIn, filesBelow } from "../system/files-below.js";
import { groupBy } from "../system/lists.js";
import { inside, realPath } from "../system/paths.js";
import { baseName, parentOf, parentsOf } from "../system/segments.js";
import { shellWord, someOf } from "../system/text.js";
import type { Start } from "./start.js";

const MAX_FILES = 20;
const MAX_OPENED = 200;
const [TASK_LIST = ""] = PLAN_FILES;
const MARKDOWN = /(?<!(^|\/)readme)\.(md|markdown)$/i;
const CALLED_A_PLAN =
  /^((docs?|thoughts|\.[\w-]+)\/([^/]+\/)?)?\.?(exec-?)?plans?\/|(^|[/._-])(exec)?plan([._-][^/]*)?\.md$|(^|\/)tasks\.md$/i;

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
  if (lists.length === 0 && !files.some(isInToolFolder)) return files;
  const rank = (file: string): number => [...PLAN_FILES, basename(file)].indexOf(basename(file));
  return files.toSorted((one, other) => rank(one) - rank(other));
}

/** The plan, as a file or a folder, that the branch has added and that none of its tasks has had approved. */
export function addedPlan(project: Project, start: Start): string | undefined {
  const tasks = taskIds(project).flatMap((id) => attempt(() => readTask(project, id)) ?? []);
  const isApproved = ownFilesOf(
    tasks.filter((task) => task.branch === start.branch && !isWithdrawn(task)).flatMap(termsOf),
  );
  const added = start.earlier().flatMap(({ path, before, after }) => (before === null && after !== null ? path : []));
  const texts = added.filter((path) => MARKDOWN.test(path) && !isApproved(path));
  const isPlan = (path: string, index: number): boolean =>
    !!toolAt(path) || CALLED_A_PLAN.test(path) || (index < MAX_OPENED && readsAsPlan(join(project.root, path)));
  const plans = plansAmong(texts.filter(isPlan));
  if (plans.length > 1) throw severalPlans("The branch has added", plans);
  return plans[0];
}

function readsAsPlan(file: string): boolean {
  const stats = statOf(file);
  const text = stats?.isFile() && stats.size <= MAX_PLAN_BYTES ? readFileSync(file, "utf8") : "";
  return text.includes(`\n\`\`\`${INFOS.contract}`) || toolMarking(text) !== undefined;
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

/** The files of a folder that is one plan: those that its tool reads as such, or else all that are beside a task list. */
function partsIn(folder: string): string[] {
  const names = entriesIn(folder)
    .map(({ name }) => name)
    .sort();
  const files = names
    .map((name) => join(folder, name))
    .filter((file) => MARKDOWN.test(file) && statOf(realPath(resolve(file)))?.isFile());
  return files.some(isInToolFolder) ? files.filter(isInToolFolder) : names.includes(TASK_LIST) ? files : [];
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

/** Each Markdown file is a plan, unless it lies in a folder that is one, or is another's side file. */
function plansAmong(paths: readonly string[]): string[] {
  const texts = paths.filter((path) => MARKDOWN.test(path));
  const folders = new Set(texts.filter((path) => baseName(path) === TASK_LIST || toolAt(path)?.files).map(parentOf));
  folders.delete("");
  const isSideFile = sideMatcher(
    texts
      .filter((path) => !folders.has(parentOf(path)))
      .slice(0, MAX_OPENED)
      .flatMap((path) => sideFilesOf(path)),
  );
  return [...folders, ...texts].filter(
    (path) => !isSideFile(path) && !parentsOf(path).some((each) => folders.has(each)),
  );
}

function severalPlans(lead: string, plans: readonly string[]): TaskfenceError {
  const together = plans.every((plan) => MARKDOWN.test(plan)) ? " If they are parts of one plan, name them all." : "";
  const remedy = `Name the one that you mean, such as ${shellWord(plans[0] ?? "")}.${together}`;
  return new TaskfenceError("several-plans", `${lead} ${plans.length} plans: ${someOf(plans, 10)}.`, remedy);
}
