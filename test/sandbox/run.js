// Installs the pinned sandbox and runs its tests on the built dist/. Arguments go to vitest.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";

const here = import.meta.dirname;
const succeeds = ([program, ...args], options) => spawnSync(program, args, options).status === 0;

const PACKAGES = { bwrap: "bubblewrap", rg: "ripgrep", socat: "socat", zsh: "zsh", fish: "fish", "git-lfs": "git-lfs" };
const missing = Object.keys(PACKAGES).filter((program) => !succeeds(["sh", "-c", `command -v ${program}`]));
if (missing.length > 0) {
  console.error(`These tests need the packages ${missing.map((program) => PACKAGES[program]).join(", ")}.`);
  process.exit(1);
}

// Claude Code is the one that the host tests pin.
const hosts = join(here, "../hosts");
for (const cwd of existsSync(join(hosts, "node_modules/@anthropic-ai/claude-code")) ? [here] : [here, hosts]) {
  if (!succeeds(["npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund"], { cwd, stdio: "inherit" }))
    process.exit(1);
}

// bubblewrap needs namespaces too, so there is no running without one.
const isolated = ["unshare", process.getuid() === 0 ? "-n" : "-rn", "sh", "-c"];
const script = 'PATH="$PATH:/usr/sbin:/sbin" ip link set lo up && exec "$@"';
const vitest = [process.execPath, join(here, "../../node_modules/vitest/vitest.mjs"), "run", ...process.argv.slice(2)];
process.exitCode = succeeds([...isolated, script, "sh", ...vitest], { cwd: here, stdio: "inherit" }) ? 0 : 1;
