import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { FILES, plan, project } from "../support/project";
import { folder } from "../support/sandbox";

test("ignored output is not drift, but a protected ignored file is watched and can be rolled back", () => {
  const p = project({ files: { ".env": "KEY=1\n", "build/keys/a.pem": "a\n" } });
  p.approve(plan({ protected: [".env", "build/keys/**"] }));
  p.write({ ".env": "KEY=1\n" });
  expect(p.agent.run("npm test", () => p.write({ "build/out.js": "x" })).told).toBeUndefined();
  const { told } = p.agent.run("npm test", () => p.write({ ".env": "KEY=stolen\n", "build/keys/new.pem": "b\n" }));
  expect(told).toContain("`taskfence rollback .env build/keys/new.pem --yes`");
  expect(p.status()).toMatchObject({
    status: "violated",
    task: { files: [], breaches: [".env", "build/keys/new.pem"] },
  });

  p.ok("rollback", ".env", "build/keys/new.pem", "--yes");
  expect([p.read(".env"), existsSync(join(p.root, "build/keys/new.pem"))]).toEqual(["KEY=1\n", false]);
  p.write({ ".env": "KEY=mine\n" });
  expect(p.agent.write("src/cart.ts", "x\n").denied).toBeUndefined();
});

test("an agent's worktree is fenced by the same contract, follows amendments, and carries its own evidence", () => {
  const p = project({ signers: true });
  p.approve();
  const path = ".claude/worktrees/helper";
  p.git("worktree", "add", "-q", "-b", "helper", path);
  const tree = folder(join(p.root, path), p.env);
  expect(p.agent.write(`${path}/src/cart.ts`, "x\n").denied).toBeUndefined();
  expect(p.agent.write(`${path}/src/auth.ts`, "x\n").denied).toContain("--allow src/auth.ts");

  const call = { cwd: tree.root, tool_input: { command: "npm test" } };
  expect(p.hook("subagent-bash.pre", call).denied).toBeUndefined();
  tree.write({ "README.md": "stray\n" });
  expect(p.hook("subagent-bash.post", call).told).toContain(`rollback --root ${tree.root} README.md`);
  expect(p.git("status", "--short")).toBe("");
  const typed = { cwd: tree.root, command_name: "taskfence:status", command_args: "" };
  expect(p.hook("user-prompt-expansion", typed).told).toContain("violated");
  expect(p.status()).toMatchObject({ status: "active", task: { files: [] } });
  expect(p.ok("rollback", "--root", path, "README.md", "--dry-run")).toContain("README.md");

  p.ok("amend", "--allow", "README.md", "--yes");
  expect(p.agent.write(`${path}/src/pricing/a.ts`, "x\n").denied).toBeUndefined();
  tree.commit();
  const audit = p.verify("--head", "helper");
  expect(audit.problems).toEqual([]);
  expect(audit.origins).toEqual({ "README.md": "agent", "src/cart.ts": "agent", "src/pricing/a.ts": "agent" });

  p.ok("complete", "--yes");
  expect(p.agent.write(`${path}/src/auth.ts`, "x\n").denied).toBeUndefined();
});

test("fence and rollback work in a folder that is not a repository, with no git identity", () => {
  const p = project();
  p.write({ ".git": null, "node_modules/a/index.js": "", "../home/.gitconfig": null });
  p.approve();
  expect(p.agent.write("src/auth.ts", "x\n").denied).toContain("src/auth.ts");
  p.agent.write("src/cart.ts", "x\n");
  p.agent.run("npm test", () => p.write({ "stray.txt": "x", "node_modules/a/index.js": "x" }));
  const status = JSON.parse(p.cli(["status", "--json"], { cwd: join(p.root, "src") }).stdout);
  expect(status).toMatchObject({ status: "violated", task: { breaches: ["stray.txt"] } });
  expect(p.taskfence("export")).toMatchObject({ status: 2, stderr: expect.stringContaining("git init") });
  p.ok("rollback", "--yes");
  expect([p.read("src/cart.ts"), ...["stray.txt", ".git"].map((name) => existsSync(join(p.root, name)))]).toEqual([
    FILES["src/cart.ts"],
    false,
    false,
  ]);
  expect(p.taskfence("approve", p.savePlan(plan()), "--root", p.home, "--yes").status).toBe(2);
});

