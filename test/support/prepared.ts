import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { inject } from "vitest";
import { fingerprint } from "../../src/system/fingerprint";

type Place = { dir: string; home: string; root: string; git: (...args: string[]) => string };

const copies = new Map<string, { dir: string; root: string }>();
const copy = (from: string, to: string) => execFileSync("cp", ["-a", `${from}/.`, to]);

/**
 * Fills a test's folder, home included, with what `build` makes there. A worker runs `build` once for each
 * `recipe`, and later tests get a copy. So the recipe must name all that `build` depends on.
 */
export function prepare({ dir, home, root, git }: Place, recipe: unknown, build: () => void) {
  const key = JSON.stringify(recipe);
  const kept = copies.get(key);
  if (!kept) {
    build();
    copies.set(key, { dir: mkdtempSync(join(inject("runFolder"), "prepared-")), root });
    return void copy(dir, copies.get(key).dir);
  }
  for (const replaced of [root, home]) rmSync(replaced, { recursive: true });
  copy(kept.dir, dir);
  // Git's index remembers each file's inode, and Taskfence files its state under the project's path.
  git("update-index", "-q", "--refresh");
  const stateOf = (path: string) => join(home, ".local/state/taskfence/projects", fingerprint(path));
  if (existsSync(stateOf(kept.root))) renameSync(stateOf(kept.root), stateOf(root));
}
