import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, renameSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLI, HOOK, plan, project } from "../support/project";
import { folder } from "../support/sandbox";
import { INJECT, problemsOnceCommitted } from "./kit";

function underWay() {
  const p = project({ signers: true });
  p.approve();
  p.agent.write("src/cart.ts", "first\n");
  const state = join(p.home, ".local/state/taskfence");
  const [store] = readdirSync(join(state, "projects")).map((name) => join(state, "projects", name));
  return { ...p, state, store };
}

test("fifty hooks at once each leave their receipt, in one chain", async () => {
  const p = underWay();
  const paths = Array.from({ length: 50 }, (_, index) => `src/pricing/${index}.ts`);
  const together = (event: string) =>
    Promise.all(
      paths.map(async (path, index) => {
        const child = spawn(process.execPath, [HOOK, "claude"], { env: { ...p.env, CLAUDE_PROJECT_DIR: p.root } });
        const tool_input = { file_path: join(p.root, path), content: path };
        child.stdin.end(p.payload(event, { tool_input, tool_use_id: `at-once-${index}`, agent_id: `agent-${index}` }));
        const [said, [status]] = await Promise.all([child.stdout.toArray(), once(child, "close")]);
        expect([status, said.join("")]).toEqual([0, ""]);
      }),
    );
  await together("write-create.pre");
  p.write(Object.fromEntries(paths.map((path) => [path, path])));
  await together("write-create.post");

  expect(p.receipts().filter(({ call, outcome }) => call?.startsWith("at-once") && outcome === "ran")).toHaveLength(50);
  expect(problemsOnceCommitted(p)).toEqual([]);
  expect(Object.values(p.verify().origins)).toEqual(Array(51).fill("agent"));
});

test("with a state folder that cannot be written, strict refuses changes and says why, and reading goes on", () => {
  const p = underWay();
  Object.assign(p.env, { NODE_OPTIONS: `-r ${INJECT}`, FAULT: "EROFS", FAULT_AT: "1", FAULT_BELOW: p.state });
  expect(p.agent.write("src/cart.ts", "second\n").denied).toMatch(/EROFS.*TASKFENCE_STATE_DIR/);
  expect(p.hook("read.pre").output).toEqual({});
  expect(p.status().status).toBe("active");
  expect(p.taskfence("export")).toMatchObject({ status: 2, stderr: expect.stringContaining("TASKFENCE_STATE_DIR") });

  delete p.env.NODE_OPTIONS;
  expect(p.agent.write("src/cart.ts", "second\n").output).toEqual({});
  expect(problemsOnceCommitted(p)).toEqual([]);
});

test("with the task's state deleted, the remedy carries the work on", () => {
  const p = underWay();
  p.write({ [p.store]: null });
  expect(p.agent.write("src/cart.ts", "second\n").output).toEqual({});
  expect(p.taskfence("export")).toMatchObject({ status: 2, stderr: expect.stringContaining("--adopt") });
  p.approve(plan(), "--adopt");
  expect(problemsOnceCommitted(p)).toEqual([]);
});

test.each([
  ["cut short", /^receipts/, () => ""],
  ["edited", /^receipts/, (text: string) => text.replace("Write", "Wrote")],
  ["not JSON", /^state-/, (text: string) => text.slice(0, 100)],
  ["missing a part", /^state-/, (text: string) => text.replace('"files"', '"flies"').replace('"logs"', '"legs"')],
])("a ledger that is %s is named, and the remedy carries the work on", (_, name, damage) => {
  const p = underWay();
  p.commit();
  const task = join(p.store, "tasks", p.status().task.id);
  const file = join(
    task,
    readdirSync(task).find((each) => name.test(each)),
  );
  p.write({ [file]: damage(p.run("cat", [file]).stdout), "src/cart.ts": "second\n" });

  const { status, stderr } = p.taskfence("export");
  expect([status, stderr]).toEqual([2, expect.stringContaining(`Move ${p.store} aside`)]);
  renameSync(p.store, `${p.store}.old`);
  p.approve(plan(), "--adopt");
  expect(problemsOnceCommitted(p)).toEqual([]);
});

