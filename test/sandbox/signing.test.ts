import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLI, HOOK, plan, project } from "../support/project";
import { withOrigin } from "../workspace/kit";
import { inTerminal, start, taskfence } from "./support";

test("when the agent exits, each approval made inside is shown and signed, those of finished tasks too", async () => {
  const repo = withOrigin(project({ config: {}, signers: true }));
  const plans = ["cart", "auth"].map((name) => {
    const file = join(repo.dir, `${name}.md`);
    repo.write({ [file]: plan({ write: [`src/${name}.ts`] }, `# Change ${name}\n\n1. Edit \`src/${name}.ts\`.\n`) });
    return `taskfence approve ${file} --yes && echo >> src/${name}.ts && git add -A && git commit -qm Work`;
  });
  repo.program("claude", `${plans.join("\n")}\nexit 4`);
  const session = start(repo, inTerminal(taskfence("new", "two", "changes")));
  await session.sees("Sign this as approved by you?");
  expect(session.output().split("Approval of").slice(1)).toEqual([
    expect.stringMatching(/write +src\/cart.ts/),
    expect.stringMatching(/write +src\/auth.ts[^]*recorded inside the sandbox/),
  ]);
  session.child.stdin.write("y\n");
  expect(await session.closed).toBe(4);

  const clone = repo.cloneAt(repo.list()[0].path);
  clone.commit("Sign");
  const trusted = { signer: { trusted: true } };
  expect(JSON.parse(clone.taskfence("verify", "--json").stdout)).toMatchObject({
    verdict: "pass",
    tasks: [trusted, trusted],
  });
  const key = readFileSync(join(repo.home, ".local/state/taskfence/user-key/id_ed25519"), "utf8").split("\n")[3];
  expect(repo.must("grep", ["-rlF", "-e", key, repo.home]).split("\n")).toEqual([
    expect.stringContaining(".local/state"),
  ]);
});

test("evidence that was merged in from an agent's worktree is signed with the task", () => {
  const repo = withOrigin(project({ config: {}, signers: true }));
  const clone = repo.newTask("one");
  const tree = join(clone.root, ".claude/worktrees/side");
  const call = (id: string, tool_input: object) =>
    JSON.stringify({ hook_event_name: "PreToolUse", cwd: tree, tool_name: "Bash", tool_use_id: id, tool_input });
  const hook = `CLAUDE_PROJECT_DIR=${clone.root} node ${HOOK} claude`;
  const session = `set -e
    taskfence approve ${repo.savePlan(plan())} --yes
    git worktree add -q -b side ${tree}
    echo '${call("first", { command: "echo >> src/cart.ts" })}' | ${hook}
    (cd ${tree}; echo >> src/cart.ts; git add -A; git commit -qm Work)
    echo '${call("later", { command: "curl example.invalid" })}' | ${hook}
    git merge -q side; git worktree remove --force ${tree}`;
  expect(clone.run(process.execPath, [CLI, "do", "--sbx"], { input: session }).status).toBe(0);

  expect(clone.taskfence("sign", "--yes").stdout.match(/Approval of|Signed 1/g)).toEqual(["Approval of", "Signed 1"]);
  clone.commit("Sign");
  expect(JSON.parse(clone.taskfence("verify", "--json").stdout)).toMatchObject({ verdict: "pass" });
});

test("the host does not act on state that Taskfence would not have written", () => {
  const repo = withOrigin();
  const clone = repo.newTask("one");
  clone.must(process.execPath, [CLI, "approve", repo.savePlan(plan()), "--yes"]);
  const state = join(repo.taskHome, "tasks/shop/one/state");
  const files = readdirSync(state, { recursive: true }).map((path) => join(state, String(path)));
  const [record, log] = [/state-\w+\.json$/, /drift\.jsonl$/].map((name) => files.find((file) => name.test(file)));
  const task = JSON.parse(readFileSync(record, "utf8"));
  const outside = join(repo.dir, "outside");

  for (const change of [
    { id: "../../../outside" },
    { snapshot: { head: `--output=${outside}`, dirty: [] } },
    { revisions: JSON.parse(JSON.stringify(task.revisions).replace("secrets/**", "build/../../**")) },
    { hidden: [{ path: "../outside", start: null, now: null }] },
  ]) {
    repo.write({ [record]: JSON.stringify({ ...task, ...change }) });
    expect(clone.taskfence("export")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("not as Taskfence writes it"),
    });
  }
  repo.write({ [record]: JSON.stringify(task) });
  rmSync(log);
  symlinkSync(outside, log);
  expect(clone.taskfence("export")).toMatchObject({ status: 2, stderr: expect.stringContaining("not a plain file") });
  expect(existsSync(outside)).toBe(false);
  rmSync(log);
  expect(clone.taskfence("export").status).toBe(0);
});

test("Git LFS from the user's config applies to what the host seals", () => {
  const files = { ".gitattributes": "src/pricing/** filter=lfs -text\n" };
  const repo = withOrigin(project({ config: {}, files }));
  repo.git("lfs", "install", "--skip-repo");
  const clone = repo.newTask("one");
  clone.must(process.execPath, [CLI, "approve", repo.savePlan(plan()), "--yes"]);
  clone.write({ "src/pricing/table.bin": "large\n" });
  clone.git("add", "src");
  clone.must(process.execPath, [CLI, "export"]);
  clone.commit("Work", "--no-verify");
  expect(clone.git("show", "HEAD:src/pricing/table.bin")).toContain("oid sha256:");
  expect(JSON.parse(clone.taskfence("verify", "--json").stdout).files).toMatchObject([{ origin: "external" }]);
});
