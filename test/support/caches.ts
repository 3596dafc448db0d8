import { existsSync, mkdirSync, renameSync } from "node:fs";
import { dirname, join } from "node:path";
import { inject, onTestFinished } from "vitest";

/** Code that programs compile or unpack at their first start. None of it depends on a project or a setting. */
const CACHES = [".cache/taskfence", ".cache/copilot/pkg", ".cache/node", ".bun/install/cache/@t@"];

function moveCaches(from: string, to: string) {
  for (const cache of CACHES.filter((each) => existsSync(join(from, each)) && !existsSync(join(to, each)))) {
    mkdirSync(dirname(join(to, cache)), { recursive: true });
    renameSync(join(from, cache), join(to, cache));
  }
}

/** Lends a new home the caches that this worker's earlier tests filled. Its first test starts with none. */
export function lendCaches(home: string) {
  const kept = join(inject("runFolder"), `caches-${process.env.VITEST_POOL_ID}`);
  moveCaches(kept, home);
  onTestFinished(() => moveCaches(home, kept));
}
