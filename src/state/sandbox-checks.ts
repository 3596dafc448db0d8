/** An agent in a sandbox can write its own task's state, so the host checks that state before acting on it. */
import { lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { TaskfenceError } from "../system/error.js";
import { shellWord } from "../system/text.js";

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
