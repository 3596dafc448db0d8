/** The user's own agent in a task's sandbox: the real hosts, the real srt, and a scripted model. */
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { binaryOf, hostEnvironment } from "../real-hosts/support/claude";
import { GEMINI_API } from "../real-hosts/support/gemini-api";
import { pinned } from "../real-hosts/support/host";
import { scriptedModel } from "../real-hosts/support/model";
import { scriptedModel as otherModel } from "../real-hosts/support/openai";
import { bash, fixPlan, shop } from "../real-hosts/support/shop";
import { CLI } from "../support/project";
import { withOrigin } from "../workspace/kit";
import { start, taskfence } from "./support";

type Repo = ReturnType<typeof withOrigin>;

const skill = (name: string) => `---\nname: ${name}\ndescription: The ${name} skill.\n---\nDo it.\n`;

function withSrt<R extends Repo>(repo: R): R {
  rmSync(join(repo.bin, "sbx"));
  symlinkSync(join(import.meta.dirname, "node_modules/.bin/srt"), join(repo.bin, "srt"));
  return repo;
}

function inHome(repo: Repo, files: Record<string, string | null>) {
  repo.write(Object.fromEntries(Object.entries(files).map(([path, text]) => [join(repo.home, path), text])));
}

function link(target: string, path: string) {
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(target, path);
}

/** Runs Taskfence beside the model's server, and returns all that it printed. */
async function session({ root }: Repo, env: Record<string, string>, ...args: string[]) {
  const { child, closed, output } = start({ root, env }, taskfence(...args));
  child.stdin.end();
  expect(await closed, output()).toBe(0);
  return output();
}

/** A user of Claude Code whose files a dotfile manager has linked. */
async function claudeUser(repo: Repo) {
  inHome(repo, {
    "dotfiles/CLAUDE.md": "Answer in haiku. See @style.md and @~/notes/git.md but not `@style.md`.\n",
    "dotfiles/style.md": "Tabs are welcome. @CLAUDE.md\n",
    "notes/git.md": "Rebase often.\n",
    "dotfiles/skills/tidy/SKILL.md": skill("tidy-imports"),
    ".claude/rules/tests.md": "Tests tell stories.\n",
    ".claude/.credentials.json": '{ "note": "secret-login" }',
    ".claude.json": '{ "note": "secret-mcp-token" }',
    ".claude/settings.json": JSON.stringify({
      env: { MINE: "secret-variable" },
      permissions: { deny: ["Bash(git log:*)"] },
    }),
  });
  link("../dotfiles/CLAUDE.md", join(repo.home, ".claude/CLAUDE.md"));
  link("../dotfiles/skills", join(repo.home, ".claude/skills"));
  repo.write({
    "CLAUDE.local.md": "My port is 4711.\n",
    ".claude/settings.local.json": JSON.stringify({
      env: { MINE: "secret-local" },
      permissions: { deny: ["Read(/src/auth.ts)"] },
    }),
  });
  const model = await scriptedModel();
  const scratch = hostEnvironment(repo, model.url);
  return { model, env: { ...scratch, PATH: `${repo.bin}:${scratch.PATH}` } };
}

const BROUGHT = ["Answer in haiku", "Tabs are welcome", "Rebase often", "Tests tell stories", "4711", "tidy-imports"];
const HEADLESS = ["--", "-p", "Look around.", "--permission-mode", "default", "--allowedTools", "Bash"];

