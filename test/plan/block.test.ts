import { describe, expect, test } from "vitest";
import { contractOf } from "../../src/contract/written.js";
import { MAX_PLAN_BYTES } from "../../src/plan/read.js";
import { CONTRACT, read } from "./support.js";

const JSON_LINE = JSON.stringify(CONTRACT);
const BLOCK = ["```taskfence-contract", JSON_LINE, "```"];
const refusal = (line: number): unknown =>
  expect.objectContaining({
    message: expect.stringContaining(`plans/coupons.md:${line}:`),
    remedy: expect.any(String),
  });

describe("a contract block", () => {
  test("is taken exactly, and the prose grants nothing", () => {
    expect(read("# Coupons", "Edit `src/auth/session.ts`. Do not touch `src/cart.ts`.", ...BLOCK)).toEqual({
      terms: {
        title: "Coupons",
        kind: "explicit",
        contract: { ...CONTRACT, version: undefined },
        steps: [],
        alsoProtected: ["src/pricing/index.ts/**"],
        leaveAlone: [],
      },
      sources: [],
      warnings: [],
      isUnsureOfSteps: true,
    });
  });

  test("leaves in each step only the files that it lets change", () => {
    const { terms } = read(
      "1. Update `cart.ts` and `src/auth/session.ts`",
      "2. Create `coupon.test.ts`",
      "3. Edit `src/pricing/tax.ts` and `src/pricing/index.ts`",
      "",
      ...BLOCK,
    );
    expect(terms.steps.map(({ files }) => files)).toEqual([
      ["src/cart.ts"],
      ["test/coupon.test.ts"],
      ["src/pricing/tax.ts"],
    ]);
  });

  test.each([
    ["tildes", ["~~~taskfence-contract", JSON_LINE, "~~~"]],
    ["spaces round the info string", ["``` taskfence-contract ", JSON_LINE, "``` "]],
    ["a closed comment before it", ["<!-- note", "-->", ...BLOCK]],
    ["an unclosed fence in an earlier list item", ["- item", "", "    ```js", "    x", ...BLOCK]],
    ["more prose before it than is read", [..."words\n".repeat(9000).split("\n"), ...BLOCK]],
  ])("is accepted with %s", (_, lines) => {
    expect(contractOf(read("# Coupons", "", ...lines).terms)).toEqual(CONTRACT);
  });

  test.each([
    ["indented", BLOCK.map((line) => `  ${line}`), 3],
    ["indented as code", BLOCK.map((line) => `    ${line}`), 3],
    ["quoted", BLOCK.map((line) => `> ${line}`), 3],
    ["in a list", [`- ${BLOCK[0]}`, `  ${JSON_LINE}`, "  ```"], 3],
    ["unclosed", BLOCK.slice(0, 2), 3],
    ["in a comment", ["<!--", ...BLOCK, "-->"], 4],
    ["after an unclosed fence", ["```js", "x()", ...BLOCK], 5],
    ["after an unclosed longer fence", ["````js", ...BLOCK], 4],
    ["opened with two backticks", ["``taskfence-contract", JSON_LINE, "``"], 3],
    ["opened after other text", ["Contract: ```taskfence-contract", JSON_LINE, "```"], 3],
    ["on one line", [`\`\`\`taskfence-contract ${JSON_LINE}\`\`\``], 3],
    ["given twice", [...BLOCK, "", ...BLOCK], 7],
    ["not JSON", ["```taskfence-contract", "{", "oops", "}", "```"], 5],
  ])("is refused when %s", (_, lines, line) => {
    expect(() => read("# Coupons", "", ...lines)).toThrow(refusal(line));
  });

  test.each([
    "Taskfence-Contract",
    "taskfence_contract",
    "taskfence contract",
    "taskfnece-contarct",
    "taskfence-contract json",
    "json taskfence-contract",
    "taskfence",
    "json",
    "",
  ])("is refused with the info string %j", (info) => {
    expect(() => read("# Coupons", "", `\`\`\`${info}`, JSON_LINE, "```")).toThrow(refusal(3));
  });

  test.each(["````markdown", "````", "~~~"])("is only an example inside %s", (outer) => {
    const example = [outer, ...BLOCK, outer.replace("markdown", "")];
    expect(read("Edit `README.md`:", ...example).terms.kind).toBe("inferred");
    expect(read(...example, ...BLOCK).terms.kind).toBe("explicit");
  });

  test("is not seen in other JSON, or in prose about it", () => {
    const json = ["```json", '{ "version": 1, "packageManager": "npm", "commands": [] }', "```"];
    expect(read("Document the `taskfence-contract` block.", ...json).terms.kind).toBe("inferred");
  });
});

test.each([
  ["empty", " \n\n", "is empty"],
  ["binary", "# Plan\n\0", "plans/coupons.md:2: the plan holds a NUL"],
  ["too large", "é".repeat(MAX_PLAN_BYTES / 2 + 1), "over the limit of 8 MiB"],
])("a plan that is %s is refused", (_, text, message) => {
  expect(() => read(text)).toThrow(message);
});
