import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";

/** Vitest's global setup. It makes a folder for what outlasts one test. */
export default function setup(project: TestProject) {
  const folder = mkdtempSync(join(tmpdir(), "taskfence-run-"));
  project.provide("runFolder", folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
