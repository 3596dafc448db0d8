/** What came from the base, or from the branch below in a stack, is not the task's. */
import { describe, expect, test } from "vitest";
import { BILLING, CART, edited, planFor, team } from "../support/team";

const allow = ["git cherry-pick", "git rebase", "git merge"];
const OUTSIDE = `error out-of-scope ${BILLING}`;

test.each(["git cherry-pick main", "git cherry-pick -n main"])("G14: the agent runs %s", (line) => {
  const p = team({ allow });
  p.begin();
  p.onMain(20, BILLING);
  p.onMain(2, BILLING);
  expect(p.sh(line)).toBe(0);
  p.edit(12);
  p.agentCommit();
  expect(p.status()).toMatchObject({ status: "active", task: { files: [{ path: CART }] } });
  expect(p.ci()).toEqual([]);
  expect(p.sh("git rebase main")).toBe(0);
  expect(p.ci()).toEqual([]);
});

describe("G15: a person picks a commit of main, which then", () => {
  function picked() {
    const p = team();
    p.begin();
    p.git("cherry-pick", p.onMain(2, BILLING));
    p.hook("stop");
    return p;
  }

  test.each([
    ["changes another part", (p) => p.onMain(20, BILLING)],
    ["changes the same line", (p) => p.onMain(2, BILLING, "again")],
    ["renames the file", (p) => p.elsewhere("main", (repo) => repo.git("mv", BILLING, "src/bills.ts"))],
  ])("%s: quiet", (_, moveOn) => {
    const p = picked();
    moveOn(p);
    expect(p.ci()).toEqual([]);
  });

  test.each([
    ["undoes it", () => {}],
    ["undoes it, and changes another part", (p) => p.onMain(20, BILLING)],
    ["undoes it, and renames the file", (p) => p.elsewhere("main", (repo) => repo.git("mv", BILLING, "src/bills.ts"))],
  ])("%s: outside", (_, moveOn) => {
    const p = picked();
    p.onMain(2, BILLING, "2");
    moveOn(p);
    expect(p.ci()).toContain(OUTSIDE);
  });
});

test.each(["git cherry-pick origin/other", "git merge --no-edit origin/other"])("%s is outside", (line) => {
  const p = team({ allow });
  p.begin();
  p.elsewhere("other", (repo) => repo.write({ [BILLING]: "other\n" }));
  expect(p.agent.run(line).told).toContain("stopped this task");
  expect(p.ci()).toContain(OUTSIDE);
});

test("a branch that so far holds only a pick needs no evidence", () => {
  const p = team({ config: { requireEvidence: "always" } });
  p.approve(planFor(CART));
  p.onMain(20, BILLING);
  p.git("cherry-pick", p.onMain(2, BILLING));
  expect(p.hook("stop").output.systemMessage).toBeUndefined();
  expect(p.ci()).toEqual([]);
});

test.each([
  ["another file, after", BILLING, "HEAD"],
  ["the same file, after", CART, "HEAD"],
  ["the same file, before", CART, "HEAD~1"],
])("so does one whose own work is reverted, with a pick to %s", (_, path, own) => {
  const p = team({ config: { requireEvidence: "always" } });
  p.begin();
  const pick = () => p.git("cherry-pick", p.onMain(20, path));
  if (own !== "HEAD") pick();
  p.git("revert", "--no-edit", own);
  if (own === "HEAD") pick();
  expect(p.hook("stop").output.systemMessage).toBeUndefined();
  expect(p.ci()).toEqual([]);
});

test("a stray beside a pick to the same file still fails on a re-run, once it is squashed into main", () => {
  const p = team({ config: { requireEvidence: "always" } });
  p.git("cherry-pick", p.onMain(20, BILLING));
  p.write({ [BILLING]: edited(p.read(BILLING), 2, "stray") });
  p.commit();
  p.git("push", "-q", "origin", "work");
  p.elsewhere("main", (repo) => repo.git("merge", "--squash", "origin/work"));
  expect(p.ci()).toEqual(["error evidence-missing"]);
});

test("a picked commit's own task does not come along", () => {
  const p = team();
  p.approve(planFor(BILLING, "src/auth.ts"));
  p.edit(2, "fix", BILLING);
  p.agentCommit("A fix");
  p.git("push", "-q", "origin", "HEAD:main");
  p.git("switch", "-q", "-c", "next", "main");
  p.begin();
  p.git("cherry-pick", "origin/main");
  p.onMain(20, BILLING);
  expect(p.report().tasks).toHaveLength(1);
  expect(p.ci()).toEqual([]);
  p.write({ "src/auth.ts": "stray\n" });
  p.commit();
  expect(p.ci()).toContain("error out-of-scope src/auth.ts");
});

