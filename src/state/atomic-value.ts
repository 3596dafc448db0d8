/**
 * A value on disk that many processes replace without a lock. A token file names the current version. A writer saves
 * its version under a fresh name and renames the token, which only one writer can do; the others start again.
 * A process that dies at any point leaves at worst an unused file.
 */
import {
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  unlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { systemCode } from "../system/error.js";
import { freshName } from "../system/fingerprint.js";
import { writeDurably } from "../system/write.js";

const TOKEN = "current-";
const READ_ATTEMPTS = 200;

// Every version is given this modification time, in seconds. Any later write to the file replaces it.
const AS_WRITTEN = 1_000_000_000;

/** `isAsWritten` is false when the file has been edited or copied since it was saved. */
export type Held = { version: string; text: string; isAsWritten: boolean };

const valueFile = (folder: string, version: string): string => join(folder, `state-${version}.json`);

function save(folder: string, text: string): string {
  const version = freshName();
  writeDurably(valueFile(folder, version), (sink) => sink(Buffer.from(text)));
  utimesSync(valueFile(folder, version), AS_WRITTEN, AS_WRITTEN);
  return version;
}

export function createValue(folder: string, text: string): void {
  writeFileSync(join(folder, TOKEN + save(folder, text)), "", { mode: 0o600 });
}

/** Undefined when the folder holds no value. */
export function readValue(folder: string): Held | undefined {
  // A listing can miss a token that is being renamed, and a version can go between the listing and the read.
  for (let attempt = 0; attempt < READ_ATTEMPTS; attempt++) {
    try {
      const version = readdirSync(folder)
        .find((name) => name.startsWith(TOKEN))
        ?.slice(TOKEN.length);
      if (version === undefined) continue;
      const file = valueFile(folder, version);
      return { version, text: readFileSync(file, "utf8"), isAsWritten: statSync(file).mtimeMs === AS_WRITTEN * 1000 };
    } catch (error) {
      if (systemCode(error) !== "ENOENT") throw error;
    }
  }
  return undefined;
}

/** False when another writer has replaced `held` first. */
export function replaceValue(folder: string, held: Held, text: string): boolean {
  const version = save(folder, text);
  try {
    renameSync(join(folder, TOKEN + held.version), join(folder, TOKEN + version));
  } catch (error) {
    rmSync(valueFile(folder, version), { force: true });
    if (systemCode(error) === "ENOENT") return false;
    throw error;
  }
  unlinkSync(valueFile(folder, held.version));
  return true;
}
