import { openSync } from "node:fs";
import { ReadStream } from "node:tty";
import type { Via } from "../lifecycle/revision.js";
import { inertJson, plain } from "../report/escape.js";
import type { Exported } from "../seal/export.js";
import { attempt } from "../system/attempt.js";
import { TaskfenceError } from "../system/error.js";

export const EXIT = { failedCheck: 1, couldNotRun: 2, declined: 3 } as const;

/** The options that commands share. */
export type Common = { root: string; json?: boolean; yes?: boolean };

export class Declined extends Error {}

/** Prints lines that may hold text from a plan or a file name. */
export function print(lines: readonly string[], to: NodeJS.WriteStream = process.stdout): void {
  if (lines.length > 0) to.write(`${lines.map((line) => plain(line)).join("\n")}\n`);
}

export function warn(warnings: readonly (string | undefined)[]): void {
  const lines = warnings.flatMap((warning) => (warning === undefined ? [] : `warning: ${warning}`));
  print(lines, process.stderr);
}

/** Prints a command's result: `data` under `--json`, and otherwise `lines`. */
export function answer({ json }: Common, data: unknown, lines: readonly string[]): void {
  if (json) printJson(data);
  else print(lines);
}

export function printJson(data: unknown): void {
  process.stdout.write(`${inertJson(data)}\n`);
}

export function useColor(): boolean {
  return process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb";
}

/** Shows what is about to happen and asks. Throws `Declined` unless the answer is yes. */
export async function confirm(
  options: Common,
  preview: readonly string[],
  question: string,
  warnings: readonly string[] = [],
): Promise<Via> {
  print(preview, options.json ? process.stderr : process.stdout);
  warn(warnings);
  if (options.yes) return "flag";
  const input = answers();
  if (!input) {
    throw new TaskfenceError(
      "no-terminal",
      "This needs your answer, but there is no terminal to ask on.",
      "Run it in a terminal, or add --yes.",
    );
  }
  if (!/^y(es)?$/i.test(await ask(`${question} [y/N] `, input))) throw new Declined();
  return "prompt";
}

/** Where standard input was used up by a plan, the answer comes from the terminal itself. */
function answers(): NodeJS.ReadStream | undefined {
  if (!process.stdin.readableEnded) return process.stdin.isTTY ? process.stdin : undefined;
  return process.stderr.isTTY ? attempt(() => new ReadStream(openSync("/dev/tty", "r"))) : undefined;
}

/** One line from the terminal. It is empty when the person closes the input or interrupts. */
export async function ask(prompt: string, input: NodeJS.ReadStream = process.stdin): Promise<string> {
  const { createInterface } = await import("node:readline/promises");
  const terminal = createInterface({ input, output: process.stderr });
  const reply = await new Promise<string>((resolve) => {
    terminal.once("close", () => resolve(""));
    terminal.question(prompt).then(resolve, () => resolve(""));
  });
  terminal.close();
  // An open terminal would keep the process from ending.
  if (input !== process.stdin) input.destroy();
  return reply.trim();
}

export function exportedLines(exported: Pick<Exported, "folder" | "written"> | undefined): string[] {
  return exported?.written.length ? [`Wrote the evidence to ${exported.folder}. Commit .taskfence with the work.`] : [];
}
