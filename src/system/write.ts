/** Writing files so that a crash or a second reader never meets half of one. */
import { closeSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { freshName } from "./fingerprint.js";

/** Takes content piece by piece. A piece is only good until the call returns. */
export type Sink = (piece: Buffer) => void;

/** Runs `work` on a file that has just been opened, and closes it whatever happens. */
export function closing<T>(handle: number, work: (handle: number) => T): T {
  try {
    return work(handle);
  } finally {
    closeSync(handle);
  }
}

/** Makes a new, private file, and returns once what `fill` wrote is on the disk. */
export function writeDurably<T>(file: string, fill: (sink: Sink) => T): T {
  return closing(openSync(file, "wx", 0o600), (handle) => {
    const result = fill((piece) => writeFileSync(handle, piece));
    fsyncSync(handle);
    return result;
  });
}

/** Replaces a whole file, so that a reader never sees half of it. The draft is made in `draftFolder`. */
export function replaceFile(file: string, content: string | Buffer, draftFolder: string): void {
  const draft = join(draftFolder, `draft-${freshName()}`);
  try {
    writeFileSync(draft, content);
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}
