import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { ON_BUNDLES } from "../../vitest.config.js";

export default defineConfig({
  test: {
    ...ON_BUNDLES,
    root: join(import.meta.dirname, ".."),
    include: ["browser/*.test.ts"],
    // These wait for another process, which a busy machine can hold up for long.
    expect: { poll: { timeout: 60_000 } },
    setupFiles: [...ON_BUNDLES.setupFiles, "support/environment.ts"],
  },
});
