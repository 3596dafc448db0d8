import { expect, test } from "vitest";
import { DEFAULT_CONFIG } from "../../src/contract/config.js";
import { createJudge } from "../../src/contract/judge.js";
import type { Terms } from "../../src/contract/terms.js";
import { CONTRACT, read } from "./support.js";

const CART = "1. Update `src/cart.ts`.\n";
const GUESS = "1. Update `OrderSummary`.\n";

function verdict(revisions: Terms[], path: string): string {
  const { scope, doubtful } = createJudge(revisions, DEFAULT_CONFIG)(path, "write");
  return doubtful ? `doubtfully ${scope}` : scope;
}

test.each([
  [CART, "src/auth/session.ts", "outside"],
  [`${CART}2. Polish the launcher panel.\n3. If needed, edit \`tax.ts\`.`, "src/auth/session.ts", "outside"],
  [`${CART}2. Update \`OrderSummary\`.`, "src/auth/session.ts", "outside"],
  ["## Goal\nFix the rounding in `cart.ts`.", "src/auth/session.ts", "outside"],
  ["1. Muokkaa tiedostoa `cart.ts`", "src/auth/session.ts", "outside"],
  [GUESS, "src/auth/session.ts", "doubtfully outside"],
  [GUESS, "test/cart.test.ts", "minor"],
  [GUESS, ".claude/settings.json", "protected"],
  [`${GUESS}2. Do not touch \`session.ts\`.`, "src/auth/session.ts", "outside"],
  ["## Context\n`cart.ts` rounds twice.\n## Steps\n1. Round once.", "src/pricing/tax.ts", "doubtfully outside"],
  ["1. Update `tax.ts` and `index.ts`.", "src/auth/index.ts", "doubtfully outside"],
  ["1. Update `tax.ts` and `index.ts`.", "src/auth/session.ts", "outside"],
  ["1. Update `tax.ts` and `pricing/index.ts`.", "src/auth/index.ts", "outside"],
  [`${CART}## Out of scope\n- \`cart.test.ts\``, "test/cart.test.ts", "outside"],
  [`${CART}## Out of scope\n- Speeding up \`cart.test.ts\``, "test/cart.test.ts", "doubtfully outside"],
  [`${CART}## Out of scope\n- Speeding up \`session.ts\``, "src/auth/session.ts", "outside"],
  [
    "1. Update `src/gateways/**`.\n## Out of scope\n- Refunds in `cash.ts`",
    "src/gateways/cash.ts",
    "doubtfully outside",
  ],
])("under %j, %s is %s", (plan, path, expected) => {
  expect(verdict([read(plan).terms], path)).toBe(expected);
});

test("a clearer plan, a steps block or an explicit contract ends the doubt", () => {
  const listed = read(GUESS, "```taskfence-steps", '[{ "title": "Cart", "files": ["src/cart.ts"] }]', "```");
  const explicit = read("```taskfence-contract", JSON.stringify(CONTRACT), "```");
  const [guess, clear] = [read(GUESS).terms, read(CART).terms];
  for (const revisions of [[guess, clear], [listed.terms], [explicit.terms, guess]]) {
    expect(verdict(revisions, "src/auth/session.ts")).toBe("outside");
  }
});

test.each([
  ["# Coupons\nThe total in `cart.ts` should take a coupon.", true],
  ["## Option A\n1. Edit `cart.ts`\n2. Ship\n## Option B\n1. Edit `tax.ts`\n2. Ship", true],
  [`${CART}2. Ship.`, undefined],
  ["# Coupons", undefined],
])("whether the reader is unsure of the steps of %j", (plan, expected) => {
  expect(read(plan).isUnsureOfSteps).toBe(expected);
});
