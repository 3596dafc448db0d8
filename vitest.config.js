import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    exclude: ["test/faults/**", "test/real-hosts/**", "test/runner/**", "test/sandbox/**"],
    globalSetup: process.env.TASKFENCE_BUNDLES ? [] : ["test/support/resident/build.ts"],
    setupFiles: ["test/support/environment.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Tests mostly wait for the programs that they start, and share no state.
    maxWorkers: availableParallelism() + 1,
    isolate: false,
  },
});
