import { defineConfig } from "vitest/config";
import { ON_SOURCE } from "../../vitest.config.js";

export default defineConfig({
  test: { ...ON_SOURCE, root: import.meta.dirname, include: ["*.test.ts"], testTimeout: 900_000 },
});
