import { existsSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { TaskfenceError } from "../error.js";

/** The hook bundle of the copy of Taskfence that is running, whether as the CLI or as that bundle itself. */
export function hookBundle(): string {
  const script = realpathSync(process.argv[1] ?? ".");
  const bundle = join(dirname(script), "../hook/index.cjs");
  if (existsSync(bundle)) return bundle;
  throw new TaskfenceError("bundle-missing", `The hook bundle ${bundle} is missing.`, "Install Taskfence again.");
}
