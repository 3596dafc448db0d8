// What a plan's headings, labels and tables say of the steps and files below them.
import { describe, expect, test } from "vitest";
import { CART, MAIL, reading, scopeOf, TAX } from "./support.js";

describe("steps", () => {
  const TASKS = "### Task 1: Round\nEdit `cart.ts`.\n### Task 2: Tell\nEdit `mail.ts`.";
  test.each([
    ["tasks below the commands that check them", `# Plan\n## Validation Commands\n- \`npm test\`\n${TASKS}`],
    ["a title that opens as a task does", `# Task Queue Plan\n## Global Constraints\nCents.\n${TASKS}`],
    [
      "phases that a timeline repeats",
      "## Work\n### Phase 1: Round\nEdit `cart.ts`.\n### Phase 2: Tell\nEdit `mail.ts`.\n## Timeline\n### Phase 1 (Monday)\n### Phase 2 (Friday)",
    ],
    ["phases with letters", "### Phase 1a: Round\nEdit `cart.ts`.\n### Phase 1b: Tell\nEdit `mail.ts`."],
    [
      "an ExecPlan's stages",
      "## Plan of Work\nStage A: edit `cart.ts`.\n\nStage B: edit `mail.ts`.\n## Concrete Steps\n1. A\n2. B\n3. C",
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

  test("steps of a check are none of the work", () => {
    const plan = "## Changes\n1. Edit `cart.ts`\n## Verification\n### Step 1: Run it\n### Step 2: Look";
    expect(reading(plan).files).toEqual([[CART]]);
  });

  test("counted work items need not name files", () => {
    const plan = "## Work Items\n### WI-1: Round\n### WI-2: Tell\n## Test Plan\n### Unit\n1. A\n### Whole\n2. B\n3. C";
    expect(reading(plan).terms.steps.map(({ title }) => title)).toEqual(["WI-1: Round", "WI-2: Tell"]);
  });

  test("better coverage of a file does not promise to change it", () => {
    const plan = "### Task 1: Round\nEdit `cart.ts`.\n### Task 2: Improve `tax.ts` test coverage";
    expect(reading(plan).files).toEqual([[CART], []]);
  });
});

const after = (rest: string, others?: string[]) =>
  reading(`## Steps\n### 1. Round\nUpdate \`${CART}\`.\n${rest}`, others);

test.each([
  "## Files to NOT create (already there)\n- `src/tax.ts`",
  "## Lanes\n- AVOID: `src/tax.ts`",
  "### 2. Look\n- Verify only: `src/tax.ts`",
  "### 2. Rates\nFile: `src/tax.ts`\n\nToday:\n- `rate = 20`\n\nNo changes needed - it is right.",
  "### 2. Rates (no code change required)\n`src/tax.ts` reads the total.",
  "### 2. Rates\n`src/tax.ts` has one such call, which is too few for a helper. Do nothing here.",
  "## Scope\n| In scope | Out of scope |\n|---|---|\n| Rework `src/cart.ts` | Rewrite `src/tax.ts` |",
  "### 2. Rates\n`src/tax.ts` deferred until the rates are known.",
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
  "## Origin\nParent plan: [money](docs/money.md)",
])("%j only cites", (rest) => {
  const { allowed, terms } = after(rest, ["docs/money.md"]);
  expect([allowed, terms.leaveAlone]).toEqual([[CART], []]);
});

test.each([
  "## As-Is\n- `src/tax.ts` has the rate\n## Scope\n- 対象: tax.ts",
  "## In scope / out of scope\n**In scope:** `src/tax.ts`\n\n**Out of scope:** `src/mail.ts`",
  "## Scope Boundaries\n**In scope:** `src/tax.ts`\n\n**Not now:** `src/mail.ts`",
  "## References\n- `src/tax.ts` — add the new rate\n- `src/mail.ts` — prints it",
  "### 2. Rates\nUpdate `src/tax.ts`.\n\nNo changes needed (for its callers).",
  "## Update references\n- `src/tax.ts`",
])("%j lets the file change", (rest) => expect(after(rest).allowed).toEqual([CART, TAX]));

test("a Gherkin feature is a test", () => {
  expect(scopeOf(after(""), "features/cart.feature")).toBe("minor");
});
