/** The shapes that commands share. */
import { resolve } from "node:path";
import type { Command } from "commander";
import { TASK_COMMANDS } from "../contract/opening.js";
import { sandboxTaskAt } from "../git/sandbox-clone.js";
import { realPath } from "../system/paths.js";

type Handler<Arguments extends unknown[]> = (...parsed: [...Arguments, unknown, Command]) => void | Promise<void>;

const takesTask = (command: Command): boolean => TASK_COMMANDS.includes(command.name());

/** A command that prints data. */
export function data(parent: Command, name: string, description: string): Command {
  const command = parent.command(name).description(description).option("--json", "print JSON");
  return takesTask(command) ? command.option("--task <name>", "act on that sandbox's task, from anywhere") : command;
}

/** A command that shows what it will do, and asks. */
export function authority(parent: Command, name: string, description: string): Command {
  return data(parent, name, description).option("-y, --yes", "do not ask; needs no terminal");
}

type Run<Arguments extends unknown[]> = (...parsed: Arguments) => void | Promise<void>;

/** A command's code is loaded only when it is run, which takes a fraction of the time. */
type Load<Arguments extends unknown[]> = () => Promise<Run<Arguments>>;

/** Runs a command with its options, which for a sandbox's task are aimed at its clone. */
async function withOptions<T>(command: Command, run: Run<[T & { root: string }]>): Promise<void> {
  const options = { root: ".", ...command.optsWithGlobals<{ root?: string }>() } as T & { root: string; task?: string };
  if (!takesTask(command)) return run(options);
  if (options.task === undefined && !sandboxTaskAt(realPath(resolve(options.root)))) return run(options);
  return (await import("./sandbox-task.js")).onSandboxTask(options, run);
}

export function plain<T>(load: Load<[T & { root: string }]>): Handler<[]> {
  return async (_, command) => withOptions<T>(command, await load());
}

export function withArgument<A, T>(load: Load<[A, T & { root: string }]>): Handler<[A]> {
  return async (argument, _, command) => withOptions<T>(command, async (options) => (await load())(argument, options));
}
