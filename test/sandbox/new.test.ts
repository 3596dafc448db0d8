import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLI, plan, project } from "../support/project";
import { withOrigin } from "../workspace/kit";
import { inTerminal, start, taskfence } from "./support";

const leftIn = (home: string) =>
  ["clones", "tasks"].flatMap((each) => (existsSync(join(home, each)) ? readdirSync(join(home, each)) : []));

test("a failure at any step leaves nothing behind", async () => {
  const repo = withOrigin();
  const fails = (args: string[], env: object, message: string) => {
    const result = repo.run(process.execPath, [CLI, "new", ...args], { env });
    expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
    expect(leftIn(repo.taskHome)).toEqual([]);
  };
  fails(["one"], { SBX_FAILS: "create" }, "create is not possible");
  fails(["one"], { SBX_FAILS: "policy" }, "policy is not possible");
  fails(["one"], { SBX_FAILS: "exec" }, "The fence does not work in the sandbox");
  expect(repo.sandboxes()).toEqual({});
  fails(["one", "--base", "absent"], {}, 'no branch named "absent"');
  fails(["main"], {}, "cannot be main");
  fails(["one", "--no-start", "--", "--continue"], {}, "does not start with --no-start");
  for (const name of ["a..b", "-x", "@{-1}", "HEAD", ""]) fails(["one", `--branch=${name}`], {}, "a branch's name");
  fails(["one", "--branch", "main"], {}, "cannot be main");
  fails(["one", "--plan", "absent.md", "--yes"], {}, "absent.md does not exist");
  fails(["one", "--plan", repo.savePlan(plan())], {}, "no terminal to ask on");
  fails([" "], {}, "description is empty");
  fails(["one"], { TASKFENCE_HOME: join(repo.root, "tasks") }, "inside the repository");

  repo.program("sbx", `echo '{"permissionDecision":"deny"}'`);
  fails(["one"], {}, "The sandbox does not share");
  repo.program("sbx", '[ "$1" != create ] || kill -INT $PPID');
  expect(await start(repo, taskfence("new", "one", "--no-start")).closed).toBe(2);
  expect(leftIn(repo.taskHome)).toEqual([]);
  repo.git("remote", "remove", "origin");
  fails(["one"], {}, "no remote named origin");
});

test("the sandbox is the one asked for, else the config's, else one that is installed, and never none unasked", () => {
  const repo = withOrigin();
  const bare = join(repo.dir, "bare");
  mkdirSync(bare);
  symlinkSync(repo.must("sh", ["-c", "command -v git"]), join(bare, "git"));
  const withoutAny = (...args: string[]) =>
    repo.run(process.execPath, [CLI, "new", "--no-start", ...args], { env: { PATH: bare } });
  expect(withoutAny("one")).toMatchObject({ status: 2, stderr: expect.stringMatching(/No sandbox[^]*npm install/) });
  expect(withoutAny("one", "--sandbox", "sbx").stderr).toContain("Not on PATH: sbx");
  expect(withoutAny("one", "--sandbox", "none")).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("has no sandbox"),
  });

  const config = join(repo.taskHome, "config.json");
  repo.write({ [config]: '\ufeff{\r\n  // For now.\r\n  "sandbox": "none",\r\n}' });
  repo.newTask("three");
  repo.newTask("two", "--sandbox", "sbx");
  expect(repo.list().map(({ sandbox }) => sandbox)).toEqual(["none", "none", "sbx"]);
  repo.write({ [config]: '{\n"sandbox": "docker" }' });
  expect(repo.taskfence("new", "four").stderr).toContain("config.json:2: sandbox");
});

test("one slug in two repositories of one name gives two tasks, in the home that the variable names", () => {
  const [first, second] = [withOrigin(), withOrigin()];
  const home = join(first.dir, "tasks home");
  Object.assign(first.env, { TASKFENCE_HOME: home });
  Object.assign(second.env, { TASKFENCE_HOME: home, HOME: first.home });
  second.git("push", "-q", "origin", "main:release/2");
  second.git("remote", "set-url", "origin", "../shop.git");
  const clones = [first.newTask("Исправить вход"), second.newTask("Исправить", "вход", "--base", "origin/release/2")];
  expect(clones[0].root).toBe(join(home, "clones/shop/исправить-вход"));
  expect(clones[1].git("rev-parse", "--abbrev-ref", "origin/HEAD")).toBe("origin/release/2");
  expect(clones[1].git("branch", "--remotes")).not.toContain("main");
  expect(Object.keys(first.sandboxes())).toHaveLength(2);
  expect(first.taskfence("new", "исправить вход").stderr).toContain("already exists");

  const fromElsewhere = first.run(process.execPath, [CLI, "rm", "исправить-вход"], { cwd: first.home });
  expect(fromElsewhere.stderr).toMatch(/Several repositories[^]*shop\/исправить-вход, shop-\w{6}\/исправить-вход/);
  second.ok("rm", "исправить-вход");
  expect(first.list()).toMatchObject([{ path: clones[0].root }]);
  expect(clones[0].taskfence("new", "from a clone", "--no-start").status).toBe(0);
});

