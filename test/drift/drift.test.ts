import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLI, project } from "../support/project";

const PLAN = `# Add discounts

1. Remove the old flag from \`src/old.ts\`.
2. Update \`src/cart.ts\` to apply the discount.
3. Create \`src/coupon.ts\` and \`src/rules.ts\`.
4. Deploy to staging.
`;

function planned(mode?: string) {
  const p = project({ config: mode ? { mode } : {} });
  p.approve(PLAN);
  const log = () => {
    p.commit();
    return p
      .records("drift")
      .map((e) => [e.verdict, e.path ?? e.program ?? e.step, e.blocked ? "blocked" : []].flat().join(" "));
  };
  return { ...p, log };
}

test("warn tells the agent of each matter once, and reminds it once for each revision", () => {
  const p = planned("warn");
  expect(p.agent.write("src/cart.ts", "1\n").told).toContain('Step 1, "Remove the old flag from src/old.ts", comes');
  expect(p.agent.write("src/cart.ts", "2\n").told).toBeUndefined();
  expect(p.agent.write("src/coupon.ts", "1\n").told).toMatch(/Step 1, .* looks skipped/);
  expect(p.agent.write("src/auth.ts", "1\n").told).toContain("src/auth.ts");
  expect(p.agent.run("echo 2 > src/auth.ts").told).toBeUndefined();
  for (const _ of [1, 2]) p.agent.run("make", () => p.write({ "src/made.ts": "1\n" }));

  // Neither a sub-agent nor a turn that is only paused uses the reminder up.
  expect(p.hook("stop", { hook_event_name: "SubagentStop", agent_id: "a1" }).output).toEqual({});
  expect(p.hook("stop", { background_tasks: [{ id: "b1" }] }).output).toEqual({});
  const { decision, reason } = p.hook("stop").output;
  expect(decision).toBe("block");
  expect(reason.split("\n").filter((line) => line.startsWith("- "))).toEqual([
    '- Step 1, "Remove the old flag from src/old.ts": no change to src/old.ts.',
    '- Step 3, "Create src/coupon.ts and src/rules.ts": no change to src/rules.ts.',
  ]);
  expect(p.hook("stop").output).toEqual({});
  p.ok("amend", "--allow", "src/auth.ts", "--yes");
  expect(p.hook("stop").output.decision).toBe("block");

  p.ok("complete", "--yes");
  expect(p.log()).toEqual([
    "JUMP src/cart.ts",
    "JUMP src/coupon.ts",
    "SKIP 1",
    "OUT src/auth.ts",
    "EXTRA src/made.ts",
    "EXTRA make",
  ]);
});

test("putting a file back passes over no step", () => {
  const p = planned("warn");
  for (const text of ["1\n", "2\n"]) p.agent.write("src/cart.ts", text);
  expect(p.agent.run("git checkout -- src/cart.ts").told).toBeUndefined();
});

