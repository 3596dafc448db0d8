/** Standard input and output without streams, which take several milliseconds to load. */
import { readSync, writeSync } from "node:fs";
import { systemCode } from "./error.js";

const CHUNK_BYTES = 64 * 1024;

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
  const chunks: Buffer[] = [];
  for (;;) {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    const length = patiently(() => readSync(0, chunk));
    if (length === 0) return Buffer.concat(chunks).toString();
    chunks.push(chunk.subarray(0, length));
  }
}

export function writeTo(descriptor: 1 | 2, text: string): void {
  const bytes = Buffer.from(text);
  for (let sent = 0; sent < bytes.length;) sent += patiently(() => writeSync(descriptor, bytes, sent));
}
