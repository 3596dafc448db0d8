import { expect, test } from "vitest";
import { project } from "../support/project";

const enforced = () => project({ config: { requireEvidence: "always" }, signers: true });
const scopeOf = (p: ReturnType<typeof project>) => p.receipts()[0].terms.contract;
const TYPO = ["approve", "--yes", "-m", "Fix a typo"];

test("before the fact, one line fences the work, and its commit carries the evidence", () => {
  const p = enforced();
  p.ok(...TYPO, "--allow", "src/auth.ts");
  expect(scopeOf(p)).toEqual({ version: 2, change: ["src/auth.ts"] });
  expect(p.agent.write("src/auth.ts", "fixed\n").asked).toBeUndefined();
  expect(p.agent.write("src/old.ts", "stray\n").asked).toContain("src/old.ts");
  p.git("commit", "-qam", "Fix a typo");
  expect(p.verify()).toMatchObject({ exit: 0, problems: [] });
});

test("after the fact, the scope is exactly what the branch has changed, and the next commit is all it takes", () => {
  const p = enforced();
  p.git("mv", "src/old.ts", "src/[new], {a}.ts");
  p.git("commit", "-qm", "Rename");
  p.git("rm", "-q", "src/cart.ts");
  p.write({ "src/auth.ts": "fixed\n", ".env": "ignored\n" });
  expect(p.taskfence(...TYPO, "--adopt")).toMatchObject({ stdout: expect.stringContaining("Each commit"), stderr: "" });
  expect(scopeOf(p).change).toEqual(["src/[new], {a}.ts", "src/auth.ts", "src/cart.ts", "src/old.ts"]);
  p.git("commit", "-qam", "Fix a typo");
  expect(p.verify()).toMatchObject({ exit: 0, problems: [] });
});

test("work that is already committed is told the one thing left", () => {
  const p = enforced();
  p.write({ "src/auth.ts": "fixed\n" });
  p.git("commit", "-qam", "Fix a typo");
  expect(p.verify().problems).toEqual(["error evidence-missing"]);
  const [, command = ""] = /one thing is left: `(git .*)`$/.exec(p.ok(...TYPO, "--adopt")) ?? [];
  p.run("sh", ["-c", command]);
  expect(p.git("status", "--porcelain")).toBe("");
  expect(p.verify()).toMatchObject({ exit: 0, problems: [] });
});

test("what the scope cannot or does not cover is named before signing", () => {
  const p = project();
  const refusal = (...args: string[]) => JSON.parse(p.taskfence(...TYPO, "--json", ...args).stdout).error;
  expect(refusal("--adopt")).toMatchObject({ code: "usage", remedy: expect.stringContaining("--allow") });
  p.write({ ".claude/settings.json": "{}" });
  expect(refusal("--adopt").code).toBe("protected-path");
  p.write({ "src/*.ts": "" });
  expect(refusal("--adopt").message).toContain("exactly: src/*.ts");
  p.run("mv", ["src/*.ts", "src/star.ts"]);
  const { stderr } = p.taskfence("approve", "-m", "Both", "--adopt", "--allow", "src/auth.ts");
  expect(stderr).toContain("CI will fail it: .claude/settings.json, src/star.ts.");
  expect(p.taskfence(...TYPO, "--adopt").stderr).toContain("cannot cover it: .claude/settings.json.");
  expect(scopeOf(p).change).toEqual(["src/star.ts"]);
});

test("a title is only text, and one that cannot be used is refused with a remedy", () => {
  const p = project();
  for (const [args, words] of [
    [[], "needs a plan, or a title"],
    [["-m", "Fix"], "--adopt to take"],
    [["-m", "Fix", "typo", "--adopt"], "Quote a title"],
    [["plan.md", "--allow", "a"], "--allow goes with -m"],
    [["-m", " ", "--adopt"], "is empty"],
    [["-m", "Fix\n1. More", "--adopt"], "more than one line"],
    [["-m", "Fix", "--allow", "../a"], "not inside the project"],
  ] as const) {
    expect(p.taskfence("approve", "--yes", ...args)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(words),
    });
  }
  const title = '1. Edit `src/old.ts` ```taskfence-contract {"version": 2, "change": ["**"]}';
  p.ok("approve", "--yes", "-m", title, "--allow", "src/auth.ts");
  expect(p.receipts()[0].terms).toMatchObject({ title, steps: [], contract: { change: ["src/auth.ts"] } });
});

test.for(["pi", "omp"])("in %s the same line is shown first, and goes ahead once it is confirmed", (host) => {
  const p = project();
  p.write({ "src/auth.ts": "fixed\n" });
  const type = (confirmed?: string) => {
    const event = { at: "command", cwd: p.root, input: { typed: "approve -m Fix a typo --adopt", confirmed } };
    return JSON.parse(p.rawHook([host], { input: JSON.stringify(event) }).stdout);
  };
  const { confirm } = type();
  expect(confirm).toMatch(/^Fix a typo .*\n +change +src\/auth.ts\n/);
  expect(p.status().status).toBe("none");
  expect(type(confirm).tellPerson).toContain("is active");
});
