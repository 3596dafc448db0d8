/** Small notes that one hook process leaves for a later one, such as which plan is waiting in a dialog. */
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { systemCode } from "../system/error.js";
import { statOf } from "../system/file-times.js";
import { fingerprint } from "../system/fingerprint.js";
import { prepareState, type Project } from "./project.js";

/** What a note is about, such as its kind and a session's id. */
export type Subject = readonly (string | undefined)[];

const KEPT_MS = 7 * 24 * 60 * 60_000;

const folderOf = ({ store }: Project): string => join(store, "notes");
const fileOf = (project: Project, subject: Subject): string =>
  join(folderOf(project), fingerprint(JSON.stringify(subject)));

export function readNote(project: Project, subject: Subject): string | undefined {
  const file = fileOf(project, subject);
  return existsSync(file) ? readFileSync(file, "utf8") : undefined;
}

export function dropNote(project: Project, subject: Subject): void {
  rmSync(fileOf(project, subject), { force: true });
}

/** False when the note is there already. So of two hooks that get the same event, only one acts. */
export function leaveNote(project: Project, subject: Subject, text = ""): boolean {
  prepareState(project);
  const folder = folderOf(project);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  for (const file of readdirSync(folder).map((name) => join(folder, name))) {
    if (Date.now() - Number(statOf(file)?.mtimeMs) > KEPT_MS) rmSync(file, { force: true });
  }
  return createOnce(fileOf(project, subject), text);
}

/** True the first time that it is asked about `name` in this project, and never again. */
export function isFirstMention({ store }: Project, name: string): boolean {
  return createOnce(join(store, `mentioned-${name}`), "");
}

function createOnce(file: string, text: string): boolean {
  try {
    writeFileSync(file, text, { flag: "wx", mode: 0o600 });
    return true;
  } catch (error) {
    if (systemCode(error) === "EEXIST") return false;
    throw error;
  }
}
