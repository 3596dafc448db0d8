import { expect, test } from "vitest";
import { EXAMPLE_BLOCK } from "../../src/contract/example.js";
import { offer } from "../hosts/claude/support";
import { project, shortPlan } from "../support/project";
import { CONTRACT, read } from "./support.js";

const GOOD = { version: 2, change: ["src/cart.ts"] };
const EXAMPLE = EXAMPLE_BLOCK.join("\n");

function errorOf(...lines: string[]) {
  try {
    read("# Coupons", "", ...lines);
  } catch (error) {
    return error.toJSON();
  }
  throw new Error("Nothing was thrown.");
}
const inBlock = (contract: unknown) => errorOf("```taskfence-contract", JSON.stringify(contract, null, 1), "```");

test.each([
  [{ ...GOOD, leavealone: [] }, 9, "leavealone is not a known field", '"leaveAlone"'],
  [{ change: ["a"] }, 4, "version is missing", '"version": 2'],
  [{ ...GOOD, version: 3 }, 5, "version has the wrong", "2 or 1"],
  [{ ...GOOD, version: "2" }, 5, "version has the wrong", "2 or 1"],
  [{ version: 2 }, 4, "change is missing", '"change"'],
  [{ ...GOOD, change: [] }, 6, "change is empty", "List the files"],
  [{ ...GOOD, change: ["a", "../b"] }, 8, 'holds ".."', "cannot leave the project"],
  [{ ...GOOD, leaveAlone: ["/etc"] }, 10, "absolute", "relative"],
  [{ ...GOOD, change: ["src/**", "!src/a.ts"] }, 8, "excludes nothing", 'under "leaveAlone"'],
  [{ ...GOOD, checks: ["npm test", " "] }, 11, "checks[1] is empty", "Write a command"],
  [{ ...GOOD, checks: [["npm", "test"]] }, 10, "checks[0] has the wrong", "a string"],
  [{ ...GOOD, protected: [] }, 9, "protected is not", 'version 1. List those files under "leaveAlone"'],
  [{ ...GOOD, version: 1 }, 6, "change is not", "belongs to version 2"],
  [["src/cart.ts"], 4, "the contract has the wrong", "an object"],
])("the contract %j is refused on line %i, with a correct block", (contract, line, problem, words) => {
  const { message, remedy } = inBlock(contract);
  expect(message).toContain(`coupons.md:${line}: `);
  expect(message).toContain(problem);
  expect(remedy.split("\n")[0]).toContain(words);
  expect(remedy).toContain(`\n${EXAMPLE}`);
});

test("a version 1 block gets version 1's remedy", () => {
  expect(inBlock({ ...CONTRACT, delete: undefined }).remedy).toBe(
    "A contract has exactly these fields: version, write, create, delete, protected, commands, packageManager. A list may be [].",
  );
});

test("the block has real line breaks wherever it is shown, and a plan's own stay escaped", () => {
  const p = project();
  const text = shortPlan({ change: ["./a\nb"] });
  const { stdout, stderr } = p.taskfence("approve", p.savePlan(text), "--json");
  expect(JSON.parse(stdout).error.remedy).toContain(EXAMPLE);
  for (const shown of [stderr, offer(p, text).reason]) {
    expect(shown).toContain(`Write "a\\nb".\nA correct block:\n${EXAMPLE}\n`);
  }
});

test.each([
  [["```json", JSON.stringify(GOOD), "```"], 3],
  [["```", '{ "change": ["a"], "checks": ["npm test"] }', "```"], 3],
  [["```yaml", "version: 2", "change:", "  - src/cart.ts", "```"], 3],
  [["Checks: none yet.", "", JSON.stringify(GOOD, null, 2)], 5],
  [["{ “version”: “2”, “change”: [“src/cart.ts”] }"], 3],
])("the unmarked contract %j is not read as prose", (lines, line) => {
  expect(errorOf(...lines).message).toMatch(new RegExp(`:${line}: .*marked as one`));
});

test.each([
  [["Version: 2", "Change:", "- the header", "Checks:", "- [ ] tests pass"]],
  [["Version: 2", "Change: [the RFC](https://example.com)"]],
  [["```json", '{ "version": 2, "change": "renamed", "checks": [] }', "```"]],
  [["```yaml", "version: 2", "updates:", "  - package-ecosystem: npm", "checks:", "  - lint", "```"]],
  [["```json", '{ "version": "2.1.0", "change": ["a"] }', "```"]],
  [["````markdown", ...EXAMPLE_BLOCK, "````"]],
])("%j is no contract", (lines) => {
  expect(read("# Coupons", "1. Edit `README.md`:", "", ...lines).terms.kind).toBe("inferred");
});
