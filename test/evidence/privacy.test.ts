import { expect, test } from "vitest";
import { redact, relativize } from "../../src/evidence/privacy";

test.each([
  ["edit /home/dev/shop/src/a.ts", "edit src/a.ts"],
  ["in `/home/dev/shop`, or /home/dev/shop/ too", "in `.`, or . too"],
  ["[a](file:///home/dev/shop/a.ts) and ~/shop/b.ts", "[a](a.ts) and b.ts"],
  ["/home/dev/shop-old/a and /home/dev/.zshrc", "~/shop-old/a and ~/.zshrc"],
  ["/home/devon/a and src/home/dev/a", "/home/devon/a and src/home/dev/a"],
])("paths in %j", (text, expected) => {
  expect(relativize(text, { roots: ["/home/dev/shop"], home: "/home/dev" })).toBe(expected);
});

const filler = (length: number) => "x7".repeat(length / 2);

test.each([
  [`use sk-ant-${filler(40)} here`, "use [redacted] here"],
  [`AKIA${"A1".repeat(8)}`, "[redacted]"],
  ["postgres://app:s3cret@db/shop", "postgres://app:[redacted]@db/shop"],
  [`DB_PASSWORD="${filler(12)}"`, 'DB_PASSWORD="[redacted]"'],
  [`Authorization: Bearer ${filler(30)}`, "Authorization: Bearer [redacted]"],
  [`-----BEGIN RSA PRIVATE KEY-----\n${filler(60)}\n-----END RSA PRIVATE KEY-----\nnext`, "[redacted]\n\n\nnext"],
])("masks %j", (text, expected) => {
  expect(redact(text)).toEqual({ text: expected, lines: [1] });
});

test.each([
  "token = readToken2(file)",
  "password: string",
  "src/task-runner-for-the-2nd-generation.ts",
  "https://user:${PASS}@host",
])("leaves %j", (text) => expect(redact(text)).toEqual({ text, lines: [] }));