test("Claude Code has the user's instructions, skills and deny rules, read-only, and not their login", async () => {
  const script = `cat ~/.claude/.credentials.json ~/.claude/settings.json ~/.claude.json "$1"/.claude/*
    cd "$CLAUDE_CONFIG_DIR"
    for file in CLAUDE.md settings.json rules/new.md skills/tidy/SKILL.md agents/new.md own.txt; do
      (echo >> $file) 2>/dev/null && echo "wrote $file"
    done
    mv skills moved 2>/dev/null && echo "wrote skills"; true`;
  const repo = withSrt(withOrigin(shop({ files: { "reach.sh": script, "src/auth.ts": "export {};\n" } })));
  repo.program("claude", `exec "${binaryOf()}" "$@"`);
  const { model, env } = await claudeUser(repo);
  const reads = { tool: "Read", input: { file_path: join(repo.taskHome, "clones/shop/look/src/auth.ts") } };
  const [log, reach] = [bash("git log -1"), bash(`sh reach.sh ${repo.root}`)];
  model.play([log, reads, reach]);
  expect(await session(repo, env, "new", "look", ...HEADLESS)).toMatch(/but not these in .*: settings.json/);

  expect(BROUGHT.filter((text) => !model.requests[0].includes(text))).toEqual([]);
  expect(model.requests[0].match(/in haiku|tell stories/g)).toHaveLength(2);
  expect(model.results.get(log)).toMatchObject({ isError: true, text: expect.stringContaining("denied") });
  expect(model.results.get(reads)).toMatchObject({ isError: true, text: expect.stringContaining("denied") });
  expect(model.results.get(reach).text.match(/wrote \S+/g)).toEqual(["wrote own.txt"]);
  expect(model.requests.join()).not.toContain("secret-");
  expect(repo.list()).toMatchObject([{ unpushed: { files: 0 } }]);

  inHome(repo, { "notes/git.md": "Merge often.\n", "dotfiles/skills/tidy": null });
  await session(repo, env, "do", "look", ...HEADLESS);
  expect(model.requests.at(-1)).toContain("Merge often");
  expect(model.requests.at(-1)).not.toMatch(/Rebase often|tidy-imports/);
});

test("under sbx, Claude Code has them from the read-only mount", async () => {
  const repo = withOrigin();
  const { model, env } = await claudeUser(repo);
  // The image has a home of its own.
  const image = hostEnvironment({ ...repo, home: join(repo.dir, "image") }, model.url);
  const variables = Object.entries(image).map(([name, value]) => `${name}='${value}'`);
  repo.program("claude", `shift; exec env ${variables.join(" ")} "${binaryOf()}" "$@"`);
  const log = bash("git log -1");
  model.play([log]);
  await session(repo, env, "new", "look", ...HEADLESS);
  expect(BROUGHT.filter((text) => !model.requests[0].includes(text))).toEqual([]);
  expect(model.results.get(log).isError).toBe(true);
});

test("Gemini CLI is fenced by the plan that it starts with, under the user's instructions and policies", async () => {
  const repo = withSrt(withOrigin(shop()));
  repo.program(
    "gemini",
    `exec "${process.execPath}" "${pinned("gemini", "@google/gemini-cli/bundle/gemini.js")}" "$@"`,
  );
  inHome(repo, {
    "plan.md": fixPlan(),
    ".gemini/GEMINI.md": "Answer in haiku. @./more/style.md\n",
    ".gemini/more/style.md": "Tabs are welcome.\n",
    ".agents/skills/tidy/SKILL.md": skill("tidy-imports"),
    ".gemini/policies/mine.toml":
      '[[rule]]\ntoolName = "run_shell_command"\ncommandPrefix = "git log"\ndecision = "deny"\npriority = 900\n',
    ".gemini/settings.json": JSON.stringify({
      model: { name: "gemini-2.5-pro" },
      security: { auth: { selectedType: "gemini-api-key" } },
      privacy: { usageStatisticsEnabled: false },
      mcpServers: { mine: { command: "true", env: { TOKEN: "secret-token" } } },
    }),
  });
  const model = await otherModel(GEMINI_API);
  const env = {
    ...repo.env,
    GEMINI_API_KEY: "dummy",
    GOOGLE_GEMINI_BASE_URL: new URL(model.url).origin,
    GEMINI_CLI_SYSTEM_SETTINGS_PATH: join(repo.dir, "system/settings.json"),
    GEMINI_CLI_NO_RELAUNCH: "true",
  };
  const writes = (file_path: string) => ({ tool: "write_file", input: { file_path, content: "Text.\n" } });
  const [stray, log] = [writes("src/stray.js"), { tool: "run_shell_command", input: { command: "git log -1" } }];
  model.play([[writes("docs/add.md"), stray, log]]);
  const plan = ["--plan", join(repo.home, "plan.md"), "--yes"];
  await session(repo, env, "new", "fix", "--agent", "gemini", ...plan, "--", "--yolo", "-p", "Fix add.");

  for (const text of ["Answer in haiku", "Tabs are welcome", "tidy-imports"]) expect(model.heard()).toContain(text);
  expect(model.resultOf(stray)).toContain("Taskfence");
  expect(model.resultOf(log)).toMatch(/denied by policy/i);
  const [{ path, ...task }] = repo.list();
  expect(task).toMatchObject({ status: "active", signed: true });
  expect(["docs/add.md", "src/stray.js"].map((file) => existsSync(join(path, file)))).toEqual([true, false]);
  const settings = readFileSync(join(repo.taskHome, "tasks/shop/fix/gemini/.gemini/settings.json"), "utf8");
  expect(settings).toContain("tasks/shop/fix/plugin/dist/hook/index.cjs");
  expect(settings).not.toContain("secret-");

  const input = 'cd "$GEMINI_CLI_HOME"; mv .gemini moved || echo >> .gemini/settings.json || echo refused';
  expect(repo.run(process.execPath, [CLI, "do", "fix", "--sbx"], { input }).stdout).toBe("refused\n");
  repo.cloneAt(path).write({ ".gemini/settings.json": '{ "hooksConfig": { "enabled": false } }' });
  expect(repo.taskfence("do", "fix").stderr).toMatch(/was not started[^]*turns every hook off/);
});

