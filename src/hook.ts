/**
 * The entry point of installed hooks: `node index.cjs <host> [--root <path>]`, which is `taskfence hook` without the
 * CLI, and `node index.cjs git <event>`. It runs `main.cjs`, which is `hosts/main.ts`, from compiled code if it can.
 */
import { readFileSync } from "node:fs";
import { Script } from "node:vm";
import { cacheFolder, keepCode, readCode } from "./cache.js";
import type * as Main from "./hosts/main.js";
import { readInput } from "./stdio.js";

// Only the functions that have run are compiled, so now and then the code is saved again with those that it lacked.
const REFRESH_CHANCE = 1 / 16;

/** Each kind of call has its own code, since loading the rest costs time too. A wrong guess costs nothing else. */
function kindOf(input: string): string {
  const after = (field: string): string => {
    const at = input.indexOf(`"${field}":"`);
    return at < 0 ? "" : input.slice(at + field.length + 4, at + field.length + 20).toLowerCase();
  };
  const among = (names: string[], value: string): string => names.find((name) => value.startsWith(name)) ?? "other";
  const moment = among(["pretool", "posttool", "before", "after"], after("hook_event_name") || after("at"));
  return `${moment}-${among(["bash", "edit", "write", "apply_patch"], after("tool_name") || after("tool"))}`;
}

try {
  const args = process.argv.slice(2);
  const input = args[0] === "git" ? "" : readInput();
  const filename = `${__dirname}/main.cjs`;
  const source = readFileSync(filename, "utf8");
  // The first line is a comment with the hash of the rest.
  const build = `${source.slice(3, source.indexOf("\n"))}-${process.version}-${process.arch}`;
  const folder = cacheFolder();
  const file = folder && `${folder}/${build}/${kindOf(input)}`;
  const cachedData = file ? readCode(file) : undefined;
  const script = new Script(source, { filename, cachedData });
  const load = script.runInThisContext() as (require: NodeJS.Require) => typeof Main;
  load(require).main(args, input);
  if (file && (!cachedData || script.cachedDataRejected || Math.random() < REFRESH_CHANCE)) {
    keepCode(file, () => script.createCachedData());
  }
} catch (error) {
  console.error(`taskfence: the hook could not start: ${String(error)}. Install Taskfence again.`);
  process.exitCode = 1;
}
