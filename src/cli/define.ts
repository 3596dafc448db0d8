/** The shapes that commands share. */
import type { Command } from "commander";

type Handler<Arguments extends unknown[]> = (...parsed: [...Arguments, unknown, Command]) => void | Promise<void>;

/** A command that prints data. */
export function data(parent: Command, name: string, description: string): Command {
  return parent.command(name).description(description).option("--json", "print JSON");
}

/** A command that shows what it will do, and asks. */
export function authority(parent: Command, name: string, description: string): Command {
  return data(parent, name, description).option("-y, --yes", "do not ask; needs no terminal");
}

function optionsOf<T>(command: Command): T & { root: string } {
  return { root: ".", ...command.optsWithGlobals<{ root?: string }>() } as T & { root: string };
}

type Run<Arguments extends unknown[]> = (...parsed: Arguments) => void | Promise<void>;

/** A command's code is loaded only when it is run, which takes a fraction of the time. */
type Load<Arguments extends unknown[]> = () => Promise<Run<Arguments>>;

export function plain<T>(load: Load<[T & { root: string }]>): Handler<[]> {
  return async (_, command) => (await load())(optionsOf<T>(command));
}

export function withArgument<A, T>(load: Load<[A, T & { root: string }]>): Handler<[A]> {
  return async (argument, _, command) => (await load())(argument, optionsOf<T>(command));
}