test("a stale index.lock stops nothing", () => {
  const p = project({ signers: true });
  p.write({ ".git/index.lock": "" });
  p.approve();
  expect(p.agent.run("echo work > src/cart.ts; rm src/old.ts").output).toEqual({});
  p.ok("rollback", "--yes", "src/old.ts");
  p.ok("export");
  p.write({ ".git/index.lock": null });
  expect(problemsOnceCommitted(p)).toEqual([]);
  expect(p.verify().origins).toEqual({ "src/cart.ts": "agent" });
});

test("the task follows its folder when that is moved, twice, but not a copy of it", () => {
  const p = underWay();
  const statusIn = (name: string) =>
    JSON.parse(folder(join(p.dir, name), p.env).must(process.execPath, [CLI, "status", "--json"])).status;
  p.must("cp", ["-a", p.root, "../copy"]);
  renameSync(p.root, join(p.dir, "moved"));
  expect([statusIn("copy"), statusIn("moved")]).toEqual(["none", "active"]);

  renameSync(join(p.dir, "moved"), p.root);
  expect(p.agent.write("src/auth.ts", "stray\n").denied).toContain("not approved");
  p.agent.write("src/pricing/a.ts", "a\n");
  p.ok("rollback", "--yes", "src/cart.ts");
  expect(p.git("diff", "--name-only")).toBe("");
});

test("a clock that is set back a year loses neither the task nor an edit", () => {
  const p = underWay();
  const year = 365 * 24 * 3600_000;
  p.hook("bash-success.pre", { tool_input: { command: "npm test" }, agent_id: "never-heard-from-again" });
  p.write({
    "../clock.cjs": `const Real = Date, now = () => Real.now() - ${year};
    globalThis.Date = class extends Real { static now = now; constructor(...given) { super(...(given.length ? given : [now()])); } };`,
  });
  p.env.NODE_OPTIONS = `-r ${join(p.dir, "clock.cjs")}`;
  p.env.GIT_COMMITTER_DATE = new Date(Date.now() - year).toISOString();

  p.git("checkout", "-q", "-b", "later");
  p.write({ "src/pricing/mine.ts": "mine\n" });
  expect(p.agent.write("src/auth.ts", "stray\n").denied).toContain("not approved");
  p.agent.write("src/cart.ts", "again\n");
  expect(problemsOnceCommitted(p)).toEqual([]);
  expect(p.verify().origins).toEqual({ "src/cart.ts": "agent", "src/pricing/mine.ts": "external" });
});

test("a 1 GB file in the worktree is sealed like any other, in little memory", () => {
  const p = underWay();
  p.env.NODE_OPTIONS = "--max-old-space-size=64";
  const make = () => {
    p.write({ "src/pricing/data.bin": "" });
    truncateSync(join(p.root, "src/pricing/data.bin"), 10 ** 9);
    p.must("sleep", ["2.1"]);
  };
  expect(p.agent.run("npm test", make).output).toEqual({});
  expect(p.agent.write("src/cart.ts", "second\n").output).toEqual({});
  p.ok("export");
  expect(p.evidence()).toContain("src/pricing/data.bin");
});

test("an earlier task that was never signed is signed with the next", () => {
  const p = project({ signers: true });
  p.git("config", "gpg.format", "ssh");
  p.git("config", "user.signingKey", "no-such-key");
  p.approve();
  p.agent.write("src/cart.ts", "first\n");
  p.git("config", "--unset", "gpg.format");
  p.approve();
  p.agent.write("src/cart.ts", "second\n");
  expect(problemsOnceCommitted(p)).toEqual(["signer-untrusted"]);
  p.ok("sign", "--yes");
  expect(problemsOnceCommitted(p)).toEqual([]);
});
