import { runAction } from "./github/run.js";

process.exitCode = await runAction();
