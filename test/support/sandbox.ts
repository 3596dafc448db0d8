import { mkdtempSync, realpathSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { onTestFinished } from "vitest";
import { freshHome } from "./folder";

export { folder } from "./folder";

export const CHECKOUT = resolve(import.meta.dirname, "../..");

/** A temporary folder with its own home, and an environment built from scratch. It goes when the test ends. */
export function sandbox() {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "taskfence-test-")));
  // A host may leave a process that writes for a moment longer. Only the asynchronous removal lists the folder again.
  onTestFinished(() => rm(dir, { recursive: true, force: true, maxRetries: 8 }));
  return { dir, ...freshHome(dir) };
}
