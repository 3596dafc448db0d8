import { existsSync, renameSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLI, plan } from "../support/project";
import { withOrigin } from "../workspace/kit";
import { inTerminal, start, taskfence } from "./support";

type Clone = ReturnType<ReturnType<typeof withOrigin>["newTask"]>;

const aside = (clone: Clone, ...how: string[]) => {
  clone.git("checkout", "-q", ...how);
  clone.commit();
};

function withSubmodule(clone: Clone, origin: string) {
  clone.git("-c", "protocol.file.allow=always", "submodule", "add", "-q", origin, "lib");
  clone.commit();
  clone.git("push", "-q");
}

test.for<[string, string, (clone: Clone, origin: string) => unknown]>([
  ["an untracked file", "notes.txt", (clone) => clone.write({ "notes.txt": "x" })],
  ["a stash", "1 stash", (clone) => [clone.write({ "README.md": "x" }), clone.git("stash")]],
  ["another branch", "1 commit", (clone) => [aside(clone, "-b", "other"), clone.git("checkout", "-q", "work")]],
  ["a detached HEAD", "1 commit", (clone) => aside(clone, "--detach")],
  [
    "a commit that only the clone says is pushed",
    "1 commit",
    (clone) => clone.git("update-ref", "refs/remotes/origin/work", clone.commit()),
  ],
  [
    "an edit that git was told to pass over",
    "README.md",
    (clone) => [clone.git("update-index", "--assume-unchanged", "README.md"), clone.write({ "README.md": "x" })],
  ],
  [
    "an edit in an ignored worktree",
    "build/tree/README.md",
    (clone) => [clone.git("worktree", "add", "-q", "build/tree"), clone.write({ "build/tree/README.md": "x" })],
  ],
  [
    "an edit in a submodule",
    "lib/README.md",
    (clone, origin) => {
      withSubmodule(clone, origin);
      clone.write({ "lib/README.md": "x" });
    },
  ],
  [
    "a file in the folder of a submodule that is not checked out",
    "lib/notes.txt",
    (clone, origin) => {
      withSubmodule(clone, origin);
      clone.git("submodule", "deinit", "-q", "lib");
      clone.write({ "lib/notes.txt": "x" });
    },
  ],
  [
    "a commit in a submodule that is no longer checked out",
    "1 commit",
    (clone, origin) => {
      withSubmodule(clone, origin);
      clone.git("-C", "lib", "commit", "-q", "--allow-empty", "-m", "Aside");
      clone.git("submodule", "deinit", "-q", "-f", "lib");
    },
  ],
  [
    "an edit that a stopped rebase has put aside",
    "1 stash",
    (clone) => {
      clone.write({ "README.md": "x" });
      clone.git("-c", "sequence.editor=echo break >", "rebase", "-qi", "--autostash", "HEAD");
    },
  ],
])("rm keeps a clone for %s, unless forced", ([, named, make]) => {
  const repo = withOrigin();
  repo.git("-C", repo.origin, "branch", "-D", "work");
  const clone = repo.newTask("work");
  make(clone, repo.origin);
  expect(repo.taskfence("rm", "work")).toMatchObject({ status: 1, stderr: expect.stringContaining(named) });
  expect(Object.keys(repo.sandboxes())).toHaveLength(1);
  repo.ok("rm", "work", "--force");
  expect(existsSync(clone.root)).toBe(false);
});