test("a plan that names no files is not said to cover the changes", () => {
  const p = project();
  p.approve("1. Cache the totals.\n2. Ship.\n");
  p.write({ "src/cart.ts": "1\n" });
  expect(p.ok("report").match(/^## .*/gm)).toEqual(["## Steps", "## Not checked"]);
});

test("strict refuses files and never order, and an edit that did not happen completes no step", () => {
  const p = planned("strict");
  expect(p.agent.write("src/auth.ts", "1\n").denied).toContain("src/auth.ts");
  expect(p.agent.write("src/new.ts", "1\n").denied).toContain("src/new.ts");
  const declined = { tool_input: { file_path: join(p.root, "src/old.ts"), content: "1\n" }, tool_use_id: "declined" };
  expect(p.hook("write-create.pre", declined).denied).toBeUndefined();
  expect(p.agent.write("src/cart.ts", "1\n").denied).toBeUndefined();
  expect(p.agent.write("test/cart.test.ts", "1\n").denied).toBeUndefined();
  expect(p.hook("stop").output.reason).toContain("no change to src/old.ts");
  expect(p.log()).toEqual([
    "OUT src/auth.ts blocked",
    "EXTRA src/new.ts blocked",
    "JUMP src/cart.ts",
    "EXTRA test/cart.test.ts",
  ]);
});

test("observe says nothing; the report and its saved copy agree, and CI's steps come from the diff", () => {
  const p = planned();
  p.agent.write("src/old.ts", "1\n");
  p.agent.write("src/cart.ts", "1\n");
  expect(p.agent.write("src/auth.ts", "1\n").told).toBeUndefined();
  p.agent.write("docs/@team.md", "1\n");
  expect(p.hook("stop").output).toEqual({});
  expect(p.log().slice(0, 2)).toEqual(["MATCH src/old.ts", "MATCH src/cart.ts"]);

  const report = p.ok("report");
  expect(report).toContain(
    "Drift score 18 of 100 · 2 of 4 steps done (step 4 cannot be checked) · 4 files changed, 1 outside the plan",
  );
  expect(report).toMatch(
    /## Outside the plan\n\n.*\n.*\n\| `src\/auth.ts` .*\n\n## Minor extras\n\n.*\n.*\n\| `docs\/@team.md`/,
  );
  expect(report).toContain("| `EXTRA` minor extra | `docs/@team.md` |");
  const state = join(p.env.HOME, ".local/state/taskfence");
  const saved = readdirSync(state, { recursive: true }).filter((name) => name.endsWith("report.md"));
  expect(saved.map((name) => readFileSync(join(state, name), "utf8").trim())).toEqual([report]);
  p.commit("Work", "--no-verify");
  // Step 3 is still to do here, but the audit takes the branch as finished.
  expect(p.verify().driftScore).toBe(33);

  p.git("checkout", "main", "--", "src/old.ts");
  p.commit("Put one back", "--no-verify");
  expect(p.verify().tasks[0].steps.map(({ status }) => status)).toEqual(["skipped", "done", "skipped", "unchecked"]);
});

test("a step is to do while its task is open, and skipped once it is closed, as the audit has it", () => {
  const p = planned("warn");
  const standing = () => {
    const { driftScore, steps } = p.status().task;
    return [driftScore, ...steps.map(({ status }) => status)];
  };
  expect(standing()).toEqual([0, "todo", "todo", "todo", "unchecked"]);
  p.write({ "src/cart.ts": "1\n", "src/coupon.ts": "1\n" });
  expect(standing()).toEqual([0, "todo", "done", "partial", "unchecked"]);
  expect(p.ok("status")).toMatch(/to do +1\. /);

  expect(p.taskfence("complete", "--yes").stderr).toContain("Steps not done: 1, 3.");
  expect(standing()).toEqual([30, "skipped", "done", "partial", "unchecked"]);
  expect(p.ok("status")).toMatch(/skipped +1\. /);
  p.ship();
  expect(p.verify().driftScore).toBe(30);
});

test("status --line says nothing without a task, follows the work, and never fails", () => {
  const p = project({ config: {} });
  const line = (...args: string[]) => p.taskfence("status", "--line", ...args);
  for (const root of [p.root, p.dir, p.home, join(p.dir, "nowhere")])
    expect(line("--root", root)).toEqual({ status: 0, stdout: "", stderr: "" });

  p.approve(PLAN);
  expect(line().stdout).toBe("Add discounts: active · steps 0/3 · drift 0\n");
  p.write({ "src/cart.ts": "1\n", "src/auth.ts": "1\n" });
  expect(line().stdout).toBe("Add discounts: active · steps 1/3 · 1 outside the plan · drift 20\n");
  p.write({ ".taskfence/config.json": "{" });
  expect(line()).toEqual({ status: 0, stdout: expect.stringMatching(/^Taskfence: .*status\n$/), stderr: "" });
  expect(line("--json").status).toBe(2);
});

test("status --watch shows a change that no hook saw, outlasts a broken config, and ends cleanly", async () => {
  const p = planned();
  const watch = spawn(process.execPath, [CLI, "status", "--watch"], { cwd: p.root, env: p.env });
  let screen = "";
  watch.stdout.on("data", (chunk) => (screen += chunk));
  const shows = (text: string) => expect.poll(() => screen, { timeout: 60_000 }).toContain(text);
  try {
    await shows("Drift score 0 of 100 · 0 of 4 steps done");
    p.write({ ".taskfence/config.json": "{" });
    await shows(".taskfence/config.json:1");
    p.write({ ".taskfence/config.json": "{}", "src/old.ts": "1\n", "yarn.lock": "1\n", "src/\u001b[2J.ts": "1\n" });
    await shows("EXTRA  src/\\u001b[2J.ts: not asked for");
    expect(screen).toMatch(/done +1\. Remove the old flag/);
    expect(screen).toMatch(/minor +create +yarn\.lock/);
    expect(screen).not.toContain("EXTRA  yarn.lock");
    expect(screen).not.toContain("\u001b");
  } finally {
    watch.kill("SIGINT");
  }
  expect(await once(watch, "exit")).toEqual([0, null]);
});

test("strict only warns where the reading is in doubt, in the fence and in the audit", () => {
  const p = project({ config: { mode: "strict" }, files: { "src/index.ts": "1\n", "lib/index.ts": "1\n" } });
  p.approve("1. Update `cart.ts` and `index.ts`.\n");
  expect(p.agent.write("src/auth.ts", "2\n").denied).toContain("src/auth.ts");
  expect(p.agent.write("lib/index.ts", "2\n").told).toContain("the plan does not clearly cover it");
  p.write({ "src/cart.ts": "2\n", "src/old.ts": "2\n" });
  p.ship();
  expect(p.verify().problems).toEqual(["error out-of-scope src/old.ts", "warning out-of-scope lib/index.ts"]);
});
