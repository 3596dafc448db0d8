/** Tells plans from other files by their paths, whether they are on the disk or in a commit. */
import { sideMatcher } from "../contract/rights.js";
import { INFOS } from "../plan/block.js";
import { PLAN_FILES, sideFilesOf, toolAt, toolMarking } from "../plan/tools.js";
import { baseName, parentOf, parentsOf } from "../system/segments.js";

export const MAX_FILES = 20;
const MAX_OPENED = 200;
export const [TASK_LIST = ""] = PLAN_FILES;
export const MARKDOWN = /(?<!(^|\/)readme)\.(md|markdown)$/i;
const CALLED_A_PLAN =
  /^((docs?|thoughts|\.[\w-]+)\/([^/]+\/)?)?\.?(exec-?)?plans?\/|(^|[/._-])(exec)?plan([._-][^/]*)?\.md$|(^|\/)tasks\.md$/i;

/** The plans, as files or folders, among new files of any kind. */
export function plansAdded(paths: readonly string[], read: (path: string) => string): string[] {
  const readsAsPlan = (text: string): boolean =>
    text.includes(`\n\`\`\`${INFOS.contract}`) || toolMarking(text) !== undefined;
  const isPlan = (path: string, index: number): boolean =>
    !!toolAt(path) || CALLED_A_PLAN.test(path) || (index < MAX_OPENED && readsAsPlan(read(path)));
  return plansAmong(paths.filter((path) => MARKDOWN.test(path)).filter(isPlan));
}

/** Each Markdown file is a plan, unless it lies in a folder that is one, or is another's side file. */
export function plansAmong(paths: readonly string[]): string[] {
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

/** Of a folder's Markdown `files`, those that its tool reads as one plan, or else all that are beside a task list. */
export function partsAmong(files: string[], isOfTool: (file: string) => boolean): string[] {
  if (files.some(isOfTool)) return files.filter(isOfTool);
  return files.some((file) => baseName(file) === TASK_LIST) ? files : [];
}

/** With the task list first. */
export function inReadingOrder(files: readonly string[]): string[] {
  const rank = (file: string): number => [...PLAN_FILES, baseName(file)].indexOf(baseName(file));
  return files.toSorted((one, other) => rank(one) - rank(other));
}
