/**
 * A project's state is found by its path, so moving the folder would lift the fence without a word. A folder keeps its
 * inode and its time of birth when it is moved within a file system, and no copy or later folder has both.
 */
import { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { systemCode } from "../system/error.js";
import { identityOf } from "../system/file-times.js";

function signpost(root: string, store: string): string | undefined {
  const identity = identityOf(statSync(root, { bigint: true }));
  return identity === "" ? undefined : join(dirname(store), "../folders", identity);
}

/** Notes where the state of the folder `root` is kept. */
export function leaveSignpost(root: string, store: string): void {
  const file = signpost(root, store);
  if (file === undefined) return;
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  writeFileSync(file, `${basename(store)}\0${root}`, { mode: 0o600 });
}

/** If `root` had tasks under another path, brings their state to `store`. */
export function followMove(root: string, store: string): void {
  const file = existsSync(store) ? undefined : signpost(root, store);
  if (file === undefined || !existsSync(file)) return;
  const [name, formerRoot] = readFileSync(file, "utf8").split("\0");
  // The same folder may still be there as well, through a second mount.
  if (!name || !formerRoot || (existsSync(formerRoot) && signpost(formerRoot, store) === file)) return;
  try {
    renameSync(join(dirname(store), basename(name)), store);
  } catch (error) {
    // Another process has just done it, or the state is gone.
    if (systemCode(error) !== "ENOENT") throw error;
  }
  leaveSignpost(root, store);
}
