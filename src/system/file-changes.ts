/** Edits to files that people own, such as settings, worked out first and applied afterwards. */
import { chmodSync, existsSync, mkdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { TaskfenceError } from "./error.js";
import { statOf } from "./file-times.js";
import { inside, realPath } from "./paths.js";
import { decodeText } from "./text.js";
import { replaceFile } from "./write.js";

/** One change to one file. All are worked out before any is applied, so a refusal leaves nothing half done. */
export type FileChange = { file: string; does: string; apply(): void };

export type FileChanges = { changes: FileChange[]; warnings: string[] };

/** A change that two hosts share is made once. */
export function joinChanges(parts: readonly FileChanges[]): FileChanges {
  const unique = new Map(
    parts.flatMap(({ changes }) => changes).map((change) => [`${change.file}\0${change.does}`, change]),
  );
  return { changes: [...unique.values()], warnings: parts.flatMap(({ warnings }) => warnings) };
}

export const NO_CHANGES: FileChanges = { changes: [], warnings: [] };

/** With its own line endings, so that an edit can keep them. Undefined when there is no such file. */
export function readText(file: string): string | undefined {
  if (!existsSync(file)) return undefined;
  const bytes = readFileSync(file);
  // Refuses an encoding that writing the text back would damage.
  decodeText(bytes, file);
  return bytes.toString().replace(/^\ufeff/, "");
}

/** A link in a repository that somebody else wrote must not steer a write out of it. */
export function projectFile({ root }: { root: string }, path: string): string {
  const file = join(root, path);
  if (inside(root, realPath(file)) !== undefined) return file;
  throw new TaskfenceError(
    "outside-project",
    `${path} leads outside the project, through a link.`,
    "Replace the link with a plain file or folder, and try again.",
  );
}

/** No change when the file already holds `text`. A link stays a link, and the file keeps its permissions. */
export function writing(file: string, text: string, does: string): FileChanges {
  if (readText(file) === text) return NO_CHANGES;
  const apply = (): void => {
    const target = realPath(file);
    const mode = statSync(target, { throwIfNoEntry: false })?.mode;
    mkdirSync(dirname(target), { recursive: true });
    replaceFile(target, text, dirname(target));
    if (mode !== undefined) chmodSync(target, mode);
  };
  return { changes: [{ file, does, apply }], warnings: [] };
}

/** Leaves `rest` in the file, or removes a plain file that would hold nothing. */
export function takingOut(file: string, rest: string, does: string): FileChanges {
  const rewrite = writing(file, rest, does);
  if (rewrite.changes.length === 0 || !/^(\{\s*\})?$/.test(rest.trim()) || !statOf(file)?.isFile()) return rewrite;
  return { changes: [{ file, does, apply: () => rmSync(file) }], warnings: [] };
}
