import { existsSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { TaskfenceError } from "./error.js";

/** The same as in package.json. A test keeps the two together. */
export const VERSION = "0.1.0";

/** A bundle of the copy of Taskfence that is running, whether as the CLI or as the hook. */
export function bundleAt(path: string): string {
  const bundle = join(dirname(realpathSync(process.argv[1] ?? ".")), "..", path);
  if (existsSync(bundle)) return bundle;
  throw new TaskfenceError("bundle-missing", `The bundle ${bundle} is missing.`, "Install Taskfence again.");
}
