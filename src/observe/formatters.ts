/** Other hooks format and mend what the agent has just written. That is the agent's work too. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { OpenCall, Task } from "../state/task.js";
import { attempt } from "../system/attempt.js";
import { stampOf, statOf } from "../system/file-times.js";
import { letterSum, wordingOf } from "../system/fingerprint.js";

const MAX_READ_BYTES = 4n * 1024n * 1024n;
const MAX_FILES_OF_CALL = 20;
const MAX_FILES_OF_TURN = 200;
// Claude Code's usual limit on a hook's time.
const HOOK_MS = 60_000;

/** Undefined for what is no file, or too large to read in a hook. */
export function textAt(root: string, path: string): string | undefined {
  const stats = statOf(join(root, path));
  const isReadable = stats?.isFile() && stats.size <= MAX_READ_BYTES;
  return isReadable ? attempt(() => readFileSync(join(root, path), "utf8")) : undefined;
}

/** Notes how `call`, which has just ended, left its files. */
export function noteEdited(
  root: string,
  task: Task,
  call: OpenCall,
  changes: readonly { path: string; by?: OpenCall | undefined }[],
): void {
  const changed = changes.flatMap(({ path, by }) => (by === call ? path : []));
  const ignored = call.paths?.filter((path) =>
    task.hidden.some((file) => file.path === path && file.made === file.now),
  );
  const paths = [...changed, ...(ignored ?? [])].slice(0, MAX_FILES_OF_CALL);
  if (paths.length === 0) return;
  const edited = paths.flatMap((path) => {
    const [stats, text] = [statOf(join(root, path)), textAt(root, path)];
    if (!stats || text === undefined) return [];
    const stamp = call.paths ? stampOf(stats) : undefined;
    return { path, agent: call.agent, at: Date.now(), letters: letterSum(text), wording: wordingOf(text, path), stamp };
  });
  const earlier = task.edited?.filter(({ path }) => !paths.includes(path)) ?? [];
  task.edited = [...earlier, ...edited].slice(-MAX_FILES_OF_TURN);
}

/**
 * What a change that no call made is, if it may be a hook's. `formatted` keeps the file's wording, and is looked for
 * until the turn ends. `mended` keeps only its letters, or is any other change straight after an edit. A person could
 * have made that too.
 */
export function hookChange(
  root: string,
  task: Task,
  path: string,
  isInTurn: boolean,
): "formatted" | "mended" | undefined {
  const edited = task.edited?.find((file) => file.path === path);
  const [stats, text] = edited ? [statOf(join(root, path)), textAt(root, path)] : [];
  if (!edited || !stats || text === undefined) return undefined;
  const isSoon = Number(stats.ctimeMs) - edited.at < HOOK_MS;
  const [letters, wording] = [letterSum(text), wordingOf(text, path)];
  if (wording === edited.wording && (isSoon || isInTurn)) return "formatted";
  const isMended = isInTurn && (letters === edited.letters || (edited.stamp !== undefined && isSoon));
  if (isMended) Object.assign(edited, { letters, wording });
  else task.edited = task.edited?.filter((file) => file !== edited);
  return isMended ? "mended" : undefined;
}

/** Whether a file of the latest edit has been touched since. */
export function hasHookWritten(root: string, { edited = [] }: Task): boolean {
  return edited.some(({ path, stamp }) => {
    const stats = stamp === undefined ? undefined : statOf(join(root, path));
    return stats !== undefined && stampOf(stats) !== stamp;
  });
}

/** A host starts an agent's next call only when the hooks of its last have ended. */
export function noteNextCall({ edited = [] }: Task, agent: string): void {
  for (const file of edited) if (file.agent === agent) file.stamp = undefined;
}

/** With no agent, every turn is over. */
export function noteTurnOver(task: Task, agent?: string): void {
  const left = task.edited?.filter((file) => agent !== undefined && file.agent !== agent);
  task.edited = left?.length ? left : undefined;
}
