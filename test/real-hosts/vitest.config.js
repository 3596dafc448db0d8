import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    root: import.meta.dirname,
    include: ["*.test.ts", "*/*.test.ts"],
    testTimeout: 180_000,
    hookTimeout: 60_000,
    // The tests mostly wait for the hosts, and share no state.
    maxWorkers: availableParallelism() + 1,
  },
});
