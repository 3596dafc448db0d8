import { describe, expect, test } from "vitest";
import { CONTRACT, read } from "./support.js";

const JSON_LINES = JSON.stringify(CONTRACT, null, 2).split("\n");
const BLOCK = ["```taskfence-contract", ...JSON_LINES, "```"];
const PROSE = `# Coupons

## Steps

1. Update \`src/cart.ts\`:
   \`\`\`ts
   import "src/gateways/card.ts";
   \`\`\`
2. Create \`src/coupon.ts\`.

\`\`\`
const rate = 1;
\`\`\`

Do not touch \`src/auth/session.ts\`.

\`\`\`sh
npm test
\`\`\``.split("\n");
const TODOS = ["---", "todos:", "  - content: Update src/cart.ts", "---", "# Coupons"];

const each = (margin: string) => (lines: string[]) => lines.map((line) => margin + line);
const fenced = (open: string) => (lines: string[]) => [open, ...lines, open.replace(/\w+/, "")];
const inChat = (wrap) => (lines: string[]) => ["Sure! Here is the plan:", "", ...wrap(lines), "", "Shall I start?"];

const WRAPPINGS: Record<string, (lines: string[]) => string[]> = {
  "two spaces": each("  "),
  "four spaces": each("    "),
  "a tab": each("\t"),
  "no-break spaces": each("\u00a0".repeat(4)),
  "a quotation": each("> "),
  "a terminal's box": (lines) => ["╭────╮", ...lines.map((line) => `│ ${line.padEnd(60)} │`), "╰────╯"],
  "a markdown fence": fenced("```markdown"),
  "a longer fence": fenced("````md"),
  "a bare fence": fenced("```"),
  tildes: fenced("~~~text"),
  "a fence that was not copied to its end": (lines) => ["```markdown", ...lines],
  "an indented fence": (lines) => each("    ")(fenced("```markdown")(lines)),
  "a chat's fence": inChat(fenced("```markdown")),
  "a chat's indentation": inChat(each("    ")),
};

describe.each(Object.entries(WRAPPINGS))("a plan in %s", (_, wrap) => {
  test.each([
    ["prose", PROSE],
    ["a contract", [...PROSE, ...BLOCK]],
    ["front matter", TODOS],
  ])("is read as the plan inside: %s", (_, lines) => {
    const { terms, warnings } = read(...wrap(lines));
    expect(terms.contract.write).toContain("src/cart.ts");
    expect({ terms, warnings }).toEqual({ terms: read(...lines).terms, warnings: [] });
  });

  test("keeps its line numbers", () => {
    const lines = wrap(PROSE);
    const { line } = read(...lines).sources.find(({ selector }) => selector === "src/coupon.ts");
    expect(lines[line - 1]).toContain("src/coupon.ts");
  });

  test("takes a block that is appended", () => {
    expect(read(...wrap(PROSE), "", ...BLOCK).terms).toEqual(read(...PROSE, "", ...BLOCK).terms);
  });
});

test("a copy that began after the first line's indentation is read whole", () => {
  expect(read(PROSE[0], ...each("    ")(PROSE.slice(1))).terms).toEqual(read(...PROSE).terms);
});

test.each([
  [["Add this to `README.md`:"], []],
  [["Have `src/cart.ts` print:"], []],
  [["Show an example in the manual:"], []],
  [["1. Write the manual:"], []],
  [["# Manual"], ["## Steps", "1. Update `README.md`."]],
])("a sample after %j stays a sample", (before, after) => {
  const { terms } = read(...before, "", ...fenced("````markdown")([...PROSE, ...BLOCK]), ...after);
  expect(terms.kind).toBe("inferred");
  expect(terms.contract.write).not.toContain("src/coupon.ts");
});

describe("a contract that is not in its block", () => {
  const curly = (line: string) => line.replace(/"([^"]*)"/g, "“$1”");
  const upper = (line: string) => line.replace(/"\w+":/, (key) => key.toUpperCase());
  const json = fenced("```json");
  const YAML = ["version: 1", "write:", "  - src/cart.ts", "protected:", "  - .env"];

  test.each([
    ["has no fence", JSON_LINES],
    ["is on one line", [JSON.stringify(CONTRACT)]],
    ["is in a code span", [`The contract is \`${JSON.stringify(CONTRACT)}\`.`]],
    ["is indented by four spaces", each("    ")(JSON_LINES)],
    ["is quoted", each("> ")(JSON_LINES)],
    ["has blank lines between its lines", JSON_LINES.flatMap((line) => [line, ""])],
    ["has its brackets escaped", JSON_LINES.map((line) => line.replace(/[[\]]/g, "\\$&"))],
    ["has smart quotes and no fence", JSON_LINES.map(curly)],
    ["has smart quotes", json(JSON_LINES.map(curly))],
    ["has upper-case keys", json(JSON_LINES.map(upper))],
    ["has both", json(JSON_LINES.map(upper).map(curly))],
    ["is YAML with no fence", YAML],
    ["is YAML with capitals", fenced("```yaml")(YAML.map((line) => line.replace(/^\w/, (c) => c.toUpperCase())))],
    ["is TOML", fenced("```toml")(["version = 1", 'write = ["src/cart.ts"]', "protected = []"])],
  ])("is refused when it %s, and the remedy works", (_, lines) => {
    const plan = ["# Coupons", "", "1. Update `src/cart.ts`.", "", "Contract:", ""];
    expect(() => read(...plan, ...lines)).toThrow(/^plans\/coupons\.md:7: .*contract.*marked as one/);
    expect(read(...plan, ...fenced("````")(lines)).terms.kind).toBe("inferred");
    expect(read(...plan, ...lines, ...BLOCK).terms.kind).toBe("explicit");
  });

  test.each([
    "Version: 2\nCreate:\n- `src/a.ts`\nDelete:\n- `src/b.ts`\nWrite:\n- tests\nCommands:\n- `npm test`",
    "- create:\n  - src/a.ts\n- delete:\n  - src/b.ts\n- write:\n  - tests\n- commands: npm test",
    "Version: 1\nCreate: [a](src/a.ts)\nDelete: [b](src/b.ts)\nProtected: the admin routes",
    '```json\n{ "read": ["user"], "write": ["admin"], "create": ["admin"], "delete": [] }\n```',
    "version: 1\n## Roles\nwrite: [admin]\n## Routes\nprotected: yes",
  ])("is not seen in %j", (text) => {
    expect(read("# Coupons", "", text).terms.kind).toBe("inferred");
  });
});