test("what a merge brings from the base is not the agent's, before it is committed or after it is aborted", () => {
  const p = project({ config: { allowCommands: ["git merge"] } });
  p.approve();
  p.agent.write("src/cart.ts", "ours\n");
  p.ship();
  p.git("checkout", "-q", "main");
  p.write({ "src/cart.ts": "theirs\n", "src/auth.ts": "theirs\n" });
  p.commit();
  p.git("checkout", "-q", "work");
  for (const command of ["git merge main", "git merge --abort", "git merge main"]) {
    expect(p.agent.run(command)).toMatchObject({ denied: undefined, told: undefined });
  }
  expect(p.agent.write("src/cart.ts", "both\n").denied).toBeUndefined();
  p.commit();
  p.ship();
  expect(p.verify()).toMatchObject({ problems: [], origins: { "src/cart.ts": "agent" } });
});

test("the fence goes on after the commit that it last saw is destroyed", () => {
  const p = project();
  p.approve();
  p.agent.write("src/cart.ts", "x\n");
  p.commit();
  p.agent.run("npm test", () => {});
  p.git("reset", "-q", "--hard", "main");
  rmSync(join(p.root, ".git/ORIG_HEAD"));
  p.git("reflog", "expire", "--expire=now", "--all");
  p.git("gc", "-q", "--prune=now");
  expect(p.agent.write("src/pricing/a.ts", "x\n").denied).toBeUndefined();
  expect(p.status().task.files).toMatchObject([{ path: "src/pricing/a.ts" }]);
});

test("a command may clear the task's own ignored output, but not older ignored data", () => {
  const p = project({ files: { "build/data.db": "precious" } });
  p.approve();
  expect(p.agent.run("npm test > build/new.log", () => p.write({ "build/new.log": "" })).denied).toBeUndefined();
  expect(p.agent.run("rm build/new.log").denied).toBeUndefined();
  expect(p.agent.run("rm -rf build").denied).toContain("build/data.db");
});

test("what a person does after declining a call is theirs, and a rollback spares it", () => {
  const p = project();
  p.approve(plan({ create: [".env"], protected: [] }));
  p.hook("subagent-bash.pre", { tool_input: { command: "npm test" } });
  p.write({ "README.md": "mine\n" });
  p.hook("user-prompt-submit-typed-slash");
  expect(p.agent.write("src/cart.ts", "x\n").denied).toBeUndefined();

  p.hook("write-create.pre", { tool_input: { file_path: join(p.root, ".env"), content: "theirs\n" } });
  p.hook("bash-nonzero-exit.pre");
  p.write({ ".env": "mine\n", "notes.md": "mine\n" });
  const { stdout } = p.cli(["rollback", "--yes", "--json"], { env: { CLAUDECODE: "1" } });
  expect(JSON.parse(stdout).changes).toMatchObject([{ path: "src/cart.ts" }]);
  expect([".env", "notes.md", "README.md"].map(p.read)).toEqual(Array(3).fill("mine\n"));
});

test("a stash comes back after a turn has ended, and leaving the task's branch is announced", () => {
  const p = project({ config: { mode: "warn" } });
  p.approve();
  p.agent.write("src/cart.ts", "x\n");
  p.hook("stop");
  p.git("stash", "-u");
  p.hook("stop");
  p.git("stash", "pop");
  p.commit();
  expect(p.verify().problems).toEqual([]);
  expect(p.agent.run("git checkout -b other main").output.systemMessage).toContain("not fenced");
});

test("a folder that cannot be listed in full may still be removed", () => {
  const p = project({ config: { mode: "strict" } });
  p.approve();
  // Its path is longer than the system allows, which stops root too.
  p.must("bash", ["-ec", "mkdir build; cd build; for _ in {1..20}; do mkdir $0; cd $0; done", "x".repeat(250)]);
  const { denied } = p.agent.run("rm -rf build");
  p.must("rm", ["-rf", "build"]);
  expect(denied).toBeUndefined();
});
