/** Telling from its times whether a file has been touched. */
import { type BigIntStats, lstatSync } from "node:fs";
import { attempt } from "./attempt.js";

// Some file systems keep times to the second, and a second write within it would leave the stamp as it was.
export const SETTLED_MS = 2000;
// The others go by a clock that ticks at least every 10 ms.
const FINELY_SETTLED_MS = 25;

export const stampOf = ({ ino, size, mode, ctimeNs }: BigIntStats): string => `${ino} ${size} ${mode} ${ctimeNs}`;

/** Whether the file was last touched well before `time`, so that any write since has changed its stamp. */
export function isSettled({ ctimeMs, ctimeNs }: BigIntStats, time: number): boolean {
  return time - Number(ctimeMs) > (ctimeNs % 1_000_000_000n === 0n ? SETTLED_MS : FINELY_SETTLED_MS);
}

/** What a file or folder keeps when it is moved, and no copy or later one has. Empty where births are not recorded. */
export const identityOf = ({ ino, birthtimeNs }: BigIntStats): string =>
  birthtimeNs === 0n ? "" : `${ino}-${birthtimeNs}`;

export function statOf(path: string): BigIntStats | undefined {
  return attempt(() => lstatSync(path, { bigint: true, throwIfNoEntry: false }));
}
