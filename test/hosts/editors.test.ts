import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { plan, project, shortPlan } from "../support/project";
import { editors } from "./editors";

const refusedFiles = (reason?: string) => reason?.match(/\S+(?= is not approved)/g) ?? reason;

test("each of the editors' tools is judged by what it does", () => {
  const shop = project();
  shop.approve(plan());
  const { refusal } = editors(shop);
  const [cart, auth, old] = ["cart", "auth", "old"].map((name) => join(shop.root, `src/${name}.ts`));
  const swap = (filePath: string) => ({ filePath, oldString: "true", newString: "false" });
  const STRAY = ["src/auth.ts"];
  const unknown = expect.stringContaining("allowTools");
  const cases = [
    ["cursor", "Write", { file_path: cart, content: "x" }, undefined],
    ["cursor", "Write", { file_path: "src/auth.ts", content: "x" }, STRAY],
    ["cursor", "Delete", { file_path: old }, undefined],
    ["cursor", "Delete", { file_path: cart }, ["src/cart.ts"]],
    ["cursor", "Shell", { command: "git status", cwd: "" }, undefined],
    ["cursor", "Shell", { command: "echo x > auth.ts", cwd: join(shop.root, "src") }, STRAY],
    ["cursor", "FetchMcpResource", { server: "s", uri: "u", download_path: "src/auth.ts" }, STRAY],
    ["cursor", "Grep", { pattern: "x", file_path: auth }, undefined],
    ["cursor", "MCP:deploy", {}, unknown],
    ["vscode", "read_file", { filePath: auth }, undefined],
    ["vscode", "manage_todo_list", {}, undefined],
    ["vscode", "replace_string_in_file", swap(cart), undefined],
    ["vscode", "insert_edit_into_file", { filePath: pathToFileURL(auth).href, code: "x" }, STRAY],
    ["vscode", "edit_notebook_file", { filePath: auth }, STRAY],
    ["vscode", "multi_replace_string_in_file", { replacements: [swap(cart), swap(auth)] }, STRAY],
    ["vscode", "editFiles", { files: ["src/cart.ts", "src/auth.ts"] }, STRAY],
    ["vscode", "apply_patch", { input: `*** Begin Patch\n*** Delete File: ${auth}\n*** End Patch` }, STRAY],
    ["vscode", "run_in_terminal", { command: "git status" }, undefined],
    ["vscode", "send_to_terminal", { id: "1", command: "y" }, undefined],
    ["vscode", "send_to_terminal", { id: "1", command: "echo x > src/auth.ts" }, STRAY],
    ["vscode", "create_and_run_task", { task: { command: "rm", args: ["src/auth.ts"] } }, STRAY],
    ["vscode", "run_vscode_command", { commandId: "git.push" }, unknown],
  ] as const;
  for (const [host, tool, input, expected] of cases)
    expect(refusedFiles(refusal[host](tool, input)), `${host} ${tool}`).toEqual(expected);

  const key = join(shop.home, ".local/state/taskfence");
  expect([refusal.cursor("Read", { file_path: key }), refusal.vscode("list_dir", { path: key })]).toEqual(
    Array(2).fill(expect.stringContaining("Taskfence refused")),
  );
});

test.each([
  ["cursor", "Shell"],
  ["vscode", "run_in_terminal"],
] as const)("%s's commands start where its last one left the shell", (host, tool) => {
  const shop = project();
  shop.approve(shortPlan());
  const run = (command: string) => refusedFiles(editors(shop).refusal[host](tool, { command }));
  expect(run("echo x > cart.ts")).toEqual(["cart.ts"]);
  expect(run("cd secrets && echo x > prod.json")).toEqual(["secrets/prod.json"]);
  expect(run("cd src && ls")).toBeUndefined();
  expect([run("echo x > cart.ts"), run("echo x > auth.ts")]).toEqual([undefined, ["src/auth.ts"]]);
  expect([run("cd .."), run("echo x > src/cart.ts")]).toEqual([undefined, undefined]);
});

test("a cd that the person did not let run moves nothing, and a refusal says where the shell is taken to be", () => {
  const shop = project();
  shop.approve(shortPlan());
  const { cursor, vscode, refusal } = editors(shop);
  const move = (tool_name: string) => ({ tool_name, tool_input: { command: "cd secrets && ls" }, tool_use_id: "cd" });
  const inPlan = { command: "echo x > src/cart.ts" };

  cursor("preToolUse", move("Shell"));
  expect(refusal.cursor("Shell", inPlan)).toContain(`taken to be in ${shop.root}/secrets`);
  cursor("postToolUseFailure", { ...move("Shell"), failure_type: "permission_denied" });
  expect(refusal.cursor("Shell", inPlan)).toBeUndefined();

  vscode("PreToolUse", move("run_in_terminal"));
  const tool_response = "The user chose to skip the tool call, they want to proceed without running it";
  vscode("PostToolUse", { ...move("run_in_terminal"), tool_response });
  expect(refusal.vscode("run_in_terminal", inPlan)).toBeUndefined();
});

