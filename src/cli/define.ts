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

export function plain<T>(run: (options: T & { root: string }) => void | Promise<void>): Handler<[]> {
  return (_, command) => run(optionsOf<T>(command));
}

export function withArgument<A, T>(
  run: (argument: A, options: T & { root: string }) => void | Promise<void>,
): Handler<[A]> {
  return (argument, _, command) => run(argument, optionsOf<T>(command));
}
