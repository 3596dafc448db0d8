import { expect, test } from "vitest";
import { publishableArguments, redact, relativize } from "../../src/evidence/privacy";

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
  [`SECRET_KEY=${filler(12)} STRIPE_KEY=${filler(12)}`, "SECRET_KEY=[redacted] STRIPE_KEY=[redacted]"],
  [`**API key:** \`${filler(12)}\``, "**API key:** `[redacted]`"],
  ['DB_PASSWORD="correct horse battery"', 'DB_PASSWORD="[redacted]"'],
  [`token: GOCSPX-${filler(12)}.${filler(8)}`, "token: [redacted]"],
  ["curl -u admin:hunter2 --password hunter22", "curl -u admin:[redacted] --password [redacted]"],
  [`["--token", "${filler(12)}"]`, '["--token", "[redacted]"]'],
  [`Authorization: Bearer ${filler(30)}`, "Authorization: Bearer [redacted]"],
  [`-----BEGIN RSA PRIVATE KEY-----\n${filler(60)}\n-----END RSA PRIVATE KEY-----\nnext`, "[redacted]\n\n\nnext"],
])("masks %j", (text, expected) => {
  expect(redact(text)).toEqual({ text: expected, lines: [1] });
});

test.each([
  "token = readToken2(file)",
  "password: string",
  "the cache key: `src/v2/cache.ts`",
  "docker run -u 1000:1000",
  "src/task-runner-for-the-2nd-generation.ts",
  "https://user:${PASS}@host",
])("leaves %j", (text) => expect(redact(text)).toEqual({ text, lines: [] }));

test("a command's arguments lose their secrets and absolute paths", () => {
  const argv = ["/home/dev/bin/deploy", "--token", filler(12), "--dir", "/home/dev/shop/a"];
  const published = publishableArguments(argv, { roots: ["/home/dev/shop"], home: "/home/dev" });
  expect(published).toEqual(["~/bin/deploy", "--token", "[redacted]", "--dir", "a"]);
});
