/** Work changes hands, state gets lost, and the person hears of a failure before CI says it. */
import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { BILLING, CART, edited, planFor, team, TRAILER } from "../support/team";

const SIGNERS = ".taskfence/allowed_signers";
const stateOf = (p) => join(p.home, ".local/state/taskfence");

/** One person has begun, amended and pushed. Another has a clone, and a key that `main` lists. */
function handedOver({ hasLeft = false } = {}) {
  const p = team();
  p.begin(planFor(CART, BILLING));
  p.ok("amend", "--allow", "src/auth.ts", "--yes");
  p.agentCommit();
  p.git("push", "-q", "origin", "work");
  const mate = p.teammate("work");
  p.elsewhere("main", (repo) => repo.write({ [SIGNERS]: `${hasLeft ? "" : repo.read(SIGNERS)}${mate.ok("key")}\n` }));
  mate.git("fetch", "-q");
  function hook(fixture: string, overrides: object = {}) {
    const input = p.payload(fixture, overrides).replaceAll(p.root, mate.root);
    return mate.rawHook(["claude"], { input, env: { CLAUDE_PROJECT_DIR: mate.root } }).stdout;
  }
  const writes = (path: string, session_id = "one") =>
    hook("write-create.pre", { session_id, tool_input: { file_path: join(p.root, path), content: "x" } });
  return { p, mate, hook, writes };
}

