/** The fence asks in a permission mode only because these show that Claude Code waits there for the person. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { expect, test } from "vitest";
import { binaryOf, hostEnvironment, pluginCopy } from "./support/claude";
import { claudeInTerminal } from "./support/claude-terminal";
import { scriptedModel } from "./support/model";
import { ASKING_PLAN, bash, shop } from "./support/shop";

const about = (path: string) => new RegExp(`Taskfence: [^:]*${path}.*Do you want`);

test.for(["default", "acceptEdits", "plan", "auto", "dontAsk", "bypassPermissions"])(
  "in %s mode the terminal shows the question, and only a yes adds the file",
  async (mode) => {
    const repo = shop();
    repo.approve(ASKING_PLAN);
    const ui = await claudeInTerminal(repo, mode);
    const edit = { file_path: join(repo.root, "src/auth.ts"), old_string: "true", new_string: "false" };
    ui.model.play([
      repo.reads("src/auth.ts"),
      { tool: "Edit", input: edit },
      bash("echo failing > src/shell.js; exit 3"),
      repo.writes("src/no.js", "no\n"),
    ]);
    await ui.types("Fix add.");

    await ui.shows(about("src/auth.ts"));
    ui.keep(`claude-${mode}-edit`);
    expect(repo.read("src/auth.ts")).toContain("true");
    // Where the host offers to accept all edits from now on, that must not answer the fence's later questions.
    await ui.picks(mode === "default" ? "Yes, and" : "Yes");
    await ui.shows(about("src/shell.js"));
    expect(repo.has("src/shell.js")).toBe(false);
    await ui.picks("Yes");
    await ui.shows(about("src/no.js"));
    await (mode === "default" ? ui.press("Escape") : ui.picks("No"));
    await ui.shows(/Rejected write/);
    await ui.quits();

    expect(repo.has("src/no.js")).toBe(false);
    repo.ship();
    expect(repo.addedLate()).toEqual([["src/auth.ts"], ["src/shell.js"]]);
    expect(repo.verify()).toMatchObject({ verdict: "pass", tasks: [{ signer: { trusted: true } }] });
  },
);

test("a sub-agent's question outlasts the main agent's turn", async () => {
  const repo = shop();
  repo.approve(ASKING_PLAN);
  const ui = await claudeInTerminal(repo, "acceptEdits");
  const input = { description: "A part", prompt: "Do the delegated part.", run_in_background: true };
  ui.model.play([{ tool: "Agent", input, inner: [repo.writes("src/yes.js", "yes\n"), bash("touch src/no.js")] }]);
  await ui.types("Fix add.");

  await ui.shows(/Waiting for 1 background agent.*Taskfence: [^:]*src\/yes\.js.*Do you want/);
  ui.keep("claude-sub-agent");
  await ui.picks("Yes");
  await ui.shows(about("src/no.js"));
  await ui.picks("No");
  await ui.shows(/Agent "A part" (finished|completed)/);
  await ui.quits();

  expect(repo.has("src/no.js")).toBe(false);
  repo.ship();
  expect(repo.addedLate()).toEqual([["src/yes.js"]]);
  expect(repo.verify()).toMatchObject({ verdict: "pass", origins: { "src/yes.js": "agent" } });
});

test("in print mode nobody answers, so the call does not run and nothing is added", async () => {
  const repo = shop();
  repo.approve(ASKING_PLAN);
  const model = await scriptedModel();
  const stray = repo.writes("src/stray.js", "stray\n");
  model.play([stray]);
  const args = ["-p", "Fix add.", "--permission-mode", "acceptEdits", "--plugin-dir", pluginCopy(repo)];
  const env = hostEnvironment(repo, model.url);
  await once(spawn(binaryOf(), args, { cwd: repo.root, env, stdio: "ignore", timeout: 120_000 }), "close");

  expect(model.results.get(stray)).toEqual({ isError: true, text: expect.stringMatching(/Taskfence.*src\/stray\.js/) });
  expect(repo.has("src/stray.js")).toBe(false);
  repo.ship();
  expect(repo.addedLate()).toEqual([]);
});
