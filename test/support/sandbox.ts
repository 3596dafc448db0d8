import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { onTestFinished } from "vitest";
import { freshHome } from "./folder";

export { folder } from "./folder";

export const CHECKOUT = resolve(import.meta.dirname, "../..");

/** A temporary folder with its own home, and an environment built from scratch. It goes when the test ends. */
export function sandbox() {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "taskfence-test-")));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return { dir, ...freshHome(dir) };
}
