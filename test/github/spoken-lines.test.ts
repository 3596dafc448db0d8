import { expect, test } from "vitest";
import { spokenLines } from "../../src/github/spoken-lines.js";

test.each([
  ["go", true],
  ["Fine by me.\r\n go \r\nThanks", true],
  ["> the report\n\ngo", true],
  ["```\ncode\n```\ngo", true],
  ["> go", false],
  ["> they wrote\ngo", false],
  ["do not go", false],
  ["`go`", false],
  ["    go", false],
  ["```text\ngo\n```", false],
  ["````\n```\ngo", false],
  ["~~~\ngo", false],
  ["<!--\ngo\n-->", false],
  ["g<!-- -->o", false],
  ["<blockquote>\n\ngo\n</blockquote>", false],
])("%j says it: %s", (body, says) => {
  expect(spokenLines(body).includes("go")).toBe(says);
});
