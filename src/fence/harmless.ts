/** Changes outside the contract that cost nobody anything, and so are not worth a question. */
import { isRemade } from "../checkpoint/ignored.js";
import { matcher } from "../contract/selector.js";
import { holdsExactly, idOfVersion } from "../git/objects.js";
import { askGit } from "../git/run.js";
import { textAt } from "../observe/formatters.js";
import type { TaskContext } from "../observe/observe.js";
import { isOwnIgnored } from "../observe/open-calls.js";
import type { ShellWrite } from "../shell/types.js";
import { statOf } from "../system/file-times.js";
import { inside } from "../system/paths.js";
import type { Intent } from "./intent.js";
import type { Target } from "./targets.js";

/** Whether the call leaves a file as the task found it. */
export function leavesAsFound(context: TaskContext, intent: Intent, target: Target): boolean {
  return isPassing(intent, target) || putsBack(context, intent, target);
}

/** A file that the line makes and then deletes, such as the backup of `sed -i.bak`. If it stays, the scan finds it. */
function isPassing({ shell }: Intent, { path, named }: Target): boolean {
  const reaches = (write: ShellWrite): boolean =>
    write.effect === "delete"
      ? matcher([`${write.path.slice(1)}${write.recursive ? "/**" : ""}`])(named.slice(1))
      : write.path === named;
  return !statOf(path) && shell?.writes.findLast(reaches)?.effect === "delete";
}

function putsBack({ root, task }: TaskContext, { call: { action }, shell }: Intent, target: Target): boolean {
  const path = inside(root, target.path);
  const file = task.files.find((each) => each.path === path);
  if (file?.changedBy.join() !== "agent") return false;
  if (target.effect === "delete") return file.start === null;
  const source = shell?.writes.findLast((write) => inside(write.path, target.named) !== undefined)?.revision;
  if (source !== undefined) {
    const id = askGit(root, ["rev-parse", "--verify", "--quiet", "--end-of-options", `${source}:${file.path}`]);
    return file.start !== null && id === idOfVersion(file.start);
  }
  const result = action.kind === "edit" ? action.result?.(textAt(root, file.path) ?? "") : undefined;
  return result !== undefined && holdsExactly(file.start, Buffer.from(result));
}

/** Whether an ignored file is the agent's own, a log, or one that a build or an install makes again. */
export function isExpendable({ root, task }: TaskContext, path: string): boolean {
  const names = path.split("/");
  return (
    path.endsWith(".log") ||
    names.some((_, at) => isRemade(names.slice(0, at + 1).join("/"))) ||
    task.hidden.some((file) => file.path === path && file.start === null && file.made === file.now) ||
    isOwnIgnored(root, task, path)
  );
}