test.each(["picked", "squashed"])(
  "an agent's commit that is %s on main does not make a person's pull request an agent's",
  (how) => {
    const p = team();
    p.begin();
    p.edit(2, "again");
    p.agentCommit();
    p.ok("complete", "--yes");
    p.git("push", "-q", "origin", how === "picked" ? "work:main" : "work");
    if (how === "squashed") p.elsewhere("main", (repo) => repo.git("merge", "--squash", "origin/work"));
    p.git("switch", "-q", "-c", "mine", how === "picked" ? "main" : "work");
    p.write({ [BILLING]: "mine\n" });
    p.commit();
    if (how === "picked") p.git("cherry-pick", "main..work");
    expect(p.ci()).toEqual([]);
  },
);

describe("G16: a stacked branch", () => {
  const inParent = (p, line: number) =>
    p.elsewhere("parent", (repo) => repo.write({ [BILLING]: edited(repo.read(BILLING), line) }));
  function stacked() {
    const p = team({ allow });
    inParent(p, 2);
    p.git("reset", "-q", "--hard", "origin/parent");
    p.begin();
    return p;
  }
  const expectQuiet = (p, base = "parent") => {
    p.edit(12);
    p.agentCommit();
    expect(p.sh("git push -q origin work")).toBe(0);
    expect(p.status()).toMatchObject({ status: "active", task: { files: [{ path: CART }] } });
    expect(p.ci({ base })).toEqual([]);
  };

  test.each(["git rebase origin/parent", "git merge --no-edit origin/parent", "git cherry-pick origin/parent"])(
    "%s",
    (line) => {
      const p = stacked();
      inParent(p, 3);
      expect(p.sh(line)).toBe(0);
      expectQuiet(p);
    },
  );

  test("follows a parent that is rewritten, and then squashed into main", () => {
    const p = stacked();
    p.elsewhere("parent", (repo) => {
      repo.write({ [BILLING]: edited(repo.read(BILLING), 2, "rewritten") });
      repo.git("commit", "-qa", "--amend", "--no-edit");
    });
    expect(p.sh("git rebase --onto origin/parent HEAD^")).toBe(0);
    expectQuiet(p);

    p.elsewhere("main", (repo) => repo.git("merge", "--squash", "origin/parent"));
    p.onMain(20, BILLING);
    expect(p.sh("git rebase --onto main origin/parent")).toBe(0);
    expect(p.status().task.files).toMatchObject([{ path: CART }]);
    expect(p.ci()).toEqual([]);
  });

  test.each(["git merge origin/parent", "git rebase origin/parent"])(
    "takes its parent in before its first commit: %s",
    (line) => {
      const p = team({ allow });
      inParent(p, 2);
      p.git("reset", "-q", "--hard", "origin/parent");
      p.approve(planFor(CART));
      inParent(p, 3);
      expect(p.sh(line)).toBe(0);
      expectQuiet(p);
    },
  );

  test("begins after an approval on main", () => {
    const p = team({ allow });
    inParent(p, 2);
    p.git("switch", "-q", "main");
    p.git("branch", "-D", "work");
    p.approve(planFor(CART));
    p.git("checkout", "-q", "-b", "work", "origin/parent");
    expectQuiet(p);
  });

  test("merges a parent that was rebased", () => {
    const p = stacked();
    p.onMain(20);
    p.elsewhere("parent", (repo) => (repo.git("rebase", "origin/main"), repo.write({ "src/more.ts": "more\n" })));
    expect(p.sh("git merge --no-edit origin/parent")).toBe(0);
    expectQuiet(p);
  });

  test("passes after a conflict with its parent", () => {
    const p = stacked();
    p.elsewhere("parent", (repo) => repo.write({ [CART]: edited(repo.read(CART), 2, "theirs") }));
    expect(p.sh("git rebase origin/parent")).toBe(1);
    p.agent.write(CART, p.resolved());
    expect(p.sh("git add -A && git rebase --continue")).toBe(0);
    expect(p.ci({ base: "parent" })).toEqual([]);
  });

  test("a backup of the work is no parent", () => {
    const p = team({ allow });
    p.begin();
    p.git("branch", "backup");
    p.write({ [BILLING]: "stray\n" });
    p.commit("Stray");
    p.git("branch", "-f", "backup");
    p.edit(12);
    p.agentCommit();
    p.git("rebase", "--force-rebase", "HEAD^");
    expect(p.agent.run("git push origin work").told).toContain(`out-of-scope: ${BILLING}`);
  });
});
