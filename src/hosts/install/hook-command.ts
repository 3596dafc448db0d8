/** The shell command by which a host starts the hook, and the file that holds it. */
import { join } from "node:path";
import type { Project } from "../../state/project.js";
import { projectFile } from "../../system/file-changes.js";
import { shellWord } from "../../system/text.js";
import type { Host } from "../host.js";
import { hookBundle } from "./bundle.js";

const MARK = "command -v taskfence";

const FIND = `${MARK} || { PATH="$(git rev-parse --show-toplevel 2>/dev/null)/node_modules/.bin"; ${MARK}; }`;

/**
 * A project's names no machine's path, and does nothing where Taskfence is missing. The user's own first tries this
 * copy, which then need not be on PATH. The CLI is the last resort, as it starts slower.
 */
export function hookCommand({ name, bundle }: Host, project: Project | undefined, projectVariable?: string): string {
  const find = projectVariable ? `PATH="$PATH:$${projectVariable}/node_modules/.bin"; ${MARK}` : FIND;
  const tryBundle = `[ ! -f "$h" ] || exec node "$h" ${name}`;
  return [
    ...(project ? [] : [`h=${shellWord(bundle ?? hookBundle())}`, tryBundle]),
    `t=$(${find}) || exit 0`,
    'h=$(readlink -f "$t" 2>/dev/null)',
    'h="${h%/cli/index.js}/hook/index.cjs"',
    tryBundle,
    `exec "$t" hook ${name}`,
  ].join("; ");
}

/** Cursor appends a hook's input to its command as a here-document, which would otherwise reach only the last part. */
export function asGroup(command: string): string {
  return `{ ${command}; }`;
}

export function ungrouped(command: string): string {
  return command.replace(/^\{ (.*); \}$/s, "$1");
}

const NO_ANSWER =
  "Taskfence crashed or ran out of time, so this call is refused. Ask the user to run: taskfence doctor";

/** For a host that lets a call through on any failure but exit 2, and starts the user's shell, which may be fish. */
export function closedHookCommand(host: Host, project: Project | undefined, event: string): string {
  const plain = hookCommand(host, project);
  const closed = `(${plain}) || { echo "${NO_ANSWER}" >&2; exit 2; }`;
  return `sh -c ${shellWord(event === (host.hooks.before ?? "PreToolUse") ? closed : plain)}`;
}

export function isHookCommand(command: string, host: string): boolean {
  return command.includes(MARK) && command.includes(`"$t" hook ${host}`);
}

/** The file that holds a host's hooks: the project's, or the user's when there is no project. */
export function hooksFile({ userFolder, hooks }: Host, project: Project | undefined): string {
  return project ? projectFile(project, hooks.projectFile) : join(userFolder(), hooks.userFile);
}
