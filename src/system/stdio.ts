/** Standard input and output without streams, which take several milliseconds to load. */
import { readSync, writeSync } from "node:fs";
import { systemCode } from "./error.js";

const FIRST_BYTES = 64 * 1024;

export function pause(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

// A host may hand over a pipe that does not block.
function patiently(transfer: () => number): number {
  for (; ; pause(1)) {
    try {
      return transfer();
    } catch (error) {
      if (systemCode(error) !== "EAGAIN") throw error;
    }
  }
}

export function readInput(): string {
  let bytes = Buffer.allocUnsafeSlow(FIRST_BYTES);
  for (let size = 0; ;) {
    if (size === bytes.length) bytes = Buffer.concat([bytes], size * 2);
    const length = patiently(() => readSync(0, bytes, size, bytes.length - size, null));
    if (length === 0) return bytes.toString("utf8", 0, size);
    size += length;
  }
}

export function writeTo(descriptor: 1 | 2, text: string): void {
  if (text === "") return;
  const bytes = Buffer.from(text);
  for (let sent = 0; sent < bytes.length;) sent += patiently(() => writeSync(descriptor, bytes, sent));
}
