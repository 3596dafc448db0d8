/** The shell command by which a host starts the hook. */
import type { Project } from "../state/project.js";
import { shellWord } from "../system/text.js";
import { hookBundle } from "./bundle.js";

const MARK = "command -v taskfence";

const FIND = `${MARK} || { PATH="$(git rev-parse --show-toplevel 2>/dev/null)/node_modules/.bin"; ${MARK}; }`;
const FIND_FOR_CLAUDE = `PATH="$PATH:$CLAUDE_PROJECT_DIR/node_modules/.bin"; ${MARK}`;

/**
 * A project's names no machine's path, and does nothing where Taskfence is missing. The user's own first tries this
 * copy, which then need not be on PATH. The CLI is the last resort, as it starts slower.
 */
export function hookCommand(host: string, project: Project | undefined): string {
  const tryBundle = `[ ! -f "$h" ] || exec node "$h" ${host}`;
  return [
    ...(project ? [] : [`h=${shellWord(hookBundle())}`, tryBundle]),
    `t=$(${host === "claude" ? FIND_FOR_CLAUDE : FIND}) || exit 0`,
    'h=$(readlink -f "$t" 2>/dev/null)',
    'h="${h%/cli/index.js}/hook/index.cjs"',
    tryBundle,
    `exec "$t" hook ${host}`,
  ].join("; ");
}

export function isHookCommand(command: string, host: string): boolean {
  return command.includes(MARK) && command.includes(`"$t" hook ${host}`);
}
