import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkApprovable } from "../../src/evidence/approvable";
import { readChain } from "../../src/evidence/read-chain";
import { generateTaskKey } from "../../src/evidence/sshsig";
import { writeSegment } from "../../src/evidence/write";
import { readPlan } from "../../src/plan/read";
import { CLI, plan, project } from "../support/project";

test("past a limit, the audit exits 2 and names it", () => {
  const p = project();
  const plumb = (input: string, ...args: string[]) => p.run("git", args, { input }).stdout.trim();
  const blob = (content: string) => `100644 blob ${plumb(content, "hash-object", "-w", "--stdin")}`;
  const tree = (names: string[], entry: string) =>
    `040000 tree ${plumb(names.map((name) => `${entry}\t${name}\n`).join(""), "mktree")}`;
  const commit = (root: string) => plumb("Big", "commit-tree", "-p", "main", root.split(" ")[2]);
  const names = (count: number, prefix: string) => Array.from({ length: count }, (_, index) => `${prefix}${index}`);
  const refusal = (...flags: string[]) => {
    const { status, stderr } = p.run(process.execPath, ["--max-old-space-size=128", CLI, "verify", ...flags]);
    expect(status, stderr).toBe(2);
    return stderr;
  };

  const millionsOfFiles = [1, 2, 3].reduce((entry) => tree(names(150, "a-long-name-".repeat(8)), entry), blob("x"));
  expect(refusal("--base", "main", "--head", commit(millionsOfFiles))).toMatch(
    /changed files.*limit of 32 MiB.*Split/s,
  );

  const tasks = tree(names(501, "2026-01-01-task-"), tree(["receipts.jsonl"], blob("{}\n")));
  expect(refusal("--base", "main", "--head", commit(tree([".taskfence"], tree(["tasks"], tasks))))).toContain(
    "500 tasks",
  );

  const config = tree([".taskfence"], tree(["config.json"], blob(`{${" ".repeat(1024 ** 2)}}`)));
  expect(refusal("--base", commit(config))).toContain("over 1 MiB");
});

test("a line is read only if it is canonical, whatever its keys, and within the limit", () => {
  const read = (fields: string) => () => [
    ...readChain("log", Buffer.from(`{${fields},"prev":null,"seq":0,"v":1}\n`), 1),
  ];
  for (const good of ['"10":0,"9":0', '"a":[{"b":1,"c":"\\\\ud800"}]', '"":0,"__proto__":{}', '"a":"😀"']) {
    expect(read(good)(), good).toHaveLength(1);
  }
  const bad = [
    '"9":0,"10":0',
    '"a":[{"c":1,"b":1}]',
    '"a":"\\ud800"',
    '"a":1.0',
    '"a":1,"a":1',
    '"a":"\\u0041"',
    '"a":-0',
  ];
  for (const fields of bad) expect(read(fields), fields).toThrow("not canonical");
  expect(read(`"a":"${"x".repeat(64 * 1024 ** 2)}"`)).toThrow("limit of 64 MiB");
});

const wide = (commands: number, words: number) =>
  Array.from({ length: commands }, (_, at) => ({ argv: [`run${at}`, ...Array(words).fill("a")], cwd: "." }));

test.each([
  ["control characters, each written as six", () => plan() + `${"\x01".repeat(1023)}\n`.repeat(8000)],
  ["50,000 arguments", () => plan({ commands: wide(50, 1000) })],
  ["10,000 wildcards in a list", () => plan({ delete: Array.from({ length: 10_000 }, (_, at) => `old${at}/*.ts`) })],
])("a plan at the limits is written, and opens: %s", (_, text) => {
  const p = project({ signers: true });
  p.approve(text());
  p.write({ "src/cart.ts": "x\n" });
  p.ship();
  expect(p.verify()).toMatchObject({ problems: [], tasks: [{ signer: { trusted: true } }] });
});

test("the writer refuses what the reader would", () => {
  const { terms } = readPlan([{ text: plan(), file: "plan.md" }], { paths: () => [] });
  const revisions = (length: number, more = {}) => Array(length).fill({ terms, plan: "", ...more });
  const wildcards = { terms: { ...terms, leaveAlone: Array(10_000).fill("*.ts") } };
  for (const [all, limit] of [
    [revisions(501), "500 approvals"],
    [revisions(5, wildcards), "selectors with wildcards"],
    [revisions(7, { plan: "x".repeat(8_000_000) }), "MiB of plans"],
  ]) {
    expect(() => checkApprovable(all.slice(2), all[0])).not.toThrow();
    expect(() => checkApprovable(all.slice(1), all[0])).toThrow(limit);
  }
  // As many values as a plan of 8 MiB can hold.
  const widest = { ...terms, contract: { ...terms.contract, commands: wide(2048, 1023) } };
  expect(() => checkApprovable([], { terms: widest, plan: "" })).not.toThrow();
  const content = { task: "", follows: null, revisions: [], plans: [], receipts: [], drift: [], state: "active" };
  const sealing = { key: generateTaskKey(), at: "", number: 0 };
  expect(() => writeSegment({ ...content, files: Array(500_000).fill({}) }, sealing)).toThrow("500,000 objects");
});

test("approve, hooks, a commit, verify and rollback start as many git processes for 200 files as for 100", () => {
  const processesFor = (count: number) => {
    const p = project({ signers: true });
    const files = (text: string) =>
      Object.fromEntries(
        Array.from({ length: count }, (_, index) => [`src/pricing/${index}.ts`, `${text} ${index}\n`]),
      );
    const trace = join(p.dir, "trace");
    p.env.GIT_TRACE = trace;
    p.approve(plan());
    p.agent.run("npm test", () => p.write(files("new")));
    p.commit();
    expect(Object.values(p.verify().origins)).toEqual(Array(count).fill("agent"));
    p.ok("rollback", "--yes");
    return readFileSync(trace, "utf8").match(/built-in: git/g).length;
  };
  expect(processesFor(200)).toBe(processesFor(100));
  expect(processesFor(40)).toBe(processesFor(2));
});
