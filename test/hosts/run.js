// Installs the pinned hosts and runs their tests on the built dist/. Arguments go to vitest.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";

const here = import.meta.dirname;
const root = join(here, "../..");

function run(program, args) {
  const { status, error } = spawnSync(program, args, { cwd: here, stdio: "inherit" });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

const vitest = join(root, "node_modules/vitest/vitest.mjs");
for (const needed of [vitest, join(root, "dist/hook/index.cjs"), join(root, "dist/cli/index.js")]) {
  if (existsSync(needed)) continue;
  console.error(`${needed} is missing. Run \`npm ci\` and \`npm run bundle\` first.`);
  process.exit(1);
}

run("npm", ["ci", "--ignore-scripts", "--no-audit", "--no-fund"]);

// The model server must share the host's namespace, so the whole test run goes inside it.
const withLoopback = ["sh", "-c", 'PATH="$PATH:/usr/sbin:/sbin" ip link set lo up && exec "$@"', "sh"];
const flag = ["-n", "-rn"].find((each) => spawnSync("unshare", [each, ...withLoopback, "true"]).status === 0);
const tests = [vitest, "run", "--config", join(here, "vitest.config.js"), ...process.argv.slice(2)];
if (flag) {
  run("unshare", [flag, ...withLoopback, process.execPath, ...tests]);
} else {
  console.warn("No network namespace can be made here. Only their settings keep the hosts to loopback.");
  run(process.execPath, tests);
}
