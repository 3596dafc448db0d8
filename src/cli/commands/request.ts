/** The hook asks about this call before it runs, and amends the task after. So the command itself only reports. */
import { amendCommand } from "../../contract/opening.js";
import { selectorsFor, startingFolder } from "../../lifecycle/allowing.js";
import { requireTask } from "../../lifecycle/current.js";
import { isCalledByAgent } from "../../observe/open-calls.js";
import { rulingOnRequest } from "../../observe/rulings.js";
import { loadConfig } from "../../state/load-config.js";
import { openProject } from "../../state/project.js";
import { termsOf } from "../../state/task.js";
import { TaskfenceError } from "../../system/error.js";
import { answer, type Common } from "../terminal.js";

export function requestCommand(paths: string[], options: Common): void {
  const project = openProject(options.root);
  const [task, config] = [requireTask(project), loadConfig(project)];
  const files = selectorsFor(project, { paths, cwd: startingFolder(project) }, termsOf(task), config);
  const wide = files.find((file) => file.includes("*"));
  if (wide !== undefined) {
    const remedy = `Name each file, or ask the user to run ${amendCommand([wide])}.`;
    throw new TaskfenceError("invalid-selector", `A request takes only exact files, and ${wide} is not one.`, remedy);
  }
  const lacking = files.filter((path) => rulingOnRequest({ task, config }, path).scope === "outside");
  const running = task.calls.filter(({ isAsked }) => isAsked && isCalledByAgent()).map(({ key }) => key);
  const asked = (task.questions ?? []).filter(({ key }) => running.includes(key)).flatMap((question) => question.files);
  const unasked = lacking.filter((path) => !asked.includes(path));
  answer(options, { files, needed: lacking, unasked }, [outcome(lacking, unasked)]);
}

function outcome(lacking: readonly string[], unasked: readonly string[]): string {
  if (lacking.length === 0) return "The task needs no amendment to change these files.";
  if (unasked.length === 0) return "Requested. The hook amends the task as this call ends.";
  return `Nothing is granted, since no hook asked about this call. The user can run ${amendCommand(unasked)}.`;
}