describe("resume", () => {
  test.each([false, true])("carries a teammate's task on (the teammate has left: %s)", (hasLeft) => {
    const { p, mate, writes } = handedOver({ hasLeft });
    expect(p.ci().includes("error signer-untrusted")).toBe(hasLeft);
    const asked = mate.taskfence("resume");
    expect(asked).toMatchObject({
      status: 2,
      stdout: expect.stringMatching(/Apply the discount[^]*Amendment[^]*src\/auth.ts/),
    });
    expect(JSON.parse(mate.ok("status", "--json")).status).toBe("none");

    const { task } = JSON.parse(mate.ok("resume", "--yes", "--json"));
    expect(task).toMatchObject({
      id: p.status().task.id,
      signed: true,
      steps: [{ status: "done" }],
      files: [{ path: CART, origin: "agent" }],
    });
    expect(writes("README.md")).toContain('"deny"');
    expect(
      mate.rawHook(["claude"], {
        input: p.payload("bash-success.pre", { cwd: mate.root, tool_input: { command: "npm test" } }),
      }).stdout,
    ).toBe("");
    mate.write({ [BILLING]: "theirs\n", "src/auth.ts": "theirs\n", [CART]: edited(mate.read(CART), 12) });
    mate.commit();
    expect(p.ci({ repo: mate })).toEqual([]);
    const [audited] = p.report({ repo: mate }).tasks;
    expect(audited.revisions.map(({ firstSignedBy }) => firstSignedBy !== undefined)).toEqual([
      hasLeft,
      hasLeft,
      false,
    ]);
    expect(mate.ok("resume")).toContain("already running");
  });

  test("brings a teammate's amendment back to the first person", () => {
    const { p, mate } = handedOver();
    mate.ok("resume", "--yes");
    mate.ok("amend", "--allow", "README.md", "--yes");
    mate.write({ "README.md": "theirs\n" });
    mate.commit();
    mate.git("push", "-q");
    p.git("pull", "-q", "origin", "work");
    p.ok("resume", "--yes");
    expect(p.agent.write("README.md", "ours\n").denied).toBeUndefined();
    p.agentCommit();
    expect(p.ci()).toEqual([]);
  });

  test("takes over each of the branch's tasks from someone who has left", () => {
    const { p, mate } = handedOver({ hasLeft: true });
    p.approve(planFor("README.md", CART).replace("Add discounts", "Document them"));
    p.agent.write("README.md", "documented\n");
    p.edit(12);
    p.agentCommit();
    p.git("push", "-q", "origin", "work");
    mate.git("pull", "-q");
    expect(JSON.parse(mate.ok("resume", "--yes", "--json")).task.title).toBe("Document them");
    mate.commit();
    expect(p.ci({ repo: mate })).toEqual([]);
  });

  test("warns a teammate whose key is not listed, and lets the author mend what they then push", () => {
    const { p } = handedOver();
    const newcomer = p.teammate("work");
    expect(newcomer.taskfence("resume").stderr).toContain("CI will not trust");
    newcomer.ok("resume", "--yes");
    newcomer.commit();
    newcomer.git("push", "-q");
    p.git("pull", "-q", "origin", "work");
    expect(p.ci()).toEqual(["error signer-untrusted"]);
    p.ok("resume", "--yes");
    p.commit();
    expect(p.ci()).toEqual([]);
  });

  test("names the fetch that a shallow clone needs", () => {
    const { p, mate } = handedOver();
    mate.git("clone", "-q", "--depth=1", "-b", "work", `file://${p.origin}`, "../shallow");
    const resume = () => mate.taskfence("resume", "--yes", "--root", "../shallow");
    mate.must("bash", ["-c", `cd ../shallow && ${/`(.*)`/.exec(resume().stderr)[1]}`]);
    expect(resume().status).toBe(0);
  });

  test("does not sign an amendment that a stranger slipped in", () => {
    const { p, mate, writes } = handedOver({ hasLeft: true });
    const stranger = p.teammate("work");
    stranger.ok("resume", "--yes");
    stranger.ok("amend", "--allow", "README.md", "--yes");
    stranger.write({ "README.md": "stray\n" });
    stranger.commit();
    stranger.git("push", "-q");
    mate.git("pull", "-q");
    expect(mate.taskfence("resume", "--yes").stderr).toContain("left out");
    mate.commit();
    expect(writes("README.md")).toContain('"deny"');
    expect(p.ci({ repo: mate })).toContain("error out-of-scope README.md");
  });

  test("refuses altered evidence, a revoked task, a branch with none, and the agent", () => {
    const { p, mate } = handedOver();
    const code = () => JSON.parse(mate.taskfence("resume", "--yes", "--json").stdout).error.code;
    mate.write({ [p.segments()[0]]: p.read(p.segments()[0]).replace(CART, BILLING) });
    mate.commit();
    expect(code()).toBe("evidence-tampered");

    p.ok("revoke", "--reason", "No", "--yes");
    p.commit();
    p.git("push", "-q", "origin", "work");
    mate.git("fetch", "-q");
    mate.git("reset", "-q", "--hard", "origin/work");
    expect(code()).toBe("task-closed");
    mate.git("switch", "-q", "main");
    expect(code()).toBe("no-task");
    expect(p.agent.run("taskfence resume --yes").denied).toContain("only a person");
  });

  test("the slash command shows the task, and signs it only with --yes", () => {
    const { mate, hook } = handedOver();
    const typed = (command_args: string) =>
      hook("stop", {
        hook_event_name: "UserPromptExpansion",
        command_name: "taskfence:resume",
        command_args,
        prompt_id: command_args,
      });
    expect(typed("")).toMatch(/Apply the discount.*\/taskfence:resume --yes/);
    expect(mate.ok("status")).toContain("taskfence resume");
    expect(typed("--yes")).toContain("Resumed");
  });

  test("is named once a session, and not on a branch with no open task", () => {
    const { mate, writes } = handedOver();
    expect([writes(CART), writes(CART), writes(CART, "two")].map((said) => said.includes("taskfence resume"))).toEqual([
      true,
      false,
      true,
    ]);
    mate.git("push", "-q", "-f", "origin", "HEAD:main");
    mate.git("switch", "-q", "-C", "main", "origin/main");
    expect(writes(CART, "three")).toBe("");
  });
});

describe("G30: the state folder is deleted", () => {
  const lose = (p) =>
    readdirSync(stateOf(p))
      .filter((name) => name !== "user-key")
      .forEach((name) => rmSync(join(stateOf(p), name), { recursive: true }));

  test("the next hook names resume, which picks the uncommitted work up", () => {
    const p = team();
    p.begin(planFor(CART, BILLING));
    p.edit(2, "uncommitted", BILLING);
    lose(p);
    expect(p.hook("read.pre").output.systemMessage).toContain("taskfence resume");
    expect(p.hook("read.pre").output).toEqual({});
    p.ok("resume", "--yes");
    p.agentCommit();
    expect(p.ci()).toEqual([]);
  });

  test("before the first commit, the next hook and the next commit name approve", () => {
    const p = team();
    p.approve(planFor(CART));
    rmSync(stateOf(p), { recursive: true });
    expect(p.agent.write(CART, "x\n").told).toContain("taskfence approve --adopt");
    expect(p.run("git", ["commit", "-qam", "Work"]).stderr).toContain("taskfence approve --adopt");
  });

  test("after the task was completed, nothing is said", () => {
    const p = team();
    p.approve(planFor(CART));
    p.ok("complete", "--yes");
    lose(p);
    expect(p.agent.write(CART, "x\n").output).toEqual({});
  });
});

