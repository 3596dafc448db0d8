import { readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readToml, valueAt } from "../../src/hosts/install/toml.js";
import { restoreTty, turnOffTty } from "../../src/hosts/codex/tty.js";
import { CLI, project, workplace } from "../support/project";
import { CHECKOUT, folder, sandbox } from "../support/sandbox";

const filesIn = (root: string) =>
  readdirSync(root, { recursive: true, withFileTypes: true }).flatMap((each) => (each.isFile() ? each.name : []));
const changed = (json: string) => JSON.parse(json).changes.map(({ file }) => file);

test("all hosts install at both scopes, work, and go without a trace", () => {
  const theirs = { hooks: { PreToolUse: [{ hooks: [{ type: "command", command: "./lint" }] }] } };
  const shop = project({ files: { ".codex/hooks.json": `${JSON.stringify(theirs, null, 2)}\n` } });
  shop.env.PATH = `${shop.dir}:${shop.env.PATH}`;
  symlinkSync(CLI, join(shop.dir, "taskfence"));
  expect(changed(shop.ok("install", "all", "--scope", "project", "--json"))).toEqual([
    ".claude/settings.json",
    ".codex/hooks.json",
    ".codex/config.toml",
    ".opencode/plugins/taskfence.js",
    ".pi/extensions/taskfence.js",
    ".omp/extensions/taskfence.js",
    ".github/hooks/taskfence.json",
    ".cursor/hooks.json",
    ".gemini/settings.json",
  ]);
  shop.git("add", "-A");
  expect(shop.git("diff", "--cached")).not.toMatch(new RegExp(`${CHECKOUT}|${shop.dir}`));
  expect(changed(shop.ok("install", "all", "--json"))).toHaveLength(9);
  expect(changed(shop.ok("install", "all", "--json"))).toEqual([]);

  shop.write({ ".omp/extensions/taskfence.js": `${shop.read(".omp/extensions/taskfence.js")}edited();\n` });
  const { checks } = JSON.parse(shop.taskfence("doctor", "codex", "omp", "--json").stdout);
  const statuses = (host: string) => checks.filter(({ name }) => name === host).map(({ status }) => status);
  // The user's copy, the project's, and whether either has fired. Codex trusts neither yet.
  expect(statuses("codex")).toEqual(["problem", "problem", "warning"]);
  expect(statuses("omp")).toEqual(["ok", "warning", "warning"]);

  shop.ok("uninstall");
  shop.ok("uninstall", "--scope", "project");
  shop.git("add", "-A");
  expect(shop.git("status", "--porcelain")).toBe("");
  expect(filesIn(shop.home)).toEqual([".gitconfig"]);
});

test("with no name, only hosts that the machine has are set up, and another program's plugin is left alone", () => {
  const box = sandbox();
  const home = workplace(box.home, { ...box.env, PATH: box.dir });
  const { taskfence } = home;
  taskfence("install", "codex", "opencode");
  taskfence("uninstall");
  home.write({ ".pi/agent/settings.json": "{}\n" });
  expect(changed(taskfence("install", "--json").stdout)).toEqual(
    [".claude/settings.json", ".pi/agent/extensions/taskfence.js"].map((file) => join(box.home, file)),
  );

  home.write({ ".pi/agent/extensions/taskfence.js": "export default () => {};\n" });
  expect(taskfence("install", "pi")).toMatchObject({ status: 2, stderr: expect.stringContaining("not written by") });
  taskfence("uninstall", "pi");
  expect(home.read(".pi/agent/extensions/taskfence.js")).toBe("export default () => {};\n");
});

test("hooks that two hosts share go only with the host whose they are", () => {
  const shop = project();
  shop.env.PI_CODING_AGENT_DIR = join(shop.home, "agent");
  shop.ok("install", "claude", "copilot", "--scope", "project");
  shop.ok("install", "pi");
  const files = () => [".claude/settings.json", "../home/agent/extensions/taskfence.js"].map(shop.read);
  const before = files();
  expect(shop.ok("uninstall", "copilot", "--scope", "project")).toContain(
    "which Copilot CLI runs too. Run `taskfence uninstall claude --scope project`.",
  );
  shop.ok("uninstall", "omp");
  expect(files()).toEqual(before);
  expect(changed(shop.ok("uninstall", "pi", "--json"))).toHaveLength(1);
});

function withConfig(text: string) {
  const { dir, env } = sandbox();
  const shop = folder(dir, env);
  shop.write({ ".codex/config.toml": text });
  return (change: typeof turnOffTty) => {
    const { changes, warnings } = change({ root: dir });
    for (const each of changes) each.apply();
    return { text: shop.read(".codex/config.toml"), warnings };
  };
}

test.each([
  ['model = "x"\n[tui]\ntheme = "a"\n', 'model = "x"\n[tui]\ntheme = "a"\n[features]\n*\n'],
  ["[ features ] # mine\r\nplugins = false\r\n", "[ features ] # mine\r\n*\r\nplugins = false\r\n"],
  ["features.plugins = false\n[tui]\n", "features.*\nfeatures.plugins = false\n[tui]\n"],
  [
    'a = """\n[features]\n"""\nb = [\n["features"]\n]\n',
    'a = """\n[features]\n"""\nb = [\n["features"]\n]\n[features]\n*\n',
  ],
  ["[profiles.a.features]\nb = true\n", "[profiles.a.features]\nb = true\n[features]\n*\n"],
  ["[features]\nunified_exec_tty = false\n", "[features]\nunified_exec_tty = false\n"],
])("TTY commands are turned off in %j, and back on", (before, after) => {
  const apply = withConfig(before);
  expect(apply(turnOffTty).text.replace(/unified_exec_tty = false # [^\r\n]*/, "*")).toBe(after);
  expect(apply(restoreTty).text).toBe(before);
});

test.each(["features = { plugins = false }\n", "[features]\nunified_exec_tty = true"])(
  "%j is left to its owner",
  (text) => {
    expect(withConfig(text)(turnOffTty)).toEqual({
      text,
      warnings: [expect.stringContaining("unified_exec_tty = false")],
    });
  },
);

test.each([
  '[projects."/a.b/#c"]\ntrust_level = "trusted"',
  "[projects]\n'/a.b/#c' = { trust_level = 'trusted' } # mine\r\n",
  'projects."/a.b/#c".trust_level = "trusted"\n',
])("trust is read from %j", (text) => {
  expect(valueAt(readToml(text), "projects", "/a.b/#c", "trust_level")).toBe("trusted");
});
