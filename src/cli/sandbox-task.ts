/** Runs a command on a sandbox's task: the one that `--task` names, or the one whose clone the person has chosen. */
import { basename, join, resolve } from "node:path";
import { COMMIT_EVIDENCE } from "../contract/findings.js";
import { TASK_COMMANDS, withFlag } from "../contract/opening.js";
import { isInsideSandbox, type NamedClone, sandboxTaskAt } from "../git/sandbox-clone.js";
import { findRepository } from "../state/project.js";
import { TaskfenceError } from "../system/error.js";
import { entryPath, inside, realPath } from "../system/paths.js";
import { shellWord } from "../system/text.js";
import { checkoutAround } from "../workspace/checkout.js";
import { findPlace, openWorkspace, uniqueName } from "../workspace/record.js";
import type { Common, SandboxTask } from "./terminal.js";

/** A remedy may offer these too, and they have no `--task`. */
const BY_ROOT = ["approve", "resume", "revoke", "export", "receipts"];

/** `checkout` is the one of the task's repository that the person is in. */
type Found = NamedClone & { checkout?: string | undefined };

export async function onSandboxTask<Options extends Common & { task?: string }>(
  options: Options,
  run: (options: Options) => void | Promise<void>,
): Promise<void> {
  const found = options.task === undefined ? taskAround(options.root) : taskNamed(options.task, options.root);
  if (!found) return run(options);
  const sandboxTask = seenFrom(realPath(process.cwd()), found);
  try {
    await run({ ...options, root: found.clone, sandboxTask });
  } catch (error) {
    if (!(error instanceof TaskfenceError)) throw error;
    const aimed = new TaskfenceError(error.code, error.message, sandboxTask.aim(error.remedy), error.cause);
    throw Object.assign(aimed, { example: error.example });
  }
}

/** An agent's worktree in the clone is a project of its own, which `--task` does not name. */
function taskAround(root: string): Found | undefined {
  const task = sandboxTaskAt(realPath(resolve(root)));
  return task?.clone === findRepository(root)?.root ? task : undefined;
}

function taskNamed(name: string, root: string): Found {
  // A remedy may also be typed where it was printed, and there the records of tasks are hidden.
  const own = isInsideSandbox() ? sandboxTaskAt(root) : undefined;
  if (own && [own.name, basename(own.name)].includes(name.normalize("NFC"))) return own;
  const workspace = openWorkspace(findPlace([name], root));
  return { name: uniqueName(workspace), clone: workspace.clone, checkout: checkoutAround(workspace, ".") };
}

function seenFrom(here: string, { name, clone, checkout }: Found): SandboxTask {
  const isAway = inside(clone, here) === undefined;
  return {
    name,
    aim(text) {
      const named = withFlag(text, TASK_COMMANDS, "--task", name);
      if (!isAway) return named;
      // The person's own git would commit in their checkout, and in the clone it would run the agent's hooks.
      const shipped = named.replaceAll(COMMIT_EVIDENCE, () => `\`taskfence ship ${shellWord(name)}\``);
      return withFlag(shipped, BY_ROOT, "--root", clone);
    },
    locate(path) {
      if (!isAway || checkout === undefined || path === "") return path;
      const full = resolve(here, path);
      const below = inside(checkout, full) ?? inside(checkout, entryPath(full));
      // A final slash says that a path which is not there yet is a folder.
      return below === undefined ? full : join(clone, below, path.endsWith("/") ? "/" : "");
    },
  };
}
