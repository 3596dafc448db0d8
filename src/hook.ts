/**
 * The entry point of installed hooks: `node index.cjs <host> [--root <path>]`, which is `taskfence hook` without the
 * CLI, and `node index.cjs git <event>`.
 */
import { runGitHook } from "./hosts/git.js";
import { runHook } from "./hosts/run.js";

const [host, flag, root] = process.argv.slice(2);
if (host === "git") runGitHook(flag);
else void runHook(host, flag === "--root" ? root : undefined);
