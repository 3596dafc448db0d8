import { defineConfig } from "vitest/config";
import { ON_BUNDLES } from "../../vitest.config.js";

export default defineConfig({
  test: { ...ON_BUNDLES, root: import.meta.dirname, include: ["*.test.ts"] },
});
