/**
 * With no task, a shell line matters only if it reaches Taskfence's own commands or folders. Most lines plainly do not,
 * which takes less time to see than the shell parser takes to load.
 */
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Call } from "./call.js";
import { realPath } from "./paths.js";
import { ownFolders } from "./project.js";

const MAX_LENGTH = 1000;
const MAX_FOLDERS = 4;
const QUOTING = /["']|\\(?=[|.()])/g;
const QUOTED = /'[^']*'|"[^"]*"/g;

// Whatever could spell a name in another way, name Taskfence, or reach a path that is not written out.
const DOUBTFUL =
  /[^\w \t\n!#&()*+,./:;<=>?@[\]^|~-]|~(?!\d)|(?<!\.)\.\.(?![\w.])|taskf|dist\/|\b(cp|mv)\b|\b(cd|pushd|popd)\b(?! +[a-z./_])/i;

export function staysClear({ action, cwd }: Call): boolean {
  if (action.kind !== "shell" || cwd === undefined || action.line.length > MAX_LENGTH) return false;
  const { line } = action;
  const hasQuotes = line.includes("'") || line.includes('"') || line.includes("\\");
  if (/[*?[]/.test(hasQuotes ? line.replace(QUOTED, "") : line)) return false;
  // A quote may join two parts of a word, or set a path apart in another language's code.
  const readings = hasQuotes ? [line.replace(QUOTING, ""), line.replace(QUOTING, " ")] : [line];
  return readings.every((text) => !DOUBTFUL.test(text) && !leadsToOwnFolders(text, cwd));
}

/** Any word may be a path, from any folder that the line enters. A quoted one may go on after a space or a wildcard. */
function leadsToOwnFolders(text: string, cwd: string): boolean {
  const own = ownFolders();
  const isNear = (path: string): boolean => own.some((folder) => folder.startsWith(path) || path.startsWith(folder));
  const folders = new Set([realPath(cwd)]);
  const words = text.split(/[\s!#&(),:;<=>@^|]+/);
  for (const [index, word] of words.entries()) {
    const name = word.replace(/^-\w+|[*?[].*/g, "");
    const paths = [...folders].map((folder) => resolve(folder, name));
    // A bare name that is not there is no link.
    const places = paths.map((path) => (name.includes("/") || existsSync(path) ? realPath(path) : path));
    if (["cd", "pushd", "-C"].includes(words[index - 1] ?? "")) for (const place of places) folders.add(place);
    if (places.some(isNear) || folders.size > MAX_FOLDERS) return true;
  }
  return [...folders].some(isNear);
}
