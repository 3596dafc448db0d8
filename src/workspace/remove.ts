import { chmodSync, readdirSync, rmdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { storeOf } from "../state/project.js";
import { attempt } from "../system/attempt.js";
import { systemCode } from "../system/error.js";
import { statOf } from "../system/file-times.js";
import type { Place } from "./workspace.js";

/** The record goes last, so a removal that is cut short can be run again. */
export function deleteFiles({ clone, folder, state }: Place): void {
  // Without a sandbox, the task's state is among the user's own, where a later clone at this path would find it.
  const store = statOf(state) ? [] : [storeOf(clone)];
  for (const path of [clone, ...store, folder]) {
    try {
      rmSync(path, { recursive: true, force: true });
    } catch (error) {
      if (systemCode(error) !== "EACCES") throw error;
      openUp(path);
      rmSync(path, { recursive: true, force: true });
    }
  }
  for (const parent of [dirname(clone), dirname(folder)]) {
    // This fails while the repository has other tasks.
    attempt(() => rmdirSync(parent));
  }
}

/** Some tools, such as Go's, leave folders that their owner may not write. */
function openUp(path: string): void {
  if (!statOf(path)?.isDirectory()) return;
  chmodSync(path, 0o700);
  for (const name of readdirSync(path)) openUp(join(path, name));
}
