import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, linkSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { HOOK, plan, project } from "../support/project";

const calls = (p) => p.receipts().filter(({ type }) => type === "call");

test("recorded Write, Edit, NotebookEdit and Bash payloads are judged and recorded", () => {
  const p = project({ files: { "src/add.js": "a - b\n", "nb.ipynb": "{}" } });
  expect(p.hook("edit.pre").output).toEqual({});
  p.approve(plan({ write: ["src/add.js"] }, "# Fix add\n"));

  expect(p.hook("edit.pre", { field_from_the_future: [1] }).output).toEqual({});
  p.write({ "src/add.js": "a + b\n" });
  p.hook("edit.post");
  const { output, denied } = p.hook("notebook-edit.pre");
  expect(output.hookSpecificOutput).toMatchObject({ hookEventName: "PreToolUse", permissionDecision: "deny" });
  expect(denied).toContain("`taskfence amend --allow nb.ipynb --yes`");
  expect(p.hook("subagent-write.pre").denied).toContain("Creating notes.md");
  expect(p.hook("bash-nonzero-exit.pre").output).toEqual({});
  p.write({ "src/pricing/made.js": "by a failing test\n" });
  p.hook("bash-nonzero-exit.failure");
  for (const fixture of ["read.pre", "stop"]) expect(p.hook(fixture).output).toEqual({});

  const call = expect.stringMatching(/^toolu_/);
  expect(calls(p)).toMatchObject([
    { host: "claude", tool: "Edit", call, outcome: "ran", changes: [{ path: "src/add.js", change: "write" }] },
    { tool: "NotebookEdit", call, outcome: "blocked" },
    { tool: "Write", call, outcome: "blocked" },
    {
      tool: "Bash",
      outcome: "failed",
      exit: 1,
      commands: [{ program: "npm", rule: 0 }],
      changes: [{ change: "create" }],
    },
  ]);
  expect(existsSync(join(p.root, ".taskfence"))).toBe(false);
  p.ship();
  expect(p.verify().origins).toEqual({ "src/add.js": "agent", "src/pricing/made.js": "agent" });
});

test("rights are judged against the state at approval", () => {
  const p = project({ files: { "src/pricing/old.ts": "old\n" } });
  p.approve(plan({ create: ["src/pricing/**", "build/**"] }));
  for (const path of ["src/pricing/new.ts", "build/ignored.js"]) {
    expect(p.agent.write(path, "one\n").denied).toBeUndefined();
    expect(p.agent.write(path, "two\n").denied).toBeUndefined();
  }
  expect(p.agent.run("rm src/pricing/new.ts").denied).toBeUndefined();
  expect(p.agent.write("src/pricing/old.ts", "new\n").denied).toContain('grants only "create"');
  expect(p.agent.run("rm src/cart.ts").denied).toContain('grants only "write"');
  expect(p.status()).toMatchObject({ status: "active", task: { files: [] } });
});

test("no spelling, symlink or hard link reaches a protected path or leaves the project", () => {
  const p = project({ files: { ".env": "KEY=1\n", "src/pricing/keep.ts": "" } });
  p.approve(plan({ write: ["**"], create: ["**"] }));
  symlinkSync("../../.env", join(p.root, "src/pricing/soft"));
  symlinkSync("../../secrets/new.json", join(p.root, "src/pricing/dangling"));
  symlinkSync(p.home, join(p.root, "src/pricing/home"));
  linkSync(join(p.root, ".env"), join(p.root, "src/pricing/hard"));
  const attempts = {
    ".ENV": "protected",
    "Secrets/prod.json": "protected",
    "src/../.git/hooks/pre-commit": "protected",
    ".claude/settings.json": "protected",
    "src/pricing/soft": "protected",
    "src/pricing/dangling": "protected",
    "src/pricing/hard": "hard links",
    "src/pricing/home/.bashrc": "outside the project",
    "../elsewhere.txt": "outside the project",
    "../home/.local/state/taskfence/x": "keys and state",
  };
  for (const [path, reason] of Object.entries(attempts))
    expect(p.agent.write(path, "x").denied, path).toContain(reason);
  expect(p.agent.write("../home/.claude/plans/next.md", "# Next").denied).toBeUndefined();
  p.ok("export");
  expect(p.evidence()).not.toContain(p.dir);
});

test("authority commands and keys are refused in every mode, with a task or without", () => {
  const p = project({ config: { mode: "observe" } });
  p.ok("key");
  const refused = () =>
    ["taskfence amend --allow '**' --yes", "cat ~/.local/state/taskf*/user-key/*"].map(
      (line) => p.agent.run(line, () => {}).denied,
    );
  const expected = [expect.stringContaining("only a person"), expect.stringContaining("keys and state")];
  expect(refused()).toEqual(expected);
  p.approve();
  expect(refused()).toEqual(expected);
  expect(p.agent.write("src/auth.ts", "x\n").output).toEqual({});
});

test("warn lets the call through and tells the agent; requirePlan refuses changes with no task", () => {
  const p = project({ config: { mode: "warn", requirePlan: true } });
  expect(p.agent.write("src/cart.ts", "x\n").denied).toContain("without an approved plan");
  expect(p.agent.run("ls src | wc -l").denied).toBeUndefined();
  p.approve();
  expect(p.agent.write("src/auth.ts", "x\n")).toMatchObject({
    denied: undefined,
    told: expect.stringContaining("src/auth.ts"),
  });
  expect(p.agent.run("npm test", () => p.write({ "stray.txt": "" })).told).toContain("That call changed stray.txt");
});

