import { expect, test } from "vitest";
import { draftContract } from "../../src/contract/draft.js";
import { contractOf } from "../../src/contract/written.js";
import { contractBlock, stepsBlock } from "../../src/report/blocks.js";
import { plan, project, shortPlan } from "../support/project";
import { CONTRACT, TREE, read, scopeOf } from "./support.js";

const steps = (json: unknown, info = "taskfence-steps"): string =>
  `\n\`\`\`${info}\n${JSON.stringify(json, null, 1)}\n\`\`\`\n`;

test.each([
  ["1. Update `cart.ts`.\n2. Run `npm test -- '[ a ]'`.\n\nDo not touch `session.ts`.", ["src/auth/session.ts"]],
  ["1. Update `src/gateways/**` except `src/gateways/cash.ts`.", ["src/gateways/cash.ts"]],
  ["1. Update `cart.ts`.\n2. Do not touch `src/auth/`.", ["src/auth/**"]],
  ["1. Update `src/**` and `src/auth/index.ts`.\n\nDo not touch `src/auth/`.", ["src/auth/session.ts"]],
  ["1. Update `src/auth/index.ts`.\n\nDo not touch `src/auth/`.", undefined],
  ["1. Update `src/**` and `src/cart.ts`.\n\nDo not touch `src/c*.ts`.", undefined],
])("the blocks printed for %j allow the same files", (text, leaveAlone) => {
  const inferred = read(text);
  const contract = draftContract(inferred.terms, TREE);
  expect(contract).toEqual({ version: 2, change: inferred.terms.contract.write, leaveAlone });
  const explicit = read(text, ...contractBlock(contract), ...stepsBlock(inferred.terms));
  expect(contractOf(explicit.terms)).toEqual(contract);
  expect(explicit.terms).toMatchObject({ title: inferred.terms.title, steps: inferred.terms.steps });
  expect(TREE.map((path) => scopeOf(explicit, path))).toEqual(TREE.map((path) => scopeOf(inferred, path)));
});

test("what is left alone is spelled out around a file to change, by folder where it can be", () => {
  const { terms } = read("1. Tidy up.");
  const contract = { ...terms.contract, write: ["**/*.md", "docs/README.md"], create: [], delete: [] };
  expect(draftContract({ ...terms, contract, leaveAlone: ["docs/**"] }, TREE).leaveAlone).toEqual([
    "docs/done/**",
    "docs/user guide.md",
  ]);
});

test("a steps block overrules the prose, and the contract stays inferred", () => {
  const { terms } = read(
    "1. Update `cart.ts`.\n\nDo not touch `tax.ts`.",
    steps([{ title: "Tax\nrates", files: ["src/pricing/tax.ts"] }]),
  );
  expect(terms).toMatchObject({
    kind: "inferred",
    contract: { write: ["src/cart.ts", "src/pricing/tax.ts"] },
    steps: [{ id: "1", title: "Tax rates", files: ["src/pricing/tax.ts"] }],
    leaveAlone: [],
  });
});

const ONE = [{ title: "Cart", files: ["src/cart.ts"] }];

test.each([
  [steps([{ title: "Cart", file: [] }]), /:6: \[0\].file is not a known field/],
  [steps([{ title: "Cart", files: ["../cart.ts"] }]), /:7: \[0\].files\[0\] .* holds "\.\."/],
  [steps([]), /:3: the list of steps/],
  [steps(ONE, "Taskfence-Step"), /:2: the block's info string is not exactly "taskfence-steps"/],
  [steps(ONE) + steps(ONE), /:13: this is a second steps block/],
  [`<!--${steps(ONE)}-->`, /:2: the steps block is inside an HTML comment/],
  [
    steps(ONE) + steps({ ...CONTRACT, write: [] }, "taskfence-contract"),
    /:7: .* is not a file that the contract lets change/,
  ],
])("a faulty steps block is refused with its line: %#", (text, message) => {
  expect(() => read(text)).toThrow(message);
});

const PLAN = "# Add discounts\n\n1. Update `cart.ts`.\n2. If needed, edit `old.ts`.\n3. Refresh the login.";

test("a person sees the reading, corrects a step, then makes the contract explicit", () => {
  const p = project();
  const file = p.savePlan(PLAN);
  expect(p.ok("contract", "validate", file)).toMatch(
    /line 4: 2\. If needed, edit `old.ts`.\n +change +doubtful +src\/old.ts/,
  );
  p.approve(PLAN);

  const printed = p.ok("contract", "validate", "--steps");
  p.ok("amend", p.savePlan(printed.replace('login.", "files": []', 'login.", "files": ["src/auth.ts"]')), "--yes");
  p.write({ "src/auth.ts": "1\n", "README.md": "1\n" });
  const scopes = () => p.status().task.files.map(({ scope }) => scope);
  expect(p.status().task).toMatchObject({ contract: "inferred", steps: [{}, {}, { status: "done" }] });
  expect(scopes()).toEqual(["minor", "allowed"]);

  const { stdout, stderr } = p.taskfence("contract", "validate", "--block");
  expect(stderr).toContain("The mode goes from observe to ask");
  expect(stdout).toContain('"version": 2');
  expect(p.ok("amend", p.savePlan(stdout), "--yes")).toContain("Add discounts (explicit contract)");
  expect(scopes()).toEqual(["minor", "allowed"]);
  expect(p.status().task).toMatchObject({ contract: "explicit", mode: "ask" });
});

test.each([plan(), shortPlan({ leaveAlone: ["src/pricing/old"], checks: ['npm test -- "[ a ]"'] })])(
  "a written contract is printed as it is: %#",
  (text) => {
    const contract = contractOf(read(text).terms);
    expect(contractOf(read(...contractBlock(contract)).terms)).toEqual(contract);
  },
);

test("steps alone neither widen an explicit contract nor loosen it", () => {
  const p = project();
  p.approve(plan());
  const amend = (files: string[]) =>
    p.taskfence("amend", p.savePlan(steps([{ title: "Go", files }])), "--yes", "--json");
  expect(amend(["src/auth.ts"])).toMatchObject({ status: 2, stderr: expect.stringContaining("change: src/auth.ts") });
  const { stdout, stderr } = amend([]);
  expect(JSON.parse(stdout).task).toMatchObject({ contract: "explicit", mode: "strict", steps: [{ title: "Go" }] });
  expect(stderr).not.toContain("names no files to change");
});
