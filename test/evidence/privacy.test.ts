import { expect, test } from "vitest";
import { relativize } from "../../src/evidence/privacy";

test.each([
  ["edit /home/dev/shop/src/a.ts", "edit src/a.ts"],
  ["in `/home/dev/shop`, or /home/dev/shop/ too", "in `.`, or . too"],
  ["[a](file:///home/dev/shop/a.ts) and ~/shop/b.ts", "[a](a.ts) and b.ts"],
  ["/home/dev/shop-old/a and /home/dev/.zshrc", "~/shop-old/a and ~/.zshrc"],
  ["/home/devon/a and src/home/dev/a", "/home/devon/a and src/home/dev/a"],
])("paths in %j", (text, expected) => {
  expect(relativize(text, { roots: ["/home/dev/shop"], home: "/home/dev" })).toBe(expected);
});
