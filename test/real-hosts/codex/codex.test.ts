import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { adding, converse, patch, pinned, staged } from "../support/host";
import type { Host, Stage } from "../support/host";
import { DELEGATED } from "../support/openai";
import { refusalStory } from "../support/questions";
import { failureStory, sharedStories } from "../support/scenario";
import { FIXED, fixPlan } from "../support/shop";

const command = (...args: string[]) => ({
  program: process.execPath,
  args: [pinned("codex", "@openai/codex/bin/codex.js"), ...args],
  env: { SCRIPTED_KEY: "dummy-key-for-the-scripted-model" },
});

const configOf = ({ home }: Stage) => join(home, ".codex/config.toml");
const trustProject = (stage: Stage) =>
  appendFileSync(configOf(stage), `[projects."${stage.root}"]\ntrust_level = "trusted"\n`);

function configure(stage: Stage) {
  stage.write({
    [configOf(stage)]: `model = "${stage.options.model ?? "gpt-5.5"}"
model_provider = "scripted"
sandbox_mode = "workspace-write"
# Its sandbox would make an empty .git in /tmp, and so a project of every folder there.
[sandbox_workspace_write]
exclude_slash_tmp = true
[features]
plugins = false
multi_agent_v2 = true
# Its terminal interface would open by offering a newer model.
[notice.model_migrations]
"gpt-5.5" = "gpt-6-sol"
[analytics]
enabled = false
[model_providers.scripted]
name = "scripted"
base_url = "${stage.model.url}"
wire_api = "responses"
env_key = "SCRIPTED_KEY"
`,
  });
}

/** Records what /hooks would, from the keys and hashes that Codex itself gives. */
async function trustHooks(stage: Stage) {
  const server = converse(stage, command("app-server"));
  server.send({ id: 1, method: "initialize", params: { clientInfo: { name: "test", version: "1" } } });
  server.send({ method: "initialized" });
  server.send({ id: 2, method: "hooks/list", params: { cwds: [stage.root] } });
  let message = await server.next();
  while (message.id !== 2) message = await server.next();
  for (const { key, currentHash } of message.result.data[0].hooks) {
    appendFileSync(configOf(stage), `[hooks.state."${key}"]\ntrusted_hash = "${currentHash}"\n`);
  }
}

const applies = (input: string) => ({ tool: "apply_patch", input });
const runs = (cmd: string, more = {}) => ({ tool: "exec_command", input: { cmd, login: false, ...more } });

const codex: Host = {
  name: "codex",
  async prepare(stage) {
    configure(stage);
    trustProject(stage);
    await trustHooks(stage);
  },
  headless: (_, prompt) => command("exec", prompt),
  // Its background server would outlive the test.
  interactive: () => command("--no-daemon"),
  greeting: /gpt-5\.5/i,
  writes: (path, content) => applies(adding(path, content)),
  runs: (line) => runs(line, { yield_time_ms: 30_000 }),
  delegates: (inner) => [
    {
      namespace: "collaboration",
      tool: "spawn_agent",
      input: { task_name: "part", message: DELEGATED, fork_turns: "none" },
      inner,
    },
    { namespace: "collaboration", tool: "wait_agent", input: { timeout_ms: 60_000 } },
  ],
  failedCall: { outcome: "ran" },
  mayCommit: false,
};

sharedStories(codex);
failureStory(codex);
refusalStory(codex, "terminal");

test("Codex still runs a call that a hook asks about, which is why the fence refuses there", async () => {
  const answer = { hookEventName: "PreToolUse", permissionDecision: "ask", permissionDecisionReason: "May it?" };
  const asks = `echo '${JSON.stringify({ hookSpecificOutput: answer })}'; touch "$HOME/asked"`;
  const hooks = { PreToolUse: [{ hooks: [{ type: "command", command: asks }] }] };
  const repo = await staged({
    ...codex,
    prepare(stage) {
      stage.write({ [join(stage.home, ".codex/hooks.json")]: JSON.stringify({ hooks }) });
      return codex.prepare(stage);
    },
  });
  const ui = await repo.opens();
  repo.model.play([codex.writes("unasked.md", "x")]);
  await ui.types("Write it.");
  await ui.shows(/Done\./);
  await ui.quits();

  expect(repo.has("../home/asked")).toBe(true);
  expect(repo.has("unasked.md")).toBe(true);
});

