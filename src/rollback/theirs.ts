/** Finding again what people wrote during a task: in the checkpoint's copies, or else in git. */
import { lstatSync } from "node:fs";
import { join } from "node:path";
import { entryOf, readEntry } from "../checkpoint/disk.js";
import { THEIRS } from "../checkpoint/folders.js";
import { wipedOut } from "../checkpoint/theirs.js";
import { checkedOut } from "../git/archive.js";
import type { Task, TheirFile } from "../state/task.js";
import { modeFor, type Target } from "./base.js";
import type { Worktree } from "./compare.js";

/** Undefined where there is no copy, and git lacks it too. */
export function contentOf({ root, checkpoint }: Worktree, { path, version, copy }: TheirFile): Target | undefined {
  const saved = copy === undefined ? undefined : join(checkpoint.folder, THEIRS, copy);
  const stats = saved === undefined ? undefined : lstatSync(saved, { throwIfNoEntry: false });
  const entry = saved !== undefined && stats?.isFile() && readEntry(saved, stats, checkpoint.hash);
  if (entry) return { to: entry, source: { saved } };
  const bytes = version ? checkedOut(root, path, version) : undefined;
  if (!version || !bytes) return undefined;
  return { to: entryOf(bytes, modeFor(version, checkpoint.byPath.get(path)), checkpoint.hash), source: { bytes } };
}

/** Where the agent has wiped a person's work out, a file goes back to that, and not to the checkpoint. */
export function broughtBack(worktree: Worktree, task: Task): Map<string, Target> {
  const starts = new Map(task.files.map(({ path, start }) => [path, start]));
  // One from before the base changed the file would take the base's change back.
  const current = wipedOut(task).filter(
    ({ path, version, start }) => version === undefined || start === starts.get(path),
  );
  return new Map(
    current.flatMap((file) => {
      const target = contentOf(worktree, file);
      return target ? [[file.path, target]] : [];
    }),
  );
}
