// Installs the pinned hosts and runs their tests on the built dist/.
// Usage: node test/hosts/run.js [host or part of a test file's name ...] [vitest's options]
import { spawn, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const here = import.meta.dirname;
const root = join(here, "../..");

// Each host is a package of its own, so that testing one does not install them all.
const FOLDERS = { claude: ".", codex: "codex", opencode: "opencode", pi: "pi", omp: "omp", copilot: "copilot" };
const NODE_FOR_PI = "22.19";

function fail(message) {
  console.error(message);
  process.exit(1);
}

function run(program, args, cwd = here) {
  return new Promise((resolve, reject) => {
    spawn(program, args, { cwd, stdio: "inherit" })
      .on("error", (error) => reject(new Error(`Could not run ${program}: ${error.message}`)))
      .on("close", (status) => (status === 0 ? resolve() : reject(new Error(`${program} failed in ${cwd}.`))));
  });
}

async function install(host) {
  const folder = join(here, FOLDERS[host]);
  const stamp = join(folder, "node_modules/.installed-from");
  const lock = readFileSync(join(folder, "package-lock.json"), "utf8");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== lock) {
    // These two lockfiles lack the native packages of some platforms, for which `npm ci` would refuse them.
    const verb = host === "omp" || host === "opencode" ? ["install", "--no-save"] : ["ci"];
    await run("npm", [...verb, "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"], folder);
    writeFileSync(stamp, lock);
  }
  if (host === "pi") await provideNode(join(folder, "node_modules/.node"));
}

async function provideNode(prefix) {
  if (existsSync(join(prefix, "bin/node"))) return;
  rmSync(prefix, { recursive: true, force: true });
  if (process.versions.node.localeCompare(NODE_FOR_PI, "en", { numeric: true }) >= 0) {
    mkdirSync(join(prefix, "bin"), { recursive: true });
    return symlinkSync(process.execPath, join(prefix, "bin/node"));
  }
  await run("micromamba", ["create", "-y", "-q", "-p", prefix, "-c", "conda-forge", "nodejs=22"]).catch((error) => {
    throw new Error(`${error.message}\nPi needs Node ${NODE_FOR_PI}. Run this on a newer Node, or install micromamba.`);
  });
}

const vitest = join(root, "node_modules/vitest/vitest.mjs");
for (const needed of [vitest, join(root, "dist/hook/index.cjs"), join(root, "dist/cli/index.js")]) {
  if (!existsSync(needed)) fail(`${needed} is missing. Run \`npm ci\` and \`npm run bundle\` first.`);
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
if (stranger) fail(`No host or test file is called "${stranger}". The hosts are: ${Object.keys(FOLDERS).join(", ")}.`);
const chosen = names.length === 0 ? all : names.flatMap(matches);

// The model server must share the host's namespace, so the whole test run goes inside it.
const withLoopback = ["sh", "-c", 'PATH="$PATH:/usr/sbin:/sbin" ip link set lo up && exec "$@"', "sh"];
const flag = ["-n", "-rn"].find((each) => spawnSync("unshare", [each, ...withLoopback, "true"]).status === 0);
const config = ["--config", join(here, "vitest.config.js")];
const tests = [vitest, "run", ...config, ...chosen.map(({ file }) => file), ...args.slice(names.length)];
try {
  await Promise.all([...new Set(chosen.map(({ host }) => host))].map(install));
  if (!flag) console.warn("No network namespace can be made here. Only their settings keep the hosts to loopback.");
  await (flag ? run("unshare", [flag, ...withLoopback, process.execPath, ...tests]) : run(process.execPath, tests));
} catch (error) {
  fail(error.message);
}
