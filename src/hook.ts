/** The entry point of installed hooks: `node index.cjs <host> [--root <path>]`. It is `taskfence hook` without the CLI. */
import { runHook } from "./hosts/run.js";

const [host, flag, root] = process.argv.slice(2);
void runHook(host, flag === "--root" ? root : undefined);