test("an edit is judged by its own project's task, whichever folder the editor has open", () => {
  const shop = project();
  shop.approve(shortPlan());
  const { vscode, refusal } = editors(shop);
  const auth = join(shop.root, "src/auth.ts");
  for (const cwd of [project().root, dirname(shop.root)]) {
    const call = { cwd, tool_name: "create_file", tool_input: { filePath: auth }, tool_use_id: cwd };
    expect(vscode("PreToolUse", call).hookSpecificOutput.permissionDecisionReason).toContain("not approved");
    expect(refusal.cursor("Write", { file_path: auth }, { workspace_roots: [cwd] })).toContain("not approved");
  }
});

test("VS Code's hooks are no sign of Copilot CLI, and Gemini CLI's old switches are kept", () => {
  const shop = project();
  const settings = join(shop.home, ".gemini/settings.json");
  const switches = { hooks: { enabled: true, disabled: ["theirs"] } };
  shop.write({ [settings]: JSON.stringify(switches) });
  shop.ok("install", "vscode", "gemini");
  const checked = JSON.parse(shop.taskfence("doctor", "--json").stdout).checks.map(({ name }) => name);
  expect([checked.includes("vscode"), checked.includes("copilot")]).toEqual([true, false]);
  shop.ok("uninstall");
  expect(JSON.parse(readFileSync(settings, "utf8"))).toEqual(switches);
});

test("Cursor's task is found among several folders, its planner is briefed, and a stopped agent is not restarted", () => {
  const shop = project({ config: {} });
  const { cursor, refusal } = editors(shop);
  expect(cursor("beforeSubmitPrompt", { prompt: "Plan it.", composer_mode: "plan" }).additional_context).toContain(
    "end your plan with a contract block",
  );
  shop.approve(shortPlan());
  const several = { workspace_roots: [project().root, shop.root] };
  expect(refusal.cursor("Write", { file_path: join(shop.root, "src/auth.ts") }, several)).toContain("not approved");
  expect(refusal.cursor("Write", { file_path: join(shop.home, ".cursor/plans/a.plan.md") })).toBeUndefined();

  shop.agent.write("src/pricing/tax.ts", "1\n");
  expect(cursor("stop", { status: "aborted" }).followup_message).toBeUndefined();
  expect(cursor("stop", { status: "completed" }).followup_message).toContain("steps that are not done");
});

test("the hosts' hook settings are guarded, and what teams edit beside them is not", () => {
  const shop = project();
  shop.approve(shortPlan({ change: ["**"] }));
  const guarded = [".cursor/hooks.json", ".cursor/hooks/check.sh", ".github/hooks/other.json"];
  const ordinary = [".cursor/rules/style.mdc", ".github/copilot-instructions.md", ".vscode/settings.json"];
  for (const path of guarded) expect(shop.agent.write(path, "{}\n").denied, path).toContain("it is protected");
  for (const path of ordinary) expect(shop.agent.write(path, "{}\n").denied, path).toBeUndefined();

  const unfenced = project();
  unfenced.write(Object.fromEntries([...guarded, ...ordinary].map((path) => [path, "{}\n"])));
  unfenced.commit();
  expect(unfenced.verify().problems).toEqual(guarded.map((path) => `warning setup-changed ${path}`));
});

test("install keeps a person's own hooks, uninstall leaves what was there, and doctor finds what stops the hooks", () => {
  const shop = project();
  const theirs =
    '{\n  // Ours\n  "version": 1,\n  "hooks": {\n    "stop": [\n      {\n        "command": "./notify.sh"\n      }\n    ]\n  }\n}\n';
  shop.write({ ".cursor/hooks.json": theirs });
  shop.commit();
  for (const scope of ["user", "project"]) shop.ok("install", "cursor", "vscode", "--scope", scope);
  expect(shop.read(".cursor/hooks.json")).toMatch(/Ours.*notify\.sh.*hook cursor/s);
  const problems = () =>
    JSON.parse(shop.taskfence("doctor", "cursor", "vscode", "--json").stdout)
      .checks.filter(({ name, status }) => status === "problem" && ["cursor", "vscode"].includes(name))
      .map(({ message }) => message);
  expect(problems()).toEqual([]);

  shop.ok("install", "claude", "--scope", "project");
  const ungrouped = shop.read(".claude/settings.json").replaceAll('"{ ', '"').replaceAll('; }"', '"');
  shop.write({ ".claude/settings.json": ungrouped, ".vscode/settings.json": '{ "chat.useHooks": false, } // Off' });
  expect(problems()).toEqual([
    expect.stringContaining("turns every hook off"),
    expect.stringContaining("cannot read its input"),
  ]);

  shop.write({ ".claude/settings.json": null, ".vscode/settings.json": null });
  for (const scope of ["user", "project"]) shop.ok("uninstall", "cursor", "vscode", "--scope", scope);
  expect(shop.git("status", "--porcelain")).toBe("");
  expect(shop.run("grep", ["-rl", "hooks", join(shop.home, ".cursor"), join(shop.home, ".copilot")]).stdout).toBe("");
});
