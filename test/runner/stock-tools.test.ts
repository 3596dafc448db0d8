import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { generateTaskKey } from "../../src/evidence/sshsig";
import { chained, honest, textOf } from "../audit/honest-branch";
import { linesOf } from "../support/project";
import { CHECKOUT } from "../support/sandbox";

test("stock ssh-keygen accepts the signatures, by the commands in the docs", () => {
  const p = honest();
  const docs = readFileSync(join(CHECKOUT, "docs/evidence.md"), "utf8");
  const script = /## Checking with stock tools[^]*?```sh\n([^]*?)```/.exec(docs)[1];
  const check = () => p.run("sh", ["-c", script], { cwd: join(p.root, p.folder) });
  const { status, stdout } = check();
  expect(status).toBe(0);
  expect(
    stdout
      .match(/Good "taskfence" signature for \S+/g)
      .map((line) => line.split(" ").at(-1))
      .sort(),
  ).toEqual([...Array(3).fill("dev@example.com"), ...Array(2).fill("task")]);
  const text = p.read(p.last);
  // Anyone can mend the chain and the name, so the signatures must catch these.
  const mended = (from: string, to: string) => p.named(textOf(chained(linesOf(text.replace(from, to)), 2)));
  const resealed = (from: string, to: string) => {
    const [key, records] = [generateTaskKey(), linesOf(text.replace(from, to))];
    records.findLast(({ approval }) => approval).approval.taskKey = key.publicKey;
    return p.named(textOf(chained(records, 2, key)));
  };
  for (const files of [
    { [p.last]: text.replace("OUT", "MATCH") },
    p.named(text.replace("OUT", "MATCH")),
    mended('"outcome":"blocked"', '"outcome":"ran"'),
    mended("src/old.ts", "src/all.ts"),
    resealed("OUT", "MATCH"),
  ]) {
    p.write(files);
    expect(check().status).not.toBe(0);
    p.git("stash", "-qu");
  }
});
