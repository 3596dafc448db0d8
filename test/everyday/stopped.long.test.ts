/** The fence stays up while git is stopped, and whoever resolves the conflict, the branch passes as pushed. */
import { describe, expect, test } from "vitest";
import { BILLING, CART, edited, planFor, team } from "../support/team";

const allow = ["git rebase main", "git merge main", "git stash", "git pull"];

/** `main` has changed the task's line. */
function conflicted(options = {}, plan = planFor(CART)) {
  const p = team({ allow, ...options });
  p.begin(plan);
  p.onMain(2);
  return p;
}

const STOPS = {
  rebase: ["git rebase main", "git rebase --abort", "git rebase --continue"],
  "rebase --apply": ["git rebase --apply main", "git rebase --abort", "GIT_EDITOR=true git rebase --continue"],
  merge: ["git merge main", "git merge --abort", "git -c core.editor=true merge --continue"],
  "cherry-pick": ["git cherry-pick main", "git cherry-pick --abort", "git cherry-pick --continue --no-edit"],
};

describe.each(Object.entries(STOPS))("in a stopped %s", (name, [start, abort, goOn]) => {
  const stopped = () => {
    const p = conflicted({ allow: [], config: { requirePlan: true } });
    expect(p.run("bash", ["-c", start]).status).toBe(1);
    return p;
  };

  test("G1, G2, G3: the task is active, a stray is refused, and the agent may abort", () => {
    const p = stopped();
    expect(p.status()).toMatchObject({ status: "active", task: { branch: "work" } });
    expect(p.isFenced()).toBe(true);
    expect(p.hook("stop").output).toEqual({});
    expect(p.sh(abort)).toBe(0);
    expect(p.status().task.files).toMatchObject([{ path: CART, origin: "agent" }]);
    expect(p.ci()).toEqual([]);
  });

  test("G2, G5: the agent resolves it, goes on and pushes", () => {
    const p = stopped();
    expect(p.agent.write(CART, p.resolved()).denied).toBeUndefined();
    expect(p.sh(`git add ${CART} && ${goOn} && git push -q origin work`)).toBe(0);
    expect(p.ci()).toEqual([]);
    expect(p.status().status).toBe("active");
  });

  test("G4: a person resolves it", () => {
    const p = stopped();
    p.write({ [CART]: p.resolved() });
    p.must("bash", ["-c", `git add -A && ${goOn}`]);
    expect(p.ci()).toEqual([]);
    expect(p.git("status", "--porcelain"), name).toBe("");
  });
});

test("G2: the agent may skip a commit, or take one side", () => {
  const p = conflicted();
  expect(p.sh("git rebase main")).toBe(1);
  p.write({ [BILLING]: "a person's\n" });
  expect(p.agent.run("git checkout --theirs .").denied).toContain(BILLING);
  p.git("restore", BILLING);
  expect(p.sh("git checkout --theirs .")).toBe(0);
  expect(p.sh("git rebase --skip")).toBe(0);
  expect(p.status().status).toBe("active");
});

test("G6: with a second file, the turn ends and the branch can be switched", () => {
  const p = conflicted({}, planFor(CART, BILLING));
  p.edit(5, "ours", BILLING);
  p.agentCommit();
  p.sh("git rebase main");
  p.agent.write(CART, p.resolved());
  expect(p.sh("git add -A && git rebase --continue && git push -q origin work")).toBe(0);
  expect(p.hook("stop").output).toEqual({});
  expect(p.ci()).toEqual([]);
  p.git("switch", "-q", "main");
});

test("a stopped revert is the task's to resolve", () => {
  const p = team();
  p.begin();
  p.edit(2, "again");
  p.agentCommit();
  expect(p.run("git", ["revert", "HEAD^"]).status).toBe(1);
  expect(p.isFenced()).toBe(true);
  p.agent.write(CART, p.resolved());
  expect(p.sh("git add -A && git revert --continue")).toBe(0);
  expect(p.ci()).toEqual([]);
});