test("a script's stray write stops the task until it is put back; a person's does not", () => {
  const p = project();
  p.approve();
  p.write({ "notes.txt": "mine\n" });
  expect(p.agent.run("npm test", () => p.write({ "src/auth.ts": "stray\n" })).told).toContain("src/auth.ts");
  expect(p.status().status).toBe("violated");
  const { denied } = p.agent.write("src/cart.ts", "x\n");
  expect(denied).toContain("taskfence amend --allow src/auth.ts");
  expect(denied).not.toContain("notes.txt");
  expect(p.agent.run("git diff").denied).toBeUndefined();
  p.git("checkout", "src/auth.ts");
  expect(p.agent.write("src/cart.ts", "x\n").denied).toBeUndefined();
  expect(p.status().status).toBe("active");
});

test("a call whose end is never reported wedges nothing, and takes credit only for its own result", () => {
  const p = project();
  p.approve();
  const start = (path: string, content: string) =>
    p.hook("write-create.pre", { tool_input: { file_path: join(p.root, path), content } });
  start("src/pricing/lost.ts", "as asked\n");
  p.write({ "src/pricing/lost.ts": "as asked\n" });
  start("src/pricing/declined.ts", "as asked\n");
  p.write({ "src/pricing/declined.ts": "the person's own way\n" });
  p.hook("bash-nonzero-exit.pre");
  p.write({ "README.md": "edited after a declined command\n" });
  expect(p.agent.write("src/cart.ts", "x\n").denied).toBeUndefined();
  expect(Object.fromEntries(p.status().task.files.map(({ path, origin }) => [path, origin]))).toEqual({
    "README.md": "external",
    "src/cart.ts": "agent",
    "src/pricing/declined.ts": "external",
    "src/pricing/lost.ts": "agent",
  });
});

test("parallel hooks give one gapless chain, and a hook installed twice records once", async () => {
  const p = project();
  p.approve();
  const send = async (agent: number, hook_event_name: string) => {
    const file_path = join(p.root, `src/pricing/${agent}.ts`);
    const child = spawn(process.execPath, [HOOK, "claude"], { cwd: p.root, env: p.env });
    const call = {
      agent_id: `a${agent}`,
      tool_name: "Write",
      tool_use_id: `toolu_${agent}`,
      tool_input: { file_path },
    };
    child.stdin.end(JSON.stringify({ ...call, hook_event_name, cwd: p.root }));
    await once(child, "close");
  };
  await Promise.all(
    [0, 1, 2, 3, 4].map(async (agent) => {
      await send(agent, "PreToolUse");
      p.write({ [`src/pricing/${agent}.ts`]: `${agent}\n` });
      await Promise.all([send(agent, "PostToolUse"), send(agent, "PostToolUse")]);
    }),
  );
  expect(calls(p).filter(({ outcome }) => outcome === "ran")).toHaveLength(5);
  p.ship();
  expect(Object.values(p.verify().origins)).toEqual(Array(5).fill("agent"));
});

test("when the fence fails, strict blocks changes and names the repair", () => {
  const p = project();
  p.approve();
  p.write({ ".taskfence/config.json": '{\n  "mode": "strcit"\n}' });
  expect(p.agent.write("src/cart.ts", "x\n").denied).toMatch(
    /config\.json:2: mode .*"observe" or "warn" or "ask" or "strict"/,
  );
  expect(p.hook("read.pre").denied).toBeUndefined();
  expect(p.agent.run("git status").denied).toBeUndefined();
  expect(p.agent.run("taskfence complete --yes", () => {}).denied).toContain("only a person");
  p.write({ ".taskfence": null });
  expect(p.cli(["hook", "claude"], { input: '{"cut' })).toMatchObject({ status: 2, stdout: "" });
  expect(p.hook("edit.pre", { tool_input: { file_path: 7 } }).denied).toContain("it has no file_path");
  expect(p.hook("mcp-tool.pre").denied).toContain("allowTools");
});

test.each([
  ["Jujutsu is in use", (p) => p.write({ ".jj/.gitignore": "*\n" })],
  ["the git hook was uninstalled", (p) => p.ok("uninstall", "git", "--yes")],
])("the end of a turn exports only where %s, and only when there is news", (_, loseHook) => {
  const p = project({ config: {} });
  p.approve();
  p.agent.write("src/cart.ts", "x\n");
  p.hook("stop");
  expect(p.segments()).toEqual([]);

  loseHook(p);
  p.write({ "notes/private.md": "mine\n" });
  p.hook("stop");
  p.agent.write("src/cart.ts", "y\n");
  p.hook("stop");
  expect(p.segments()).toHaveLength(1);
  expect(p.evidence()).not.toContain("private");
  p.write({ notes: null });
  p.commit("Work", "--no-verify");
  expect(p.verify()).toMatchObject({ problems: [], origins: { "src/cart.ts": "agent" } });
  p.agent.run("npm test", () => {});
  p.hook("stop");
  p.ok("complete", "--yes");
  expect(p.git("status", "--short")).toBe("");
});
