import { expect, test } from "vitest";
import { readFrontMatter } from "../../src/plan/front-matter.js";
import { read } from "./support.js";

const frontMatter = (yaml: string) => readFrontMatter(`---\n${yaml}\n---\n# Plan`.split("\n"));

test.each([
  ["status first", "todos:\n- status: cancelled\n  content: A\n- status: pending\n  content: B", ["6 B"]],
  ["either spelling", "todos:\n- content: A\n  status: 'Canceled' # later\n- content: B", ["5 B"]],
  ["flow style", "todos: [{ content: A, status: cancelled },\n  { content: B }]", ["3 B"]],
  ["JSON", '{ "todos": [{ "content": "A" }] }', ["2 A"]],
  ["a block scalar", "todos:\n- content: |-\n    A\n\n    status: cancelled", ["3 A status: cancelled"]],
  ["quotes", "todos:\n- content: 'It''s'\n- content:\n    \"\\\"A\\\"\n    B\"", ["3 It's", '4 "A" B']],
  ["comments", "# Mine\ntodos:\n# - content: A\n- content: B # soon", ["5 B"]],
  ["an issue's number", "todos:\n- content: Fix #12 in cart.ts", ["3 Fix #12 in cart.ts"]],
  ["a number", "todos:\n- content: 1.10", ["3 1.10"]],
  ["aliases", "a: &a A\ntodos:\n- content: *a\n- content: &a B\n- content: *a", ["4 A", "5 B", "6 B"]],
  ["a merged status", "a: &a { status: cancelled }\ntodos:\n- <<: *a\n  content: A", []],
  ["unquoted colons", "overview: A: b\ntodos:\n- content: C: d\n  status: cancelled\n- content: E: f", ["6 E: f"]],
  ["an empty list", "name: A\ntodos:", []],
  ["invalid YAML and no todos", "title: [A: b: c", []],
])("front matter with %s", (_, yaml, expected) => {
  const { todos, warnings, length } = frontMatter(yaml);
  expect(todos.map(({ line, text }) => `${line} ${text}`)).toEqual(expected);
  expect(warnings).toEqual([]);
  expect(length).toBe(yaml.split("\n").length + 2);
});

test.each(["`a.ts` first", "@shop/ui", '"Pay" button', "[api] Cart", "**Cart** total", "!important rule", "Then:"])(
  "the unquoted content %s is read whole",
  (content) => {
    const { todos } = frontMatter(`todos:\n  - content: ${content}\n    status: pending\n  - content: "B: c"`);
    expect(todos.map(({ text }) => text)).toEqual([content, "B: c"]);
  },
);

test.each([
  ["todos:\n  - content: A\n\t- content: B", /^Line 4: .*not valid YAML \(Tabs/],
  ['todos:\n- content: "A\n- content: B', /^Line \d: .*not valid YAML/],
  ["todos:\n- content: A\n- content: [B]", /^Line 4: a todo was left out/],
  ["todos:\n- content: A\n  content: B", /^Line 3: a todo was left out/],
  ["todos:\n  content: A", /^Line 2: todos is not a list/],
])("the person is told what was not read of %j", (yaml, warning) => {
  expect(read("---", yaml, "---", "1. Edit `cart.ts`").warnings).toContainEqual(expect.stringMatching(warning));
});

test("a plan with CRLF keeps its todos' lines", () => {
  const { sources } = read("---\r\ntodos:\r\n  - id: a\r\n    content: Edit `cart.ts`\r\n---\r\n");
  expect(sources).toMatchObject([{ line: 4 }]);
});

test("aliases that multiply are not expanded", () => {
  const levels = Array.from({ length: 50 }, (_, at) => `a${at + 1}: &a${at + 1} [*a${at}, *a${at}, *a${at}]`);
  const { todos, warnings } = frontMatter(`a0: &a0 A\n${levels.join("\n")}\ntodos: [content: *a0, content: *a50]`);
  expect(todos).toMatchObject([{ text: "A" }]);
  expect(warnings).toHaveLength(1);
});

test.each(["[", "- ", "? "])("nesting of %j without end is a warning", (opener) => {
  const { todos, warnings } = frontMatter(`todos:\n  ${opener.repeat(20_000)}\nname: A`);
  expect(todos).toEqual([]);
  expect(warnings).toEqual([expect.stringMatching(/^Line \d/)]);
});