test("G31: an approval that was interrupted is in nobody's way", () => {
  const p = team();
  p.begin();
  const [store] = readdirSync(join(stateOf(p), "projects"));
  mkdirSync(join(stateOf(p), "projects", store, "tasks/2026-01-01-cut-short-abcdef/keys"), { recursive: true });
  p.approve(planFor(BILLING));
  expect([p.taskfence("sign", "--yes"), p.taskfence("prune", "--yes")]).toMatchObject([{ status: 0 }, { status: 0 }]);
});

test("approve - reads the plan from standard input", () => {
  const p = team();
  const approve = (input: string, ...flags: string[]) =>
    p.cli(["approve", "-", "--json", ...flags], { input, built: true });
  expect(JSON.parse(approve(planFor(CART)).stdout).error.code).toBe("no-terminal");
  expect(JSON.parse(approve("", "--yes").stdout).error.message).toContain("standard input");
  expect(JSON.parse(approve("x".repeat(9 * 1024 ** 2), "--yes").stdout).error.code).toBe("too-large");
  expect(JSON.parse(approve(`\ufeff${planFor(CART).replaceAll("\n", "\r\n")}`, "--yes").stdout).task.title).toBe(
    "Add discounts",
  );
  expect(p.isFenced()).toBe(true);
});

test("requirePlan stops changes, and not moving about or reading", () => {
  const p = team({ config: { requirePlan: true } });
  const isRefused = (line: string) => p.agent.run(line, () => {}).denied !== undefined;
  const moves = [
    "git pull",
    "git pull --rebase origin main",
    "git fetch && git switch main",
    "git checkout main",
    "git switch -",
    "git checkout -t origin/feat",
    "git merge --ff-only origin/main",
    "git rebase --abort",
  ];
  const reads = [
    "gh pr view 12 --comments | head",
    "gh -R a/b pr diff 12",
    "gh api repos/a/b/pulls/12/comments",
    "glab mr view 12",
    "gh pr checkout 12",
    "git status && git add -A",
  ];
  expect([...moves, ...reads].filter(isRefused)).toEqual([]);
  const changes = [
    `git checkout ${CART}`,
    "git checkout -- .",
    "git checkout main src",
    "git switch -f main",
    "gh pr diff 12 > a.diff",
    "gh pr merge 12",
    "gh api -X DELETE repos/a/b",
    "git pull --squash origin feat",
    "git pull && make",
  ];
  expect(changes.filter((line) => !isRefused(line))).toEqual([]);
});

describe("when CI would fail", () => {
  test("the person and the agent hear at the end of the turn, once, and at each push", () => {
    const p = team();
    p.begin();
    expect(p.hook("stop").output).toEqual({});
    p.write({ [BILLING]: "stray\n" });
    p.commit();
    const said = expect.stringContaining(`taskfence amend --allow ${BILLING}`);
    expect(p.hook("stop").output).toEqual({ decision: "block", reason: said, systemMessage: said });
    p.edit(12);
    p.git("commit", "-qam", "More");
    expect(p.hook("stop").output).toEqual({});
    const before = p.hook("bash-success.pre", { tool_input: { command: "git push origin work" } });
    expect(before).toMatchObject({ denied: undefined, told: said, output: { systemMessage: said } });
    expect(p.hook("bash-success.pre", { tool_input: { command: "git push origin another" } }).output).toEqual({});
  });

  test("an agent that commits and pushes with no task hears so after that line", () => {
    const p = team();
    p.agent.write(CART, "x\n");
    expect(p.agent.run(`git commit -qam Work -m '${TRAILER}' && git push -q origin work`).told).toContain(
      "approve --adopt",
    );
  });
});
