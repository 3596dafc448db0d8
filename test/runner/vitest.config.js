import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { ON_BUNDLES } from "../../vitest.config.js";

export default defineConfig({
  test: {
    ...ON_BUNDLES,
    root: join(import.meta.dirname, ".."),
    // The GitHub tests run a second time here, with their traffic checked.
    include: ["runner/*.test.ts", "github/*.test.ts"],
    // These two are about git, and make no call that the others do not. .ci/run leaves the other long ones to
    // this suite, so it names the same two.
    exclude: ["github/fetch.long.test.ts", "github/whole-clone.long.test.ts"],
    setupFiles: [...ON_BUNDLES.setupFiles, "runner/support/check-traffic.ts"],
  },
});
