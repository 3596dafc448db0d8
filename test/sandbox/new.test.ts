import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLI, project } from "../support/project";
import { withOrigin } from "../workspace/kit";
import { start, taskfence } from "./support";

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

test("one slug in two repositories of one name gives two tasks, in the home that the variables name", () => {
  const [first, second] = [withOrigin(), withOrigin()];
  const home = join(first.dir, "tasks home");
  Object.assign(first.env, { TASKFENCE_HOME: home, TASK_HOME: join(first.dir, "unused") });
  Object.assign(second.env, { TASK_HOME: home, HOME: first.home });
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
