import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Common } from "./terminal.js";

/** A file argument is relative to the working folder, as in any command, or failing that to `--root`. */
export function locate(file: string, { root }: Common): string {
  return !existsSync(file) && existsSync(resolve(root, file)) ? resolve(root, file) : file;
}
