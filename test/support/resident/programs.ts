/** What the entry points at the top of src/ do, as functions that can be awaited. */
import { readInput } from "../../../src/system/stdio.js";

export async function cli() {
  await (await import("../../../src/cli/run.js")).run();
}

export async function hook() {
  const args = process.argv.slice(2);
  (await import("../../../src/hosts/main.js")).main(args, args[0] === "git" ? "" : readInput());
}

export async function action() {
  process.exitCode = await (await import("../../../src/github/run.js")).runAction();
}
