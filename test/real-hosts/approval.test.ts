import { expect, test } from "vitest";
import { claude } from "./support/claude";
import { bash, DECLINE, drafts, entersPlanMode, FIXED, fixPlan, offers, plans, shop } from "./support/shop";

test("an invalid contract goes back to the agent, and a rejected plan starts nothing", async () => {
  const repo = shop();
  const host = await claude(repo);
  const [invalid, rejected] = [offers(), offers(DECLINE)];
  await host.say("Fix add.", [...plans(fixPlan({ write: ["../add.js"] }), invalid), drafts(fixPlan()), rejected]);

  expect(host.dialogOf(invalid)).toBeUndefined();
  expect(host.resultOf(invalid).text).toMatch(/cannot accept this plan[^]*\.\.\/add\.js/);
  expect(host.dialogOf(rejected)).toContain("src/add.js");
  expect(repo.status().status).toBe("none");
});

test("the plan as the person edited it is the one in force", async () => {
  const repo = shop();
  const host = await claude(repo);
  const edited = offers({ behavior: "allow", updatedInput: { plan: fixPlan({ create: ["notes/**"] }) } });
  const struckOut = repo.writes("docs/add.md", "# add\n");
  await host.say("Fix add.", [...plans(fixPlan(), edited), struckOut, repo.writes("notes/add.md", "# add\n")]);

  expect(host.failures()).toEqual([struckOut]);
  expect(repo.read("notes/add.md")).toBe("# add\n");
});

test.for([
  { plansDirectory: ".claude/plans", from: "the project's settings" },
  { plansDirectory: "plans", from: "a flag" },
])("plans in $plansDirectory, set by $from, can be written during a task", async ({ plansDirectory, from }) => {
  const settings = JSON.stringify({ plansDirectory });
  const repo = shop(from === "a flag" ? {} : { files: { ".claude/settings.json": settings } });
  repo.approve(fixPlan());
  const host = await claude(repo, { flags: from === "a flag" ? ["--settings", settings] : [] });
  const [amendment, successor] = [offers(), offers()];
  await host.say("Plan it again.", [
    repo.reads("src/add.js"),
    ...plans(fixPlan({ create: [] }), amendment),
    repo.writes("src/add.js", FIXED),
    ...entersPlanMode(),
    ...plans(
      fixPlan({ write: [] }).replace(/^[^]*?\n```/, "# Document add\n\n1. Create `docs/add.md`.\n\n```"),
      successor,
    ),
    repo.writes("docs/add.md", "# add\n"),
  ]);
  await host.say("Commit.", [bash("git add -A && git commit -m 'Fix add'")]);

  expect(host.failures().map(host.resultOf)).toEqual([]);
  expect(host.dialogOf(amendment)).toContain('amends the task "Fix add"');
  expect(host.dialogOf(successor)).toContain('completes the task "Fix add"');
  expect(repo.status()).toMatchObject({ status: "active", task: { title: "Document add" } });
  expect(repo.git("ls-files", plansDirectory)).toMatch(/\.md$/);
  expect(repo.verify()).toMatchObject({ verdict: "pass", problems: [] });
});

test("in warn mode a stray edit goes through, and the model hears of it", async () => {
  const repo = shop({ config: { mode: "warn" } });
  const host = await claude(repo);
  await host.say("Fix add.", [...plans(fixPlan()), repo.writes("src/stray.js", "stray\n")]);

  expect(repo.read("src/stray.js")).toBe("stray\n");
  expect(host.heard()).toMatch(/departs from the approved plan.{0,80}src\/stray\.js/);
});