test("commits from before the approval are not the agent's when it replays them, or bisects them", () => {
  const p = team({ allow });
  p.approve(planFor(BILLING, "src/auth.ts"));
  p.agent.write("src/auth.ts", "first\n");
  p.edit(2, "first", BILLING);
  p.agentCommit("The first task");
  p.begin();
  p.onMain(2, BILLING);

  p.git("bisect", "start", "HEAD", "main^");
  expect(p.isFenced()).toBe(true);
  expect(p.sh("git bisect good")).toBe(0);
  expect(p.sh("git bisect reset")).toBe(0);

  expect(p.sh("git rebase main")).toBe(1);
  expect(p.status()).toMatchObject({ status: "active", task: { steps: [{ status: "done" }] } });
  p.write({ [BILLING]: p.resolved(BILLING) });
  expect(p.sh("git add -A && git rebase --continue")).toBe(0);
  expect(p.status()).toMatchObject({ status: "active", task: { files: [{ path: CART }] } });
  expect(p.ci()).toEqual([]);
});

test("a script's stray in a stopped rebase stops the task, and rolls back by name", () => {
  const p = conflicted();
  p.sh("git rebase main");
  expect(p.agent.run("npm test", () => p.write({ [BILLING]: "stray\n" })).told).toContain(`rollback ${BILLING}`);
  expect(p.taskfence("rollback", "--yes").stderr).toContain("git rebase --abort");
  p.ok("rollback", BILLING, "--yes");
  expect(p.status().status).toBe("active");
  expect(p.read(CART)).toContain("<<<<<<<");
});

test("a conflict in a file that the base renamed is the task's to resolve", () => {
  const p = team({ allow });
  p.begin();
  p.elsewhere("main", (repo) => repo.write({ [CART]: null, "src/basket.ts": edited(repo.read(CART), 2, "theirs") }));
  expect(p.sh("git rebase main")).toBe(1);
  expect(p.agent.write("src/basket.ts", p.resolved("src/basket.ts")).denied).toBeUndefined();
  expect(p.sh("git add -A && git rebase --continue")).toBe(0);
  expect(p.ci()).toEqual([]);
});

test("a file that is added, or allowed, while a rebase is stopped is sealed at its end", () => {
  const p = conflicted({}, planFor(CART, "src/auth.ts"));
  p.sh("git rebase main");
  p.ok("amend", "--allow", BILLING, "--yes");
  p.agent.write(CART, p.resolved());
  p.agent.write("src/auth.ts", "too\n");
  p.edit(7, "too", BILLING);
  expect(p.taskfence("export").stderr).toContain("A rebase is under way");
  expect(p.sh("git add -A && git rebase --continue")).toBe(0);
  expect(p.ci()).toEqual([]);
});

test("a plan can be approved in a stopped rebase", () => {
  const p = team({ config: { requirePlan: true } });
  p.write({ [CART]: edited(p.read(CART), 2) });
  p.commit();
  p.write({ [BILLING]: "a person's\n" });
  p.commit();
  p.onMain(2);
  p.run("git", ["rebase", "main"]);
  p.approve(planFor(CART));
  expect(p.agent.write(CART, p.resolved()).denied).toBeUndefined();
  expect(p.sh("git add -A && git rebase --continue")).toBe(0);
  expect(p.status()).toMatchObject({ status: "active", task: { files: [{ path: CART }] } });
});

test.each([
  ["in two calls", ["git stash -u", "git merge main", "git stash pop"]],
  ["in a rebase", ["git rebase main --autostash"]],
])("a person's uncommitted work stays theirs when the agent stashes it %s", (_, lines) => {
  const p = team({ allow });
  p.begin();
  p.write({ [BILLING]: edited(p.read(BILLING), 20, "mine"), "notes.txt": "mine\n" });
  p.onMain(2, BILLING);
  for (const line of lines) expect(p.sh(line)).toBe(0);
  expect(p.status().status).toBe("active");
  expect(p.read(BILLING)).toContain("mine");
  expect(p.ci()).toEqual([]);
});
