/** Someone who has only the plugin has no CLI on the PATH, and the fence tells the agent to run `taskfence request`. */
import { appendFileSync } from "node:fs";
import { bundleAt } from "../../system/release.js";
import { shellWord } from "../../system/text.js";

/** At a session's start, the host names a file that it will read before each of the agent's commands. */
export function lendCli(): void {
  const { CLAUDE_PLUGIN_ROOT, CLAUDE_ENV_FILE } = process.env;
  if (!CLAUDE_PLUGIN_ROOT || !CLAUDE_ENV_FILE) return;
  const cli = [process.execPath, bundleAt("cli/index.js")].map(shellWord).join(" ");
  appendFileSync(CLAUDE_ENV_FILE, `if ! command -v taskfence >/dev/null; then taskfence() { ${cli} "$@"; }; fi\n`);
}
