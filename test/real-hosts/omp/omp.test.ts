import { join } from "node:path";
import { expect, test } from "vitest";
import { commandStory, nestedStory, providersOf } from "../support/extension";
import { patch, pinned, PLATFORM, staged } from "../support/host";
import type { Host, Stage } from "../support/host";
import { DELEGATED } from "../support/openai";
import type { Step } from "../support/openai";
import { questionStory, refusalStory } from "../support/questions";
import { failureStory, sharedStories } from "../support/scenario";
import { FIXED, fixPlan } from "../support/shop";

const command = (...args: string[]) => ({
  program: pinned("omp", `@oven/bun-${PLATFORM.replace("arm64", "aarch64")}/bin/bun`),
  args: [pinned("omp", "@oh-my-pi/pi-coding-agent/dist/cli.js"), "--model", "scripted/scripted", ...args],
});

// JSON is YAML too.
function configure(stage: Stage, edit = {}) {
  const config = {
    modelRoles: { default: "scripted/scripted" },
    disabledProviders: ["ollama", "llama.cpp", "lm-studio"],
    async: { enabled: false },
    startup: { setupWizard: false, checkUpdate: false },
    edit,
  };
  stage.write({
    [join(stage.home, ".omp/agent/models.yml")]: JSON.stringify({ providers: providersOf(stage) }),
    [join(stage.home, ".omp/agent/config.yml")]: JSON.stringify(config),
  });
}

const omp: Host = {
  name: "omp",
  prepare: configure,
  headless: (_, prompt) => command("-p", prompt),
  interactive: () => command(),
  greeting: /scripted/,
  writes: (path, content) => ({ tool: "write", input: { path, content } }),
  runs: (line) => ({ tool: "bash", input: { command: line } }),
  delegates: (inner) => [
    {
      tool: "task",
      input: { context: "The shop.", tasks: [{ name: "Part", agent: "task", task: DELEGATED }] },
      inner: [...inner, { tool: "yield", input: { data: { isDone: true } } }],
    },
  ],
};

sharedStories(omp);
failureStory(omp);
questionStory(omp, { yes: ["Enter"], no: ["Down", "Enter"], asksForSubAgents: false });
refusalStory(omp, "headless");
commandStory(omp, command("--mode", "rpc"), { OMPCODE: "1" });
nestedStory(omp, command("--mode", "rpc"), { OMPCODE: "1" });

const reads = (path: string): Step => ({ tool: "read", input: { path } });
const edits = (input: Step["input"]): Step => ({ tool: "edit", input });

/** An edit under the header that the model was shown when it read the file. */
const tagged = (path: string, operations: string) =>
  edits((heard) => ({ input: `${heard.match(new RegExp(`\\[${path}#\\w{4}\\]`, "g")).at(-1)}\n${operations}\n` }));

const renames = (rename: string) =>
  edits({ path: "src/old.ts", edits: [{ op: "update", rename, diff: "@@\n-export const old = true;\n+old\n" }] });
const moves = (to: string) =>
  edits({
    input: patch("*** Update File: src/old.ts", `*** Move to: ${to}`, "@@", "-export const old = true;", "+old"),
  });
const appends = (line: string) => ({ op: "update", diff: `@@\n+${line}\n` });
const replaces = (path: string, old_string: string, new_string: string) => edits({ path, old_string, new_string });

test.for([
  ["hashline", (to: string) => tagged("src/old.ts", `MV ${to}`), tagged("src/add.js", `PUT 1.=1:\n+${FIXED.trim()}`)],
  ["patch", renames, edits({ path: "src/add.js", edits: [appends("// one"), appends("// two")] })],
  ["apply_patch", moves, edits({ input: patch("*** Update File: src/add.js", "@@", "+// one") })],
] as const)("an edit of the shape %s is judged whole", async ([mode, movesTo, change]) => {
  const repo = await staged(omp);
  configure(repo, { mode });
  repo.approve(fixPlan({ delete: ["src/old.ts"] }));
  const stray = movesTo("src/new.ts");
  await repo.say([reads("src/old.ts"), reads("src/add.js"), stray, movesTo("docs/old.md"), change]);

  expect(repo.model.resultOf(stray)).toContain("Creating src/new.ts");
  const changed = repo.status().task.files.map(({ path }) => path);
  expect(changed.sort()).toEqual(["docs/old.md", "src/add.js", "src/old.ts"]);
});

test("paths and the shape replace are read as OMP reads them, and unnamed writes are caught afterwards", async () => {
  const repo = await staged(omp);
  configure(repo, { mode: "replace" });
  repo.approve(fixPlan({ write: ["src/add.js", "docs/index.md"] }));
  const evaluates = (code: string) => ({ tool: "eval", input: { language: "js", code } });
  const rewrite = (path: string, pat: string, out: string) => [
    omp.writes("xd://ast_edit", JSON.stringify({ ops: [{ pat, out }], paths: [path] })),
    omp.writes("xd://resolve", "Apply it."),
  ];
  const refused = {
    "Changing README.md": omp.writes("[README.md#ABCD]", "x"),
    "Changing src/old.ts": replaces("src/old.ts", "true", "false"),
    "Creating @docs/a.md": omp.writes("@docs/a.md", "x"),
    "is outside the project": omp.writes("~/docs/a.md", "x"),
    "Creating src/docs/a.md": { tool: "bash", input: { command: "echo a > docs/a.md", cwd: "src" } },
    "Creating hub.txt": { tool: "hub", input: { op: "start", name: "job", application: "touch", args: ["hub.txt"] } },
    "only a person may": evaluates("await Bun.$`taskfence complete --yes`"),
  };
  const breach = evaluates('await Bun.write("src/auth.ts", "evaluated\\n")');
  await repo.say([
    ...Object.values(refused),
    omp.writes("[docs/tagged.md#ABCD]", "x"),
    replaces("docs/index.md", "Docs", "Manual"),
    omp.writes("local://notes.md", "x"),
    ...rewrite("src/add.js", "a - b", "a + b"),
    evaluates('await Bun.write("docs/evaluated.md", "x")'),
    breach,
  ]);

  for (const [reason, step] of Object.entries(refused)) expect(repo.model.resultOf(step)).toContain(reason);
  expect(repo.model.resultOf(breach)).toMatch(/has stopped this task[^]*src\/auth.ts/);
  repo.commit();
  const changed = ["docs/evaluated.md", "docs/index.md", "docs/tagged.md", "src/add.js", "src/auth.ts"];
  expect(repo.verify().origins).toEqual(Object.fromEntries(changed.map((path) => [path, "agent"])));
});
