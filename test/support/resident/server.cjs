// Runs the product again and again in one process. Each line on descriptor 3 asks for a run, and descriptor 4 gets its
// exit code. Standard input and output are files that the caller shares, so nothing in the product is replaced.
const { readFileSync, writeSync } = require("node:fs");
const { Socket } = require("node:net");
const { createInterface } = require("node:readline");
const { setImmediate } = require("node:timers/promises");
const { compileFunction } = require("node:vm");

const filename = process.argv[2];
const evaluate = compileFunction(readFileSync(filename, "utf8"), ["module", "require"], { filename });

async function run({ program, argv, cwd, env }) {
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env);
  process.chdir(cwd);
  process.argv = [process.execPath, ...argv];
  process.exitCode = 0;
  // Every run has modules of its own, as a process would. Only the compiled code is shared.
  const loaded = {};
  evaluate(loaded, require);
  await loaded.exports[program]();
  // Input that was left unread must not reach the next run.
  readFileSync(0);
  await setImmediate();
  writeSync(4, String(process.exitCode));
}

createInterface(new Socket({ fd: 3, writable: false })).on("line", (line) => run(JSON.parse(line)));
