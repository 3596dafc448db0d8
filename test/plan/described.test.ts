// Files that a plan speaks of in plain words, and the limits on guessing them.
import { expect, test } from "vitest";
import { asStep, CART, reading } from "./support.js";

const SHOP = ["src/orders/index.ts", "src/ui/OrderSummary.tsx", "src/ui/Banner.tsx", "tools/deep/down/banner.py"];

test.each([
  ["a step's title, near the work", "### 2. Orders\nPage them.", ["src/orders/index.ts"]],
  ["a name of two words", "### 2. Totals\nThe order summary shows cents.", ["src/ui/OrderSummary.tsx"]],
  ["one word in passing", "### 2. Totals\nCents show below the banner.", []],
  [
    "a word that comes back",
    "### 2. Totals\n- Shrink the banner.\n- Centre the banner.\n- Fade the banner.",
    ["src/ui/Banner.tsx"],
  ],
  ["a model", "### 2. Page totals like the orders", []],
  ["a denial", "### 2. Orders are not paged", []],
  ["a step that names its file", "### 2. Orders\nPage them in `src/cart.ts`.", []],
  ["a file that is cited", "### 2. Orders\nPage them.\n## References\n- `src/orders/index.ts`", []],
  ["a plan that lists its files", "### 2. Orders\nPage them.\n## Files to modify\n- `src/cart.ts`", []],
])("%s", (_, rest, guessed) => {
  const { allowed, files, terms } = reading(`### 1. Round\nUpdate \`${CART}\`.\n${rest}`, SHOP);
  expect(allowed).toEqual([CART, ...guessed]);
  // A guess promises nothing.
  expect(files.flat().filter((file) => file !== CART)).toEqual([]);
  expect(terms.doubtful ?? []).toEqual(expect.arrayContaining(guessed));
});

test("words alone make no boundary", () => {
  expect(reading("### 1. Orders\nPage them.\n### 2. Order summary\nRound it.", SHOP).terms.contract.write).toEqual([
    "**",
  ]);
});

test.each([
  ["`PriceBadge`: shows the total.", "src/ui/PriceBadge.tsx"],
  ["Totals\n   #### PriceBadge\n   Shows the total.", "src/ui/PriceBadge.tsx"],
  ["`VATBadge`: shows the rate.", "src/ui/VATBadge.tsx"],
  ["Create `response.go` for the replies.", "api/response.go"],
  ["Create `shop.cfg.example` with each key.", "shop.cfg.example"],
  ["Create `/Users/ann/shop/src/badges/price.ts`.", "src/badges/price.ts"],
  ["Create `/shop/src/ui/badge.ts`.", "src/ui/badge.ts"],
])("%j may make %s", (line, path) => {
  const { allows } = asStep(line, SHOP);
  expect([allows(path), allows("src/ui/Other.tsx")]).toEqual([true, false]);
});

test.each([
  ["Add a counter to `fee_unit`.", ["rtl/fee_unit.sv"], []],
  ["Round in `lib/fee.c`.", ["lib/fee.c", "include/shop/fee.h"], ["include/shop/rate.h"]],
  ["Round in `lib/fee.c`.", ["lib/fee.c", "lib/fee.h"], ["vendor/fee.h"]],
  ["Update `[the rates](lib/rates.ts)`.", ["lib/rates.ts"], []],
  ['Update `"lib/rates.ts"`.', ["lib/rates.ts"], []],
  ["Add a script.\n   - Root `package.json` gets it.", ["package.json"], ["src/package.json"]],
])("%j finds %j", (line, open, closed) => {
  expect(asStep(line, [...open, ...closed]).allowed).toEqual([CART, ...open]);
});

test.each([
  "Update the database schema with a flag.",
  "Store it:\n   ```sql\n   ALTER TABLE carts ADD fee int;\n   ```",
])("%j needs a migration", (line) =>
  expect(asStep(line, ["db/migrations/001.sql"]).allows("db/migrations/002.sql")).toBe(true),
);

test("a tree may start at the project's name, though a folder has that name too", () => {
  const plan = "## Files\n```\nshop/\n└── src/\n    ├── cart.ts  # update\n    └── round.ts # new\n```";
  expect(reading(plan, ["include/shop/fee.h"]).terms.contract.write).toEqual([CART, "src/round.ts"]);
});
