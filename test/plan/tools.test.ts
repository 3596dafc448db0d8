import { expect, test } from "vitest";
import { readPlan } from "../../src/plan/read.js";
import { tickedSteps } from "../../src/plan/ticks.js";
import { sideFilesOf } from "../../src/plan/tools.js";
import { read, TREE } from "./support.js";

const [CART, TAX] = ["src/cart.ts", "src/pricing/tax.ts"];
const readFolder = (folder: string, files: Record<string, string>) =>
  readPlan(
    Object.entries(files).map(([file, text]) => ({ file, path: `${folder}/${file}`, text })),
    { paths: () => TREE },
  );

/** Each tool's layout, with two steps. The first has one box that is not optional, marked "[ ]". */
const PLANS = {
  "specs/001-cents/tasks.md": `# Tasks: Cents
## Path Conventions
- **Single project**: \`src/\`, \`test/\` at the root
## Phase 1: Setup
**Purpose**: Groundwork
- [ ] T001 [P] Round in src/cart.ts
## Phase 2: User Story 1
- [ ] T002 [US1] Update src/pricing/tax.ts, as contracts/cart.yaml has it
## Dependencies & Execution Order
1. T001 comes before any change to src/auth/session.ts
## Implementation Strategy
- [ ] T001 first`,
  ".kiro/specs/cents/tasks.md": `# Implementation Plan
## Overview
1. Sessions are in \`session.ts\`.
## Tasks
- [ ] 1. Round
  - Edit \`cart.ts\`
  - _Requirements: 1.1_
- [ ] 2. Rate
  - [ ] 2.1 Edit \`tax.ts\`
  - [ ]* 2.2 Write a property test
## Notes
- [ ] 3. Ask sales`,
  "openspec/changes/cents/tasks.md":
    "## 1. Rounding\n- [ ] 1.1 Edit `cart.ts`\n## 2. Validation\n- [ ] 2.1 Edit `tax.ts`\n- [ ] 2.2 Look",
  "docs/superpowers/plans/2026-03-02-cents.md": `# Cents Implementation Plan
## Global Constraints
- Sessions stay in \`session.ts\`.
### Task 1: Round
**Files:**
- Modify: \`src/cart.ts:3-9\`

- [ ] **Step 1: Write it**
### Task 2: Rate
**Files:**
- Modify: \`src/pricing/tax.ts\`

- [ ] **Step 1: Write it**
- [ ] **Step 2: Commit**`,
};

test.each(Object.entries(PLANS))("%s gives its steps and files, in its place or anywhere else", (path, text) => {
  for (const place of [path, "plan.md"]) {
    const { terms } = readPlan([{ file: place, path: place, text }], { paths: () => TREE });
    expect(terms.steps.map(({ files }) => files)).toEqual([[CART], [TAX]]);
    expect(terms.contract.write.filter((each) => place === path || !each.includes("contracts"))).toEqual([CART, TAX]);
  }
});

test.each(Object.entries(PLANS))("a tick in %s is found", (path, text) => {
  const { steps } = readPlan([{ file: path, path, text }], { paths: () => TREE }).terms;
  const ticked = (changed: string) => tickedSteps(steps, path, changed).map(({ id }) => id);
  expect([text, text.replace("[ ]", "[x]"), text.replace(/\[ \](?!\*)/g, "[X]")].map(ticked)).toEqual([
    [],
    ["1"],
    ["1", "2"],
  ]);
});

test("a tick is matched by its title, though steps and notes were added", () => {
  const todo = (content: string, status: string) => `  - content: ${content}\n    status: ${status}`;
  const { steps } = read("---", "todos:", todo("Edit cart.ts", "pending"), todo("Edit tax.ts", "pending"), "---").terms;
  const later = [
    "---",
    "todos:",
    todo("Look", "completed"),
    todo("Edit cart.ts", "in_progress"),
    todo("Edit tax.ts (done)", "completed"),
    "---",
  ];
  expect(tickedSteps(steps, "a.plan.md", later.join("\n")).map(({ id }) => id)).toEqual(["2"]);
});

test.each([
  ["CRLF and a byte order mark", (text: string) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ["front matter", (text: string) => `---\ndescription: "1. Edit src/auth/index.ts"\n---\n${text}`],
  ["tabs for indents", (text: string) => text.replace(/^ {2}/gm, "\t")],
  ["tabs after marks", (text: string) => text.replace(/^( *(?:#+|-|\d\.)) /gm, "$1\t").replaceAll("] ", "]\t")],
  [
    "a comment between all lines",
    (text: string) => text.replaceAll("\n", "\n<!--\n- [ ] T009 Edit `Dockerfile`\n\n## 9. More\n-->\n"),
  ],
  ["a comment after each line", (text: string) => text.replace(/$/gm, " <!-- edit `Dockerfile` -->")],
  ["a comment before each line", (text: string) => text.replace(/^(?=\S)/gm, "<!-- a --> ")],
])("%s changes no reading", (_, saved) => {
  for (const text of Object.values(PLANS)) expect(read(saved(text)).terms).toEqual(read(text).terms);
});

test("a comment's marks in code are text", () => {
  const { terms } = read("1. Skip `<!--` in `cart.ts`", "```html", "<!--", "```", "2. Allow `-->` in `tax.ts`");
  expect(terms.contract.write).toEqual([CART, TAX]);
});

test("steps come from the task list, and files from every part", () => {
  const { terms, sources } = readFolder("openspec/changes/cents", {
    "tasks.md": "## 1. Rounding\n- [ ] 1.1 Round the total\n## 2. Display\n- [ ] 2.1 Show two decimals",
    "proposal.md":
      "## Why\n`session.ts` showed it.\n## What Changes\n1. A\n2. B\n3. C\n## Impact\n- Affected code: `src/cart.ts`",
    "design.md": "",
  });
  expect(terms).toMatchObject({
    title: "cents",
    contract: { write: [CART] },
    steps: [{ title: "Rounding" }, { title: "Display" }],
  });
  expect(sources).toMatchObject([{ file: "proposal.md", line: 8 }]);
});

test("a contract may stand in any part, but only in one", () => {
  const block = '\n```taskfence-contract\n{ "version": 2, "change": ["src/**"] }\n```';
  const parts = { "tasks.md": "# Tasks: Cents\n- [ ] T001 Edit src/cart.ts", "plan.md": `# Plan${block}` };
  expect(readFolder("specs/001-a", parts).terms).toMatchObject({
    title: "Cents",
    kind: "explicit",
    steps: [{ files: [CART] }],
  });
  expect(() => readFolder("specs/001-a", { ...parts, "spec.md": block })).toThrow(/spec\.md:2.*line 2 of plan\.md/);
});

test.each(["tasks.md", "docs/tasks.md", "specs/001-a/notes.md", "openspec/specs/cart/spec.md", "specs/*/tasks.md"])(
  "%s has no side files",
  (path) => {
    expect(sideFilesOf(path)).toEqual([]);
  },
);

test("a milestone is ticked in the log", () => {
  const text =
    "## Progress\n- [ ] Milestone 1\n- [x] (2026-03-02) Milestone 2 is in.\n## Plan of Work\n### Milestone 1: A\n### Milestone 2: B";
  expect(tickedSteps(read(text).terms.steps, "plan.md", text)).toMatchObject([{ id: "2" }]);
});

test("a specification's scenarios are no steps, even with no task list", () => {
  const parts = { "plan.md": "Edit `cart.ts`.", "spec.md": "1. Given a cart, add one\n2. Given none, add two" };
  expect(readFolder("specs/001-a", parts).terms.steps).toMatchObject([{ files: [CART] }]);
});
