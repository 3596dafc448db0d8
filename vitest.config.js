import { availableParallelism } from "node:os";
import { join } from "node:path";
import { defineConfig } from "vitest/config";

const LONG = "test/**/*.long.test.ts";
const OTHER_SUITES = ["test/browser/**", "test/faults/**", "test/real-hosts/**", "test/runner/**", "test/sandbox/**"];

const support = (name) => join(import.meta.dirname, "test/support", name);

/** What all the suites share. Each run of the product starts a bundle. */
export const ON_BUNDLES = {
  globalSetup: [support("run-folder.ts")],
  setupFiles: [support("quick-git.ts")],
  testTimeout: 120_000,
  hookTimeout: 120_000,
  // Tests mostly wait for the programs that they start, and share no state.
  maxWorkers: availableParallelism() + 1,
  isolate: false,
};

/** For the suites that run the source, in the test's own process and in a resident one. */
export const ON_SOURCE = {
  ...ON_BUNDLES,
  globalSetup: [...ON_BUNDLES.globalSetup, ...(process.env.TASKFENCE_BUNDLES ? [] : [support("resident/build.ts")])],
  setupFiles: [...ON_BUNDLES.setupFiles, support("environment.ts")],
};

export default defineConfig(({ mode }) => ({
  test: {
    ...ON_SOURCE,
    include: [mode === "long" ? LONG : "test/**/*.test.ts"],
    exclude: mode === "long" ? OTHER_SUITES : [...OTHER_SUITES, LONG],
  },
}));
