import { join } from "node:path";
import { build } from "esbuild";
import type { TestProject } from "vitest/node";

/** Vitest's global setup. It joins the source into one script for the resident processes. */
export default async function setup(project: TestProject) {
  const outfile = join(project.getProvidedContext().runFolder, "programs.cjs");
  await build({
    entryPoints: [join(import.meta.dirname, "programs.ts")],
    outfile,
    bundle: true,
    platform: "node",
    mainFields: ["module", "main"],
    target: "node20",
  });
  project.provide("residentScript", outfile);
}
