import { expect, test } from "vitest";
import { project } from "../support/project";

const SEARCHES = {
  plain: [],
  "Claude Code": ["--hidden", "--glob", "!.git"],
  "VS Code": ["--hidden", "--no-require-git", "--no-ignore-parent", "--no-ignore-global", "--no-config", "-g", "!.git"],
  "by extension": ["--hidden", "--glob", "*.{ts,jsonl}"],
};

test("after init, ripgrep finds the work and not its evidence, unless it is asked to", () => {
  const shop = project();
  shop.ok("init", "claude");
  shop.approve();
  shop.write({ "src/cart.ts": "// Add discounts\n" });
  shop.commit();
  const found = (...flags: string[]) =>
    shop.run("rg", ["--files-with-matches", "--sort=path", ...flags, "Add discounts", "."]).stdout;
  for (const [name, flags] of Object.entries(SEARCHES)) expect(found(...flags), name).toBe("./src/cart.ts\n");
  expect(found("--hidden", "--no-ignore-dot")).toContain(shop.segments()[0]);
});
