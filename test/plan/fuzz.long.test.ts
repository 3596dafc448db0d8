import fc from "fast-check";
import { expect, test } from "vitest";
import { draftContract } from "../../src/contract/draft.js";
import { selectorProblem } from "../../src/contract/selector.js";
import { termsSchema } from "../../src/contract/terms-schema.js";
import { contractOf } from "../../src/contract/written.js";
import { TaskfenceError } from "../../src/system/error.js";
import type { PlanReading } from "../../src/plan/read.js";
import { contractBlock, stepsBlock } from "../../src/report/blocks.js";
import { runs } from "../support/property.js";
import { CONTRACT, TREE, read, scopeOf } from "./support.js";

const PIECES = [
  ...TREE,
  ..."`*_[](){}<>|\\/.,:#~-+!\"'\t \u00a0\u2028\u202e\ud800\ue000。、".split(""),
  ..."\n|\n|\n\n|\r\n|\n# |\n### 1. |\n## Step 2: |\n- |\n  - [ ] |\n1. |\n> |\n```|\n````|\n---\n|\n    ".split("|"),
  ..."Update |Create |do not touch |unchanged|Files:|Out of scope|every |変更| → |../|**/|NNNN|.ts|<!--|npm test".split(
    "|",
  ),
  "\n| a | b |\n|---|---|\n|",
  `\n\`\`\`taskfence-contract\n${JSON.stringify(CONTRACT)}\n\`\`\`\n`,
];

const times = fc.oneof({ arbitrary: fc.constant(1), weight: 19 }, fc.nat(39));
const run = fc.tuple(fc.constantFrom(...PIECES), times).map(([piece, count]) => piece.repeat(count));
const plans = fc.array(run, { minLength: 1, maxLength: 80, size: "max" }).map((pieces) => pieces.join(""));

/** The reading, or undefined when the plan is refused in the ordinary way. */
function readOrRefuse(plan: string): PlanReading | undefined {
  try {
    return read(plan);
  } catch (error) {
    if (error instanceof TaskfenceError) return undefined;
    throw error;
  }
}

function expectSound({ terms, sources }: PlanReading, plan: string): void {
  const selectors = [...terms.leaveAlone, ...terms.steps.flatMap(({ files }) => files)];
  const lines = plan.split(/\r\n?|\n/).length;
  expect(termsSchema.parse(terms)).toEqual(terms);
  const contract = terms.kind === "explicit" ? contractOf(terms) : draftContract(terms, TREE);
  // A plan that only cites files gives a draft to fill in.
  if (contract.change?.length === 0) return void expect(terms.mayMean).toContain("**");
  const printed = read(...contractBlock(contract), ...(terms.steps.length > 0 ? stepsBlock(terms) : []));
  expect([contractOf(printed.terms), printed.terms.steps]).toEqual([contract, terms.steps]);
  const allowedBy = (reading: PlanReading) => TREE.filter((path) => scopeOf(reading, path) === "allowed");
  expect(allowedBy(printed)).toEqual(allowedBy({ ...printed, terms }));
  expect(selectors.filter(selectorProblem)).toEqual([]);
  expect(sources.filter(({ line }) => line < 1 || line > lines)).toEqual([]);
  expect([terms, ...terms.steps].filter(({ title }) => title.length > 120 || !title.isWellFormed())).toEqual([]);
}

test("random plans give terms that could be written as a block, or an ordinary error", () => {
  let readings = 0;
  const property = fc.property(plans, (plan) => {
    const reading = readOrRefuse(plan);
    if (!reading) return;
    readings++;
    expectSound(reading, plan);
  });
  fc.assert(property, runs(1000));
  expect(readings).toBeGreaterThan(600);
});

test.each([
  "> ",
  "- ",
  "1. ",
  "- > ",
  "[",
  "[a](",
  "*a ",
  "`a",
  "a/",
  "a.ts, ",
  "<a ",
  "> a\nb\n",
  "|a\n|-\n",
  "- a\nb\n",
])("a long run of %j is read", (piece) => {
  const plan = `# Odd\n${piece.repeat(5000)}`;
  expectSound(read(plan), plan);
});

test("a list nested a thousand deep is read", () => {
  const plan = Array.from({ length: 1000 }, (_, depth) => `${"  ".repeat(depth)}- Edit \`cart.ts\``).join("\n");
  expect(read(plan)).toMatchObject({
    terms: { contract: { write: ["src/cart.ts"] } },
    warnings: [expect.stringContaining("very long")],
  });
});