test("rm asks origin, so it knows of a branch pushed by address and merged since, and never guesses", () => {
  const repo = withOrigin();
  const [clone, untouched] = [repo.newTask("one"), repo.newTask("two")];
  clone.write({ "build/output": "ignored" });
  aside(clone, "-b", "other");
  clone.git("push", "-q", repo.origin, "other:main");
  repo.git("pull", "-q", "origin", "main");
  repo.commit("Later");
  repo.git("push", "-q", "origin", "HEAD:main");

  renameSync(repo.origin, `${repo.origin}.away`);
  expect(clone.taskfence("rm")).toMatchObject({ status: 2, stderr: expect.stringContaining("not known whether") });
  expect(untouched.taskfence("rm").status).toBe(0);
  renameSync(`${repo.origin}.away`, repo.origin);
  expect(repo.run(process.execPath, [CLI, "rm", "one"], { env: { SBX_FAILS: "rm" } }).stderr).toContain(
    "sbx rm failed",
  );
  expect(clone.taskfence("rm").status).toBe(0);
});

test("submodules and worktrees that hold nothing new do not keep a clone", () => {
  const repo = withOrigin();
  const [filled, emptied] = [repo.newTask("filled"), repo.newTask("emptied")];
  for (const clone of [filled, emptied]) withSubmodule(clone, repo.origin);
  filled.git("worktree", "add", "-q", "--detach", "side");
  emptied.git("submodule", "deinit", "-q", "lib");
  for (const clone of [filled, emptied]) expect(clone.taskfence("rm")).toMatchObject({ status: 0, stderr: "" });
});

test("work that is done while rm waits for its answer keeps the clone", async () => {
  const repo = withOrigin();
  const clone = repo.newTask("one");
  const [{ env }] = Object.values(repo.sandboxes());
  clone.run(process.execPath, [CLI, "approve", repo.savePlan(plan()), "--yes"], { env });
  clone.commit();
  clone.git("push", "-q");
  const session = start(repo, inTerminal(taskfence("rm", "one")));
  await session.sees("[y/N]");
  expect(session.output()).toContain("An approval is not signed");
  clone.write({ "late.txt": "x" });
  session.child.stdin.write("y\n");
  expect(await session.closed).toBe(1);
  expect(clone.read("late.txt")).toBe("x");
});

test("without a terminal, rm names what would be lost and needs a yes, but not for what can be had again", () => {
  const repo = withOrigin();
  const [clone, plain] = [repo.newTask("one"), repo.newTask("two")];
  for (const each of [repo, plain]) each.write({ ".env": "TOKEN=1\n" });
  plain.write({ "build/deep/output.js": "made" });
  expect(repo.taskfence("rm", "two")).toMatchObject({ status: 0, stderr: "" });

  const [{ env }] = Object.values(repo.sandboxes());
  clone.cli(["approve", repo.savePlan(plan()), "--yes"], { env });
  clone.write({ "src/cart.ts": "by hand\n" });
  repo.ok("rollback", "--task", "one", "--all", "src/cart.ts", "--yes");
  clone.write({ ".env": "TOKEN=2\n", "src/cart.ts": "kept\n" });
  clone.commit("First try");
  clone.git("commit", "-q", "--amend", "-m", "Second try");
  clone.git("push", "-q");
  // A clone is no copy of itself.
  for (const place of [repo, clone]) {
    const { status, stdout } = place.taskfence("rm", "one");
    expect(status).toBe(2);
    for (const named of ["it: .env.", "(First try)", "it: src/cart.ts.", "not signed"]) expect(stdout).toContain(named);
  }
  expect(clone.read(".env")).toBe("TOKEN=2\n");
  expect(repo.ok("rm", "one", "--yes")).toContain("(First try)");
  expect(existsSync(clone.root)).toBe(false);
});

test("in a terminal, rm says what ignored files go too, and asks", async () => {
  const repo = withOrigin();
  const clone = repo.newTask("one");
  clone.write({ ".env": "TOKEN=1\n" });
  expect(repo.taskfence("rm", join("..", "one")).stderr).toContain("no task named");
  const session = start(repo, inTerminal(taskfence("rm", "one")));
  await session.sees("[y/N]");
  session.child.stdin.write("n\n");
  expect(await session.closed).toBe(3);
  expect(session.output()).toContain("goes with it: .env");
  expect(clone.read(".env")).toBe("TOKEN=1\n");
});
