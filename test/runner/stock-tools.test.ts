import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { honest } from "../audit/honest-branch";
import { CHECKOUT } from "../support/sandbox";

test("stock ssh-keygen accepts the signatures, by the commands in the docs", () => {
  const p = honest();
  const docs = readFileSync(join(CHECKOUT, "docs/evidence.md"), "utf8");
  const script = /## Checking with stock tools[^]*?```sh\n([^]*?)```/.exec(docs)[1];
  const check = () => p.run("sh", ["-c", script], { cwd: join(p.root, p.folder) });
  const { status, stdout } = check();
  expect(status).toBe(0);
  expect(stdout.match(/Good "taskfence" signature for \S+/g).map((line) => line.split(" ").at(-1))).toEqual([
    "dev@example.com",
    "dev@example.com",
    "task",
  ]);
  for (const [log, from, to] of [
    ["receipts", "src/old.ts", "src/all.ts"],
    ["receipts", "blocked", "ran"],
    ["drift", "OUT", "MATCH"],
  ]) {
    p.write({ [`${p.folder}/${log}.jsonl`]: p.text(p.lines(log)).replace(from, to) });
    expect(check().status).not.toBe(0);
    p.git("checkout", ".");
  }
});
