// Runs the product again and again in one process. Each line on descriptor 3 asks for a run, and descriptor 4 gets its
// exit code. Standard input and output are files that the caller shares, so nothing in the product is replaced.
const { readFileSync, rmSync, symlinkSync, writeSync } = require("node:fs");
const { Socket } = require("node:net");
const { join } = require("node:path");
const { createInterface } = require("node:readline");
const { setImmediate } = require("node:timers/promises");
const { compileFunction } = require("node:vm");
const { startGitFromShell } = require("./git-starter.cjs");

const [filename, dir] = process.argv.slice(2);
const bundles = JSON.parse(process.argv[4]);
startGitFromShell(dir, process.argv[5]);
const evaluate = compileFunction(readFileSync(filename, "utf8"), ["module", "require"], { filename });

function load() {
  const loaded = {};
  evaluate(loaded, require);
  return loaded.exports;
}

const { cli, hook } = load();
// GitHub's toolkit reads the environment as it loads, so each run of the Action has modules of its own.
const programs = { cli, hook, action: () => load().action() };

symlinkSync(process.execPath, join(dir, "real-node"));
process.execPath = join(dir, "node");
symlinkSync(join(__dirname, "node.sh"), process.execPath);

/** The request that node.sh stands for. */
function fromGit(event) {
  const variables = readFileSync(join(dir, "environment"), "utf8").split("\0").slice(0, -1);
  const env = Object.fromEntries(variables.map((variable) => variable.split(/=(.*)/s)));
  return { program: "hook", args: ["git", event], cwd: env.PWD, env };
}

async function run({ program, args, cwd, env }) {
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env);
  process.chdir(cwd);
  process.argv = [process.execPath, bundles[program], ...args];
  process.exitCode = 0;
  await programs[program]();
  // Input that was left unread must not reach the next run.
  readFileSync(0);
  await setImmediate();
  rmSync(join(dir, "busy"));
  writeSync(4, `${process.exitCode}\n`);
}

createInterface(new Socket({ fd: 3, writable: false })).on("line", (line) => {
  const request = JSON.parse(line);
  void run(request.gitEvent ? fromGit(request.gitEvent) : request);
});
