// What a plan's headings, labels and tables say of the steps and files below them.
import { describe, expect, test } from "vitest";
import { asStep, CART, MAIL, reading, scopeOf, TAX } from "./support.js";

describe("steps", () => {
  const TASKS = "### Task 1: Round\n- [ ] Edit `cart.ts`.\n### Task 2: Tell\n- [ ] Edit `mail.ts`.";
  const EDITS = "## Changes\n1. Edit `cart.ts`\n2. Edit `mail.ts`";
  const PHASES = "## Work\n### Phase 1: Round\nEdit `cart.ts`.\n### Phase 2: Tell\nEdit `mail.ts`.";
  test.each([
    ["tasks below the commands that check them", `# Plan\n## Validation Commands\n- \`npm test\`\n${TASKS}`],
    ["edits, and not the tasks of a check", `${EDITS}\n## Manual verification\n### Task 1: Buy\n### Task 2: Refund`],
    ["edits, and not the steps of a check", `${EDITS}\n## Verification\n### Step 1: Run it\n### Step 2: Look`],
    ["edits, and not the weeks of a rollout", `${EDITS}\n## Rollout\n### Week 1\nStaff.\n### Week 2\nEveryone.`],
    ["a title that opens as a task does", `# Task Queue Plan\n## Global Constraints\nCents.\n${TASKS}`],
    ["tasks counted in words", `## Global Constraints\nCents.\n${TASKS.replace("1", "One").replace("2", "Two")}`],
    ["phases that a timeline repeats", `${PHASES}\n## Timeline\n### Phase 1 (Monday)\n### Phase 2 (Friday)`],
    [
      "an ExecPlan's stages",
      "## Plan of Work\nStage A: edit `cart.ts`.\n\nStage B: edit `mail.ts`.\n## Concrete Steps\n1. A\n2. B\n3. C",
    ],
    [
      "edits, and not a pipeline's stage",
      "## Plan of Work\nEdit `cart.ts`. Then edit `mail.ts`.\n\nStage 2 of the pipeline reads totals.",
    ],
    [
      "milestones in Japanese",
      "## マイルストーン1: 丸め\n`cart.ts` を修正\n## マイルストーン2: 通知\n`mail.ts` を修正\n- a\n- b\n- c",
    ],
    [
      "tasks that spell out phases",
      "## Phases\n### Phase 1: A\n### Phase 2: B\n### Phase 3: C\n## Step by Step Tasks\n### 1. Edit `cart.ts`\n### 2. Edit `mail.ts`",
    ],
    ["a sequence", "## Design\n### Money\n### Words\n### Tests\n## Sequencing\n1. Edit `cart.ts`\n2. Edit `mail.ts`"],
  ])("%s", (_, plan) => expect(reading(plan).files).toEqual([[CART], [MAIL]]));

  test("phases that start again with work of their own", () => {
    expect(reading(`${PHASES}\n## Rates\n### Phase 1: Raise\nEdit \`tax.ts\`.`).files).toEqual([[CART], [MAIL], [TAX]]);
  });

  test("better coverage of a file does not promise to change it", () => {
    const plan = "### Task 1: Round\nEdit `cart.ts`.\n### Task 2: Improve `tax.ts` test coverage";
    expect(reading(plan).files).toEqual([[CART], []]);
  });
});

const after = (rest: string) => reading(`## Steps\n### 1. Round\nUpdate \`${CART}\`.\n${rest}`);

test.each([
  "## Files to NOT create (already there)\n- `src/tax.ts`",
  "## Lanes\n- AVOID: `src/tax.ts`",
  "### 2. Look\n- Verify only: `src/tax.ts`",
  "## Scope\n| In scope | Out of scope |\n|---|---|\n| Rework `src/cart.ts` | Rewrite `src/tax.ts` |",
  "## Future work\n**In scope:**\n- Rewrite `src/tax.ts`",
  "### 2. Rates\n`src/tax.ts` deferred until PR 52 lands.",
  "### 2. 税\n`src/tax.ts` の更新は行わない。",
  "### 2. 세금\n`src/tax.ts`는 수정할 필요가 없다.",
])("%j leaves the file alone", (rest) => {
  const { allowed, terms, files } = after(rest);
  expect([allowed, terms.leaveAlone, files.flat()]).toEqual([[CART], [TAX], [CART]]);
});

