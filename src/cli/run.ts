import { CommanderError } from "commander";
import { asTaskfenceError, TaskfenceError } from "../system/error.js";
import { createProgram, USAGE_REMEDY } from "./program.js";
import { Declined, EXIT, print, printJson } from "./terminal.js";

/** Runs the command in `process.argv`, and sets the exit code. It never rejects. */
export async function run(): Promise<void> {
  try {
    await createProgram().parseAsync();
  } catch (error) {
    process.exitCode = report(error);
  }
}

function report(error: unknown): number {
  if (error instanceof Declined) {
    print(["Nothing was changed."], process.stderr);
    return EXIT.declined;
  }
  if (error instanceof CommanderError) {
    // Commander has printed the help, the version or its own complaint.
    if (error.exitCode === 0) return 0;
    const problem = error.message.replace(/^error: /, "");
    if (asksForJson()) printJson({ error: new TaskfenceError("usage", problem, USAGE_REMEDY) });
    return EXIT.couldNotRun;
  }
  const failure = asTaskfenceError(error);
  print([`taskfence: ${failure.message}`, failure.remedy, ...failure.example], process.stderr);
  if (asksForJson()) printJson({ error: failure });
  return EXIT.couldNotRun;
}

/** Read from the words themselves, since parsing them may be what failed. Those after `--` are another program's. */
function asksForJson(): boolean {
  const dashes = process.argv.indexOf("--");
  const words = process.argv.slice(2, dashes < 0 ? undefined : dashes);
  const isJsonFormat = (word: string, at: number): boolean => word === "--format" && words[at + 1] === "json";
  return words.includes("--json") || words.includes("--format=json") || words.some(isJsonFormat);
}