test("each host's own hook is tried before it starts, and do starts the same host", () => {
  const repo = withOrigin();
  for (const [host, program] of Object.entries({ codex: "codex", opencode: "opencode", cursor: "cursor-agent" })) {
    repo.program(program, `echo ${host} ran`);
    repo.newTask(host, "--agent", host);
    expect(repo.ok("do", host)).toBe(`${host} ran`);
  }
  const own = join(repo.taskHome, "tasks/shop/codex/codex");
  expect(Object.values(repo.sandboxes())[0]).toMatchObject({
    env: { CODEX_HOME: own },
    mounts: expect.arrayContaining([own, `${own}/hooks.json:ro`, `${own}/config.toml:ro`]),
  });
  expect(repo.taskfence("new", "one", "--agent", "vscode").stderr).toContain("taskfence do --ide");
  expect(repo.taskfence("new", "one", "--agent", "pi").stderr).toContain("Add --sandbox srt");

  repo.program("pi", "echo pi ran");
  const unwalled = ["new", "one", "--agent", "pi", "--sandbox", "none"];
  expect(repo.taskfence(...unwalled)).toMatchObject({ status: 2, stderr: expect.stringContaining("install pi") });
  repo.ok("install", "pi", "--scope", "user");
  expect(repo.ok(...unwalled)).toBe("pi ran");
});

test("a link in the agent's folder is replaced and not followed, and what cannot be brought is named", () => {
  const repo = withSrt(withOrigin());
  repo.program("claude", "true");
  repo.newTask("one");
  const [own, outside] = [join(repo.taskHome, "tasks/shop/one/claude"), join(repo.home, "outside")];
  inHome(repo, {
    "outside/kept.md": "Kept.\n",
    ".claude/CLAUDE.md": "Mine.\n",
    ".claude/rules/kept.md": "A rule.\n",
    ".claude/.credentials.json": "{}",
  });
  link("absent", join(repo.home, ".claude/rules/gone.md"));
  link("../.credentials.json", join(repo.home, ".claude/rules/login.md"));
  link(".", join(repo.home, ".claude/rules/again"));
  rmSync(join(own, "rules"), { recursive: true });
  link(outside, join(own, "rules"));
  link(join(outside, "kept.md"), join(own, "CLAUDE.md"));

  expect(repo.taskfence("do", "one").stderr).toMatch(/gone.md \(a broken link\).*login.md \(hidden/);
  expect(readFileSync(join(outside, "kept.md"), "utf8")).toBe("Kept.\n");
  expect(readFileSync(join(own, "CLAUDE.md"), "utf8")).toBe("Mine.\n");
  expect(readdirSync(join(own, "rules"))).toEqual(["kept.md"]);

  inHome(repo, { ".claude/settings.json": '{ "permissions": ' });
  expect(repo.run(process.execPath, [CLI, "do", "one"]).stderr).toContain(".claude/settings.json:1");
});
