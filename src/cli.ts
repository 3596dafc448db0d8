#!/usr/bin/env node
import { run } from "./cli/run.js";
import { EXIT } from "./cli/terminal.js";
import { systemCode } from "./system/error.js";
import { showProgressOn } from "./system/progress.js";

// A reader such as `head` may close the pipe early. The exit code still says how the command went.
process.stdout.on("error", (error) => {
  if (systemCode(error) !== "EPIPE") process.exitCode = EXIT.couldNotRun;
});

if (process.stderr.isTTY && process.env.TERM !== "dumb")
  showProgressOn((text) => process.stderr.write(`\r\x1b[K${text}`));

void run();
