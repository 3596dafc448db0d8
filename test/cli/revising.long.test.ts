import { expect, test } from "vitest";
import { accept, offer } from "../hosts/claude/support";
import { plan, project, shortPlan } from "../support/project";

const files = { "src/pricing/legacy/old.ts": "old\n" };
const GUARDED = shortPlan({ leaveAlone: ["src/pricing/legacy/**"] });
const amend = (p, text: string) => p.taskfence("amend", p.savePlan(text), "--yes");
const stray = (p) => p.agent.run("node fix.js", () => p.write({ "src/auth.ts": "stray\n" }));

test("an amendment shows as left alone only what is, and says what it opens or cannot close", () => {
  const p = project({ files });
  p.approve(GUARDED);
  const prose = amend(p, "# More\n\n1. Update everything under `src/pricing/`.\n");
  expect(prose).toMatchObject({
    stdout: expect.stringMatching(/leave alone src\/pricing\/legacy/),
    stderr: expect.not.stringContaining("opens what"),
  });
  expect(p.agent.write("src/pricing/legacy/old.ts", "x\n").denied).toBeDefined();

  const { stdout, stderr } = amend(
    p,
    shortPlan({ change: ["src/pricing/**"], leaveAlone: ["src/cart.ts"] }, "# More\n"),
  );
  expect(stdout).not.toContain("leave alone");
  expect(stderr).toContain("This opens what was to be left alone: src/pricing/legacy/old.ts.");
  expect(stderr).toContain('"leaveAlone" does not close src/cart.ts.');
});

test("version 2 on a version 1 task says what it frees", () => {
  const p = project();
  p.approve(plan());
  expect(amend(p, shortPlan()).stderr).toContain("commands, tools and minor files need no listing");
});

test("a plan in the dialog that covers the open task's stray amends that task", () => {
  const p = project({ signers: true });
  p.approve(shortPlan());
  p.agent.write("src/cart.ts", "x\n");
  stray(p);
  const revised = shortPlan({ change: ["src/auth.ts"] }, "# Auth too\n");
  expect(offer(p, revised).reason).toContain("which has already changed some of these files");
  accept(p, revised);
  p.ship();
  expect(p.verify().problems).toEqual([]);
});

test("a new task over such a stray is warned of, and CI's remedy for it works", () => {
  const p = project({ signers: true });
  p.approve(shortPlan());
  p.agent.write("src/cart.ts", "x\n");
  stray(p);
  const wider = p.savePlan(shortPlan({ change: ["src/**"] }, "# More\n"));
  expect(p.taskfence("approve", wider, "--yes").stderr).toContain("has left src/auth.ts outside its plan");
  p.agent.write("src/old.ts", "x\n");
  p.ship();
  expect(p.verify().findings[0]).toMatchObject({
    path: "src/auth.ts",
    remedy: expect.stringContaining("approve --adopt"),
  });
  p.ok("approve", wider, "--adopt", "--yes");
  p.ship();
  expect(p.verify().exit).toBe(0);
});

test("small work is told what it leaves out, overrules or publishes", () => {
  const p = project({ files });
  const small = (...flags: string[]) => p.taskfence("approve", "-m", "Typo", "--yes", ...flags).stderr;
  p.write({ "src/auth.ts": "fixed\n" });
  p.commit();
  expect(small("--allow", "src/auth.ts")).toContain("unless you add --adopt: src/auth.ts");
  p.approve(GUARDED);
  p.write({ "src/pricing/legacy/old.ts": "x\n", "private.txt": "" });
  expect(small("--adopt")).toMatch(
    /not allowed to change: .*src\/pricing\/legacy\/old.ts[^]*does not track private.txt/,
  );
});
