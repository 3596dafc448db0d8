import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    root: import.meta.dirname,
    include: ["*.test.ts"],
    setupFiles: ["../support/environment.ts"],
    testTimeout: 900_000,
    maxWorkers: 3,
  },
});