test("every form of apply_patch is judged, a command is judged in its own folder, and no TTY is given", async () => {
  const repo = await staged(codex);
  repo.approve(fixPlan({ delete: ["src/old.ts"] }));
  const hereDocument = (text: string) => runs(`cd docs && apply_patch <<'EOF'\n${text}EOF`);
  const move = (to: string) =>
    patch("*** Update File: src/old.ts", `*** Move to: ${to}`, "@@", "-export const old = true;", "+old");
  const refused = {
    "Creating src/new.ts": applies(move("src/new.ts")),
    "Deleting README.md": applies(patch("*** Add File: docs/half.md", "+half", "*** Delete File: README.md")),
    "Creating stray.md": hereDocument(adding("../stray.md", "stray")),
    "Creating src/docs/a.md": runs("echo a > docs/a.md", { workdir: "src" }),
    "Creating far.md": runs(`echo a > ${repo.root}/far.md`, { workdir: repo.home }),
    "is approved only in": runs("npm test", { workdir: "src" }),
  };
  const tty = runs("cat", { tty: true });
  await repo.say([
    ...Object.values(refused),
    applies(move("docs/old.md")),
    hereDocument(adding("here.md", "here")),
    runs("echo a > a.md", { workdir: "docs" }),
    tty,
    codex.writes("src/add.js", FIXED),
  ]);

  for (const [reason, step] of Object.entries(refused)) expect(repo.model.resultOf(step)).toContain(reason);
  expect(repo.model.resultOf(tty)).toContain("TTY execution is disabled");
  expect(repo.receipts().filter(({ outcome }) => outcome === "unknown")).toEqual([]);
  repo.commit();
  const audit = repo.verify();
  expect(audit).toMatchObject({ verdict: "pass", problems: [] });
  const changed = ["docs/a.md", "docs/here.md", "docs/old.md", "src/add.js", "src/old.ts"];
  expect(audit.origins).toEqual(Object.fromEntries(changed.map((path) => [path, "agent"])));
});

test("the calls inside a script are fenced, and a command that outlives its call is still the agent's", async () => {
  const repo = await staged(codex);
  repo.write({
    [configOf(repo)]: repo.read("../home/.codex/config.toml").replace("[features]", "$&\ncode_mode = true"),
  });
  repo.approve(fixPlan());
  const patches = [adding("src/add.js", FIXED), adding("src/stray.js", "stray")];
  const script = {
    tool: "exec",
    input: patches.map((text) => `await tools.apply_patch(${JSON.stringify(text)});`).join("\n"),
  };
  await repo.say([
    script,
    runs("sleep 1; echo a > docs/a.md; sleep 60", { yield_time_ms: 250 }),
    codex.runs("until test -f docs/a.md; do sleep 0.1; done"),
  ]);

  expect(repo.model.resultOf(script)).toContain("src/stray.js is not approved");
  repo.commit();
  expect(repo.verify().origins).toEqual({ "src/add.js": "agent", "docs/a.md": "agent" });
});

test("tools that change no file run in strict, whichever namespace they are in", async () => {
  const repo = await staged(codex);
  const features = ["current_time_reminder", "token_budget", "code_mode"].map((name) => `\n${name} = true`).join("");
  repo.write({ [configOf(repo)]: repo.read("../home/.codex/config.toml").replace("[features]", `$&${features}`) });
  repo.approve(fixPlan());
  const calls = ["clock__curr_time", "goals__get_goal", "get_context_remaining"].map((name) => `tools.${name}({})`);
  const script = { tool: "exec", input: `text(JSON.stringify(await Promise.all([${calls}])))` };
  await repo.say([script]);

  expect(repo.model.resultOf(script)).toMatch(/Script completed.*current_time.*goal.*tokens/);
  expect(repo.receipts().filter(({ type }) => type === "call")).toEqual([]);
});

test("doctor says when Codex skips the hooks, as it then does", async () => {
  const repo = await staged({ ...codex, prepare: configure });
  repo.approve(fixPlan());
  expect(repo.doctor()).toContain("problem: Codex does not trust this project");
  trustProject(repo);
  await repo.say([codex.writes("src/stray.js", "stray")]);

  expect(repo.read("src/stray.js")).toBe("stray\n");
  expect(repo.doctor()).toMatch(/problem: Codex does not trust the hooks for .*PreToolUse[^]*never fired/);
  await trustHooks(repo);
  expect(repo.doctor()).toMatch(/^ok: .*Codex trusts it/);
});
