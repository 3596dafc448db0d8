/** Writing in the evidence folder. */
import { mkdirSync, readdirSync, rmdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { TASKFENCE_FOLDER, TASKS_FOLDER } from "../contract/layout.js";
import { FIXED_FILES } from "../evidence/format.js";
import { NewerEvidence } from "../evidence/read-chain.js";
import { idOfVersion, readBlobs } from "../git/objects.js";
import { ownGitFolder } from "../git/sandbox-clone.js";
import type { Task } from "../state/task.js";
import { systemCode, TaskfenceError } from "../system/error.js";
import { statOf } from "../system/file-times.js";
import { replaceFile } from "../system/write.js";
import { foldersOf, type Held, readOnDisk } from "./held.js";

// Through a symlink, the evidence would be written somewhere other than the branch.
export function checkFolders(root: string, task: Task): void {
  for (const folder of [TASKFENCE_FOLDER, TASKS_FOLDER, ...foldersOf(task)]) {
    if (statOf(join(root, folder))?.isDirectory() !== false) continue;
    throw new TaskfenceError(
      "not-a-folder",
      `${folder} is a file or a link, not a folder.`,
      "Move it aside, and export again.",
    );
  }
}

/** The draft lies in the git folder, where one that a killed process leaves cannot be committed. */
export function writeEvidence(root: string, path: string, content: Buffer): void {
  const file = join(root, path);
  mkdirSync(dirname(file), { recursive: true });
  try {
    replaceFile(file, content, ownGitFolder(root));
  } catch (error) {
    // A linked worktree can be on another disk than its git folder.
    if (systemCode(error) !== "EXDEV") throw error;
    replaceFile(file, content, dirname(file));
  }
}

/** Git keeps no empty folder, so none is left. */
export function removeEvidence(root: string, paths: readonly string[]): void {
  for (const path of paths) rmSync(join(root, path), { force: true });
  for (const folder of new Set(paths.map((path) => dirname(join(root, path))))) {
    if (statOf(folder) && readdirSync(folder).length === 0) rmdirSync(folder);
  }
}

/** `init` writes these. Returns those that were missing or wrong all the same. */
export function writeFixedFiles(root: string): string[] {
  const stale = [...FIXED_FILES].filter(([path, text]) => readOnDisk(root, path)?.toString() !== text);
  for (const [path, text] of stale) writeEvidence(root, path, Buffer.from(text));
  return stale.map(([path]) => path);
}

/** What a newer release wrote is not damage. */
export const damagedFiles = ({ broken }: Held): string[] =>
  broken.flatMap(({ fault, paths }) => (fault instanceof NewerEvidence ? [] : paths));

/** Gives each of `paths` the content that HEAD has. */
export function restoreEvidence(root: string, { committed }: Held, paths: readonly string[]): void {
  const idOf = (path: string): string => idOfVersion(committed.get(path) ?? "");
  const blobs = readBlobs(root, paths.map(idOf));
  for (const path of paths) writeEvidence(root, path, blobs.get(idOf(path)) ?? Buffer.alloc(0));
}
