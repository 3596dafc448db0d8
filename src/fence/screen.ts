/**
 * With no task, a shell line matters only if it reaches Taskfence's own commands or folders. Most lines plainly do not,
 * which takes less time to see than the shell parser takes to load.
 */
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { ownFolders } from "../state/project.js";
import { realPath } from "../system/paths.js";
import type { Call } from "./call.js";

const MAX_LENGTH = 1000;
const MAX_FOLDERS = 4;
const QUOTING = /["']|\\(?=[|.()])/g;
const SHELL_WORD = /(?:'[^']*'|"[^"]*"|[^\s;&|()<>'"])+/g;

// Whatever could spell a name in another way, name Taskfence, or reach a path that is not written out.
const DOUBTFUL =
  /[^\w \t\n!#&()+,./:;<=>@^|~-]|~(?!\d)|(?<!\.)\.\.(?![\w.])|taskf|dist\/|\b(cp|mv)\b|\b(cd|pushd|popd)\b(?! +[a-z./_])/i;

export function staysClear({ action, cwd }: Call): boolean {
  if (action.kind !== "shell" || cwd === undefined || action.line.length > MAX_LENGTH) return false;
  return (
    !readingsOf(action.line).some((text) => DOUBTFUL.test(text)) &&
    !leadsToOwnFolders((action.line.match(SHELL_WORD) ?? []).flatMap(namesIn), cwd)
  );
}

/** A quote may join two parts of a word, or set a path apart in another language's code. */
function readingsOf(text: string): string[] {
  const isPlain = !text.includes("'") && !text.includes('"') && !text.includes("\\");
  return isPlain ? [text] : [text.replace(QUOTING, ""), text.replace(QUOTING, " ")];
}

/** A word may be a path, or hold some, as an option's value or a script does. */
function namesIn(word: string): string[] {
  const readings = readingsOf(word);
  const parts = readings.flatMap((text) => text.split(/[\s!#&(),:;<=>@^|]+/));
  return parts.length === 1 ? parts : [readings[0] ?? "", ...parts];
}

/** From any folder that the line enters. A name may be the start of a path that goes on after a space. */
function leadsToOwnFolders(names: readonly string[], cwd: string): boolean {
  const own = ownFolders();
  const isNear = (path: string): boolean => own.some((folder) => folder.startsWith(path) || path.startsWith(folder));
  const folders = new Set([realPath(cwd)]);
  let entering = false;
  for (const name of names) {
    const paths = [...folders].map((folder) => resolve(folder, name.replace(/^-C|^-\w+/, "")));
    // A bare name that is not there is no link.
    const places = paths.map((path) => (name.includes("/") || existsSync(path) ? realPath(path) : path));
    if (entering || name.startsWith("-C")) for (const place of places) folders.add(place);
    if (places.some(isNear) || folders.size > MAX_FOLDERS) return true;
    entering = name === "cd" || name === "pushd" || name === "-C";
  }
  return [...folders].some(isNear);
}
