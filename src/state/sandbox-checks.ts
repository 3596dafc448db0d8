/** An agent in a sandbox can write its own task's state, so the host checks that state before acting on it. */
import { lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { TaskfenceError } from "../system/error.js";
import { shellWord } from "../system/text.js";
import type { Task } from "./task.js";

/** A link would steer the host's reads and writes out of the folder, and a pipe would make it wait for ever. */
export function checkPlainFiles(folder: string): void {
  const refuse = (path: string): never => {
    throw new TaskfenceError(
      "unsafe-state",
      `${path} is not a plain file or folder, so Taskfence did not write it.`,
      `Find out what the agent did. To carry on, run \`rm ${shellWord(path)}\`.`,
    );
  };
  if (!lstatSync(folder).isDirectory()) refuse(folder);
  const folders = [folder];
  for (const each of folders) {
    for (const entry of readdirSync(each, { withFileTypes: true })) {
      if (entry.isDirectory()) folders.push(join(each, entry.name));
      else if (!entry.isFile()) refuse(join(each, entry.name));
    }
  }
}

export const OBJECT_ID = /^[0-9a-f]+$/;
export const VERSION = /^\d{6} [0-9a-f]+$/;

export const staysInProject = (path: string): boolean => !/^\/|(^|\/)\.\.(\/|$)/.test(path) && !path.includes("\0");

/** Whether each value that becomes a path, or an argument of git, has the form that Taskfence gives it. */
export function isWellFormed(task: Task): boolean {
  try {
    const { snapshot, files, hidden } = task;
    const objects = [task.startCommit, task.exportedHead, snapshot.head, task.fork, task.baseTree, task.merging];
    const paths = [...snapshot.dirty, ...files, ...hidden].map(({ path }) => path);
    const selectors = task.revisions.flatMap(({ terms: { contract } }) =>
      [contract.write, contract.create, contract.delete, contract.protected].flat(),
    );
    const versions = [
      ...snapshot.dirty.flatMap(({ head, now }) => [head, now]),
      ...files.flatMap(({ start, sealed, now }) => [start, sealed, now]),
    ];
    return (
      objects.every((id) => OBJECT_ID.test(id ?? "0")) &&
      versions.every((version) => version === null || VERSION.test(version)) &&
      (task.branch === null || task.branch.startsWith("refs/")) &&
      [
        ...paths,
        ...selectors,
        ...task.created,
        ...task.calls.flatMap((call) => call.paths ?? []),
        ...task.renames.flat(),
        ...task.watching,
      ].every(staysInProject)
    );
  } catch {
    return false;
  }
}
