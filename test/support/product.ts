/**
 * Runs Taskfence with the given folder and environment and no other. In the suites that are `ON_SOURCE` that is its
 * source, in a resident process, since starting Node costs more than most commands. In the others, or with
 * `TASKFENCE_BUNDLES=1`, each run starts a built bundle.
 */
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { inject } from "vitest";
import { pause } from "../../src/system/stdio";
import { startResident } from "./resident/client";
import { CHECKOUT } from "./sandbox";

export const BUNDLES = {
  cli: join(CHECKOUT, "dist/cli/index.js"),
  hook: join(CHECKOUT, "dist/hook/index.cjs"),
  action: join(CHECKOUT, "dist/action/index.js"),
};

type Program = keyof typeof BUNDLES;
/** `built` asks for the bundle in any suite. */
export type Launch = { cwd: string; env: Record<string, string>; input?: string; built?: boolean };

// The hook trusts only file times that are 25 ms old, which they are by the time that Node has started. Without this
// wait, it would scan the whole worktree after every edit, and its quick path would go untested.
const HOOK_START_MS = 30;

const residents: ReturnType<typeof startResident>[] = [];

function residentFor({ built, env }: Launch) {
  const script = inject("residentScript");
  // Node reads its options only as it starts.
  if (built || env.NODE_OPTIONS || !script) return undefined;
  if (!residents.some((each) => each.isReady())) residents.push(startResident(script, BUNDLES));
  return residents.find((each) => each.isReady());
}

export function runProduct(program: Program, args: string[], launch: Launch) {
  const resident = residentFor(launch);
  if (resident && program === "hook") pause(HOOK_START_MS);
  if (resident) return resident.run({ program, args, ...launch });
  const { status, stdout, stderr } = spawnSync(process.execPath, [BUNDLES[program], ...args], {
    ...launch,
    maxBuffer: Infinity,
  });
  return { status, stdout: String(stdout), stderr: String(stderr) };
}

/** Does not block, so that a server in the test's own process can answer the product. */
export async function startProduct(program: Program, args: string[], launch: Launch) {
  const resident = residentFor(launch);
  if (resident) return resident.start({ program, args, ...launch });
  const child = spawn(process.execPath, [BUNDLES[program], ...args], launch);
  child.stdin.end(launch.input);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { status, stdout, stderr };
}