test.each([
  "## Components to reuse\n- `src/tax.ts`",
  "## Required reading\n- `src/tax.ts`",
  "## What already exists\n- `src/tax.ts` rounds rates",
  "## 현재 상태 파악\n- `src/tax.ts`",
  "## Entendimento atual\n- `src/tax.ts`",
  "## Facts\nRates are whole, confirmed at `src/tax.ts:4`.",
  "## Origin\nBuilds on: `src/tax.ts`",
  "## As-Is\n- `src/tax.ts` has the rate",
])("%j only cites", (rest) => {
  const { allowed, terms } = after(rest);
  expect([allowed, terms.leaveAlone]).toEqual([[CART], []]);
});

test.each([
  "## As-Is\n- `src/tax.ts` has the rate\n## Scope\n- 対象: tax.ts",
  "## In scope / out of scope\n**In scope:** `src/tax.ts`\n\n**Out of scope:** `src/mail.ts`",
  "### 2. Rates\nIn `src/tax.ts`, replace `floor`.\n\n**Tests:**\n\nNo changes needed.",
  "### 2. Raise the rate (no code changes)\nEdit `src/tax.ts`.",
  "### 2. Rates\n- Avoid: floats in `src/tax.ts`; switch it to cents",
  "### 2. Rates\nFix the off-by-one confirmed at `src/tax.ts:12`.",
  "### 2. 税\n查看 `src/tax.ts` 并修复舍入。",
  "### 2. Rates\nUpdate `[tax.ts](src/tax.ts)`.",
  "## Files\n| Added | Dropped |\n|---|---|\n| `src/vat.ts` | `src/tax.ts` |",
  "## Files to edit, not create\n- `src/tax.ts`",
  "### 2. Load\n`src/tax.ts` is deferred until first use.",
  "## 問題 修正\nEdit `src/tax.ts`.",
  "## Refactor to reuse\nExtract a helper from `src/tax.ts`.",
  "## Update references\n- `src/tax.ts`",
])("%j lets the file change", (rest) => expect(after(rest).allowed).toEqual([CART, TAX]));

describe("names", () => {
  test.each([
    ["Totals\n   #### VATBadge\n   Shows the rate.", "src/ui/VATBadge.tsx"],
    ["Create `response.go` for the replies.", "api/response.go"],
    ["Create `shop.cfg.example` with each key.", "shop.cfg.example"],
    ["Create `/Users/ann/shop/src/badges/price.ts`.", "src/badges/price.ts"],
    ["Create `~/shop/src/round.ts`.", "src/round.ts"],
    ["Create `/shop/src/ui/badge.ts`.", "src/ui/badge.ts"],
  ])("%j may make %s", (line, path) => {
    const { allows } = asStep(line, ["src/ui/Banner.tsx"]);
    expect([allows(path), allows("src/ui/Other.tsx")]).toEqual([true, false]);
  });

  test.each([
    ["Add a counter to `fee_unit`.", ["rtl/fee_unit.sv"], []],
    ["Round in `lib/fee.c`.", ["lib/fee.c", "include/shop/fee.h"], ["include/shop/rate.h"]],
    ["Round in `lib/fee.c`.", ["lib/fee.c"], ["vendor/zlib/include/fee.h", "other/fee.h"]],
    ["Add the link `[Guide](docs/guide.md)` to `README.md`.", ["README.md"], ["docs/guide.md"]],
  ])("%j finds %j", (line, open, closed) => {
    expect(asStep(line, [...open, ...closed]).allowed).toEqual([CART, ...open]);
  });

  test.each([
    ["Update the database schema with a flag.", true],
    ["Store it:\n   ```sql\n   ALTER TABLE carts ADD fee int;\n   ```", true],
    ["Update the types to match the database schema.", false],
    ["Change the parser to handle ALTER TABLE statements.", false],
  ])("%j needs a migration: %s", (line, needs) => {
    expect(asStep(line, ["db/migrations/001.sql"]).allows("db/migrations/002.sql")).toBe(needs);
  });

  test.each([
    "Update `/etc/app/src/rates.yml` on the server.",
    "Save `~/.config/src/rates.yml`.",
    "Return `response.html`.",
  ])("%j names nothing in the project", (line) => expect(asStep(line).terms.contract.write).toEqual([CART]));

  test("a tree may start at the project's name, though a folder has that name too", () => {
    const plan = "## Files\n```\nshop/\n└── src/\n    ├── cart.ts  # update\n    └── round.ts # new\n```";
    expect(reading(plan, ["include/shop/fee.h"]).terms.contract.write).toEqual([CART, "src/round.ts"]);
  });

  test("a Gherkin feature is a test", () => {
    expect(scopeOf(after(""), "features/cart.feature")).toBe("minor");
  });
});
