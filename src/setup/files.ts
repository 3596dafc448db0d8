import { chmodSync, existsSync, mkdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { TaskfenceError } from "../error.js";
import { inside, realPath } from "../fence/paths.js";
import type { Project } from "../fence/project.js";
import { statOf } from "../fence/stamps.js";
import { decodeText } from "../text.js";
import { replaceFile } from "../write.js";
import { NO_STEPS } from "./step.js";
import type { Steps } from "./step.js";

/** With its own line endings, so that an edit can keep them. Undefined when there is no such file. */
export function readText(file: string): string | undefined {
  if (!existsSync(file)) return undefined;
  const bytes = readFileSync(file);
  // Refuses an encoding that writing the text back would damage.
  decodeText(bytes, file);
  return bytes.toString().replace(/^\ufeff/, "");
}

/** A link in a repository that somebody else wrote must not steer a write out of it. */
export function projectFile({ root }: Project, path: string): string {
  const file = join(root, path);
  if (inside(root, realPath(file)) !== undefined) return file;
  throw new TaskfenceError(
    "outside-project",
    `${path} leads outside the project, through a link.`,
    "Replace the link with a plain file or folder, and try again.",
  );
}

/** No step when the file already holds `text`. A link stays a link, and the file keeps its permissions. */
export function writing(file: string, text: string, does: string): Steps {
  if (readText(file) === text) return NO_STEPS;
  const apply = (): void => {
    const target = realPath(file);
    const mode = statSync(target, { throwIfNoEntry: false })?.mode;
    mkdirSync(dirname(target), { recursive: true });
    replaceFile(target, text, dirname(target));
    if (mode !== undefined) chmodSync(target, mode);
  };
  return { steps: [{ file, does, apply }], warnings: [] };
}

/** Leaves `rest` in the file, or removes a plain file that would hold nothing. */
export function takingOut(file: string, rest: string, does: string): Steps {
  const rewrite = writing(file, rest, does);
  if (rewrite.steps.length === 0 || !/^(\{\s*\})?$/.test(rest.trim()) || !statOf(file)?.isFile()) return rewrite;
  return { steps: [{ file, does, apply: () => rmSync(file) }], warnings: [] };
}
