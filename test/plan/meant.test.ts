// Which files a plan means when it only describes them, or speaks of them in two ways.
import { describe, expect, test } from "vitest";
import { readPlan } from "../../src/plan/read.js";
import { DEFAULT_CONFIG } from "../../src/contract/config.js";
import { createJudge } from "../../src/contract/judge.js";

const CART = "src/cart.ts";

/** Which of `others` the plan lets change, and the files of its steps. */
function reading(text: string, others: readonly string[]) {
  const { terms } = readPlan([{ text, file: "plan.md" }], { paths: () => [CART, ...others] });
  const judge = createJudge([terms], DEFAULT_CONFIG);
  const allowed = others.filter((path) => judge(path, "write").scope === "allowed");
  return { terms, allowed, files: terms.steps.map(({ files }) => files) };
}
const FIRST_STEP = `## Steps\n1. Update \`${CART}\`.\n2. `;

describe("a step that names no file", () => {
  test.each([
    ["Add a currency to invoices and refunds, in the schema.", ["db/schema/invoices.ts", "db/schema/refunds.ts"]],
    ["Make overdue reminder emails shorter.", ["src/ReminderEmail.tsx"]],
    ["Add a retry, so that each queue worker survives a restart.", ["src/queue/worker.ts"]],
    ["Add a slug to categories, in their model.", ["app/models/categories.py"]],
    ["Make the worker faster.", []],
    ["Add a retry, but never in a queue worker.", []],
    ["Add a link to https://example.com/queue/worker for support.", []],
  ])("%j means %j", (step, meant) => {
    const others = ["db/schema/users.ts", "src/queue/worker.ts", "src/mail/worker.ts"];
    expect(reading(FIRST_STEP + step, [...new Set([...meant, ...others])]).allowed).toEqual(meant);
  });

  test("means nothing by words that fit many files", () => {
    const cards = ["a", "b", "c", "d"].map((app) => `apps/${app}/PriceCard.tsx`);
    expect(reading(`${FIRST_STEP}Make price cards wider.`, cards).allowed).toEqual([]);
  });

  test("opens nothing in a folder that is left alone", () => {
    const plan = `${FIRST_STEP}Make price cards wider.\n\nDo not touch \`legacy/\`.`;
    expect(reading(plan, ["legacy/PriceCard.tsx"]).allowed).toEqual([]);
  });

  test("does not narrow a plan that names nothing else", () => {
    const { terms } = reading("1. Make price cards wider.\n2. Ship it.", ["src/PriceCard.tsx"]);
    expect(terms.contract.write).toEqual(["**"]);
  });

  test("means the file in which the background places its function", () => {
    const plan = `## Context\n- \`src/tax.ts\` holds \`vatFor()\`.\n${FIRST_STEP}Rounding\n   - Change \`vatFor()\` to round up.`;
    expect(reading(plan, ["src/tax.ts"]).allowed).toEqual(["src/tax.ts"]);
  });
});

test("a step that names a file means no other by its words", () => {
  const plan = `${FIRST_STEP}Make \`${CART}\` total what price cards show.`;
  expect(reading(plan, ["src/PriceCard.tsx"]).allowed).toEqual([]);
});

test.each([
  ["Add a migration for a NOT NULL currency column.", "db/migrations/1.sql", true],
  ["Add a migration. It does not need a backfill.", "db/migrations/1.sql", true],
  ["Do not add a migration.", "db/migrations/1.sql", false],
  ["Install `kolorist`.", "package.json", true],
  ["Ship it.\n## Goal\nRemove the moment dependency.", "package.json", true],
  ["Update all gateways.", "src/gateways/card.ts", true],
  ["On a slow line: all gateways answer in time.", "src/gateways/card.ts", false],
  ["Ship it.\n## Notes\nA glob in `shop.csproj` covers it, so a new file needs no entry.", "shop.csproj", false],
  ["Remove `Order.note`.\n\nKeep: `Order.total`.", "src/Order.ts", true],
])("after the step %j, %s may change: %s", (step, path, isAllowed) => {
  expect(reading(FIRST_STEP + step, [path]).allowed).toEqual(isAllowed ? [path] : []);
});

describe("a heading that names a file", () => {
  const first = `## Changes\n### cart.ts\nAdd a total.\n`;

  test.each(["No changes needed.", "Already rounds. Verify no changes needed.", "No code changes expected."])(
    "yields to the verdict below its path: %j",
    (verdict) => {
      const plan = `${first}### tax.ts\n**File**: \`src/tax.ts\`\n\n**Change**: ${verdict}`;
      expect(reading(plan, ["src/tax.ts"]).terms.leaveAlone).toEqual(["src/tax.ts"]);
    },
  );

  test("means the namesake that the next line spells out", () => {
    const [till, kiosk] = ["till/sync.ts", "kiosk/sync.ts"];
    const plan = `## Context\n\`${kiosk}\` polls.\n${first}### Update sync.ts\n**File**: \`${till}\``;
    expect(reading(plan, [till, kiosk]).allowed).toEqual([till]);
  });
});

test("a folder is no step of a plan that has no list of steps", () => {
  expect(reading(`Update \`${CART}\`. Add the receipts to \`out/\`.`, ["out/a.txt"]).files).toEqual([[CART]]);
});

test("a step does not promise the files that it scans", () => {
  const plan = `${FIRST_STEP}Scan \`rates/*.json\` to extract the currencies.`;
  expect(reading(plan, ["rates/fr.json"]).files).toEqual([[CART], []]);
});
