#!/usr/bin/env node
import { CommanderError } from "commander";
import { createProgram } from "./cli/program.js";
import { Declined, EXIT, print } from "./cli/terminal.js";
import { asTaskfenceError, systemCode } from "./system/error.js";
import { showProgressOn } from "./system/progress.js";

// A reader such as `head` may close the pipe early. The exit code still says how the command went.
process.stdout.on("error", (error) => {
  if (systemCode(error) !== "EPIPE") process.exitCode = EXIT.couldNotRun;
});

if (process.stderr.isTTY && process.env.TERM !== "dumb")
  showProgressOn((text) => process.stderr.write(`\r\x1b[K${text}`));

function report(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT.couldNotRun;
  } else if (error instanceof Declined) {
    print(["Nothing was changed."], process.stderr);
    process.exitCode = EXIT.declined;
  } else {
    const { message, remedy } = asTaskfenceError(error);
    print([`taskfence: ${message}`, remedy], process.stderr);
    process.exitCode = EXIT.couldNotRun;
  }
}

createProgram().parseAsync().catch(report);
