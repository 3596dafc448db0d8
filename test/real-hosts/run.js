// Installs the pinned hosts and runs their tests on the built dist/.
// Usage: node test/real-hosts/run.js [host or part of a test file's name ...] [vitest's options]
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { installPackages, run, stop, testOnLoopback } from "../support/suite.js";

const here = import.meta.dirname;
const root = join(here, "../..");

// Each host is a package of its own, so that testing one does not install them all.
const FOLDERS = {
  claude: ".",
  codex: "codex",
  opencode: "opencode",
  pi: "pi",
  omp: "omp",
  copilot: "copilot",
  gemini: "gemini",
};
const NODE_FOR_PI = "22.19";

function install(host) {
  const folder = join(here, FOLDERS[host]);
  // These two lockfiles lack the native packages of some platforms, for which `npm ci` would refuse them.
  installPackages(folder, host === "omp" || host === "opencode" ? ["install", "--no-save"] : ["ci"]);
  if (host === "pi") provideNode(join(folder, "node_modules/.node"));
}

function provideNode(prefix) {
  if (existsSync(join(prefix, "bin/node"))) return;
  rmSync(prefix, { recursive: true, force: true });
  if (process.versions.node.localeCompare(NODE_FOR_PI, "en", { numeric: true }) >= 0) {
    mkdirSync(join(prefix, "bin"), { recursive: true });
    return symlinkSync(process.execPath, join(prefix, "bin/node"));
  }
  if (spawnSync("micromamba", ["--version"]).error) {
    stop(`Pi needs Node ${NODE_FOR_PI}. Run this on a newer Node, or install micromamba.`);
  }
  run(here, "micromamba", ["create", "-y", "-q", "-p", prefix, "-c", "conda-forge", "nodejs=22"]);
}

const args = process.argv.slice(2);
const firstOption = args.findIndex((arg) => arg.startsWith("-"));
const names = firstOption < 0 ? args : args.slice(0, firstOption);
const all = Object.entries(FOLDERS).flatMap(([host, folder]) =>
  readdirSync(join(here, folder))
    .filter((name) => name.endsWith(".test.ts"))
    .map((name) => ({ host, file: join(here, folder, name) })),
);
const matches = (name) =>
  all.filter((each) => (name in FOLDERS ? each.host === name : each.file.includes(name, root.length)));
const stranger = names.find((name) => matches(name).length === 0);
if (stranger) stop(`No host or test file is called "${stranger}". The hosts are: ${Object.keys(FOLDERS).join(", ")}.`);
const chosen = names.length === 0 ? all : names.flatMap(matches);

for (const host of new Set(chosen.map((each) => each.host))) install(host);
testOnLoopback(here, [...chosen.map(({ file }) => file), ...args.slice(names.length)]);