test("of two runs at once with one description, one makes the task and the other leaves it alone", async () => {
  const repo = withOrigin();
  const runs = [1, 2].map(() => start(repo, taskfence("new", "same", "--no-start")));
  expect((await Promise.all(runs.map(({ closed }) => closed))).sort()).toEqual([0, 2]);
  expect(runs.map(({ output }) => output()).join()).toContain("taskfence do shop/same");
  expect(repo.list()).toMatchObject([{ name: "same", status: "none" }]);
});

test("a base that is not set up is warned of, since its commits will carry no evidence", () => {
  const repo = withOrigin(project());
  repo.write({ ".taskfence/config.json": "{}" });
  repo.commit("Set up");
  repo.git("push", "-q", "origin", "work");
  expect(repo.taskfence("new", "one", "--no-start").stderr).toContain("warning: Origin's main has no .taskfence/");
  expect(repo.taskfence("new", "two", "--no-start", "--base", "work").stderr).not.toContain("warning");
});

test("the words that made a task name it to do and rm", () => {
  const repo = withOrigin();
  for (const description of ["Fix the login", "bump node.js", "tidy src/cart.ts up"]) {
    const words = description.split(" ");
    const { root } = repo.newTask(...words, "--sandbox", "none");
    expect(repo.run(process.execPath, [CLI, "do", ...words, "--shell"], { input: "pwd" }).stdout).toBe(`${root}\n`);
    repo.ok("rm", ...words);
  }
  expect(repo.list()).toEqual([]);
});

test("a link in the user's git template becomes a copy", () => {
  const repo = withOrigin();
  const [template, rules] = [join(repo.dir, "template"), join(repo.dir, "rules")];
  repo.write({ [rules]: "*.log\n" });
  mkdirSync(join(template, "info"), { recursive: true });
  symlinkSync(rules, join(template, "info/exclude"));
  repo.git("config", "--global", "init.templateDir", template);
  const clone = repo.newTask("one");
  expect(clone.read(".git/info/exclude")).toBe("*.log\n");
  clone.write({ ".git/info/exclude": "" });
  expect(readFileSync(rules, "utf8")).toBe("*.log\n");
});

test("a broken task is listed beside the others, and can be removed", () => {
  const repo = withOrigin();
  const [gone] = [repo.newTask("gone"), repo.newTask("unread"), repo.newTask("whole")];
  rmSync(gone.root, { recursive: true });
  repo.write({ [join(repo.taskHome, "tasks/shop/unread/task.json")]: "{" });
  expect(repo.list().map(({ problem }) => problem)).toEqual([
    expect.stringContaining("its clone is gone"),
    expect.stringContaining("cannot be read"),
    undefined,
  ]);
  repo.ok("rm", "gone");
  expect(repo.taskfence("rm", "unread").status).toBe(2);
  repo.ok("rm", "unread", "--force");
  expect(repo.list()).toMatchObject([{ name: "whole" }]);
});

test("a plan is approved in the clone and signed, and declining it leaves nothing behind", async () => {
  const repo = withOrigin();
  repo.write({ "docs/plan.md": plan() });
  const args = ["new", "one", "--no-start", "--plan", "plan.md"];
  const docs = { ...repo, root: join(repo.root, "docs") };
  const asked = start(docs, inTerminal(taskfence(...args)));
  await asked.sees("[y/N]");
  asked.child.stdin.write("n\n");
  expect(await asked.closed).toBe(3);
  expect([leftIn(repo.taskHome), repo.sandboxes()]).toEqual([[], {}]);

  repo.commit("Plan");
  repo.git("push", "-q", "origin", "HEAD:main");
  const made = JSON.parse(repo.run(process.execPath, [CLI, ...args, "--yes", "--json"], { cwd: docs.root }).stdout);
  expect(repo.list()).toMatchObject([{ status: "active", signed: true }]);
  expect(JSON.parse(repo.cloneAt(made.path).ok("status", "--json")).task.id).toBe(made.task);
});

test("--branch names the branch, and carries on origin's with the task in it", () => {
  const repo = withOrigin();
  const first = repo.newTask("one", "--branch", "fix/cart", "--plan", repo.savePlan(plan()), "--yes");
  expect(repo.taskfence("new", "two", "--branch", "fix/cart").stderr).toContain("one already has the branch");
  first.write({ "src/cart.ts": "export const cart = 1;\n" });
  const [fork, tip] = [first.git("rev-parse", "HEAD"), first.commit("Start")];
  first.git("push", "-q");
  repo.ok("rm", "one");
  repo.git("push", "-q", "origin", `${repo.commit("Move on", "--allow-empty")}:refs/heads/main`);

  const { stdout, stderr } = repo.taskfence("new", "two", "--branch", "fix/cart", "--no-start", "--json");
  expect(stderr).toContain("taskfence resume --root");
  const second = repo.cloneAt(JSON.parse(stdout).path);
  expect(second.git("rev-parse", "HEAD", "@{upstream}")).toBe(`${tip}\n${tip}`);
  const record = JSON.parse(readFileSync(join(repo.taskHome, "tasks/shop/two/task.json"), "utf8"));
  expect(record).toMatchObject({ branch: "fix/cart", base: "main", start: fork, source: repo.root });
  expect(repo.list()).toMatchObject([{ branch: "fix/cart", unpushed: { commits: 0 } }]);
  repo.ok("resume", "--root", second.root, "--yes");
  expect(repo.list()).toMatchObject([{ status: "active", signed: true }]);
});
