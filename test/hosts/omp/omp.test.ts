import { join } from "node:path";
import { expect, test } from "vitest";
import { commandStory, providersOf } from "../support/extension";
import { patch, pinned, PLATFORM, staged } from "../support/host";
import type { Host, Stage } from "../support/host";
import { DELEGATED } from "../support/openai";
import type { Step } from "../support/openai";
import { sharedStories } from "../support/scenario";
import { BROKEN, FIXED, fixPlan } from "../support/shop";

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
commandStory(omp, command("--mode", "rpc"), { OMPCODE: "1" });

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
const replaces = (path: string, old_string: string, new_string: string) => edits({ path, old_string, new_string });

const MOVED = ["docs/old.md", "src/old.ts"];

test.for([
  [
    "hashline",
    tagged("src/old.ts", "MV src/new.ts"),
    "Creating src/new.ts",
    tagged("src/old.ts", "MV docs/old.md"),
    MOVED,
  ],
  ["patch", renames("src/new.ts"), "Creating src/new.ts", renames("docs/old.md"), MOVED],
  ["apply_patch", moves("src/new.ts"), "Creating src/new.ts", moves("docs/old.md"), MOVED],
  [
    "replace",
    replaces("src/old.ts", "true", "false"),
    "Changing src/old.ts",
    replaces("src/add.js", BROKEN, FIXED),
    ["src/add.js"],
  ],
] as const)("an edit of the shape %s is judged whole", async ([mode, stray, reason, planned, changed]) => {
  const repo = await staged(omp);
  configure(repo, { mode });
  repo.approve(fixPlan({ delete: ["src/old.ts"] }));
  await repo.say([reads("src/old.ts"), reads("src/add.js"), stray, planned]);

  expect(repo.model.resultOf(stray)).toContain(reason);
  expect(
    repo
      .status()
      .task.files.map(({ path }) => path)
      .sort(),
  ).toEqual(changed);
});

test("paths are read as OMP reads them, and writes that name no file are caught by their effects", async () => {
  const repo = await staged(omp);
  repo.approve(fixPlan());
  const evaluates = (code: string) => ({ tool: "eval", input: { language: "js", code } });
  const rewrite = (path: string, pat: string, out: string) => [
    omp.writes("xd://ast_edit", JSON.stringify({ ops: [{ pat, out }], paths: [path] })),
    omp.writes("xd://resolve", "Apply it."),
  ];
  const refused = {
    "Changing README.md": omp.writes("[README.md#ABCD]", "x"),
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
    omp.writes("local://notes.md", "x"),
    ...rewrite("src/add.js", "a - b", "a + b"),
    evaluates('await Bun.write("docs/evaluated.md", "x")'),
    breach,
  ]);

  for (const [reason, step] of Object.entries(refused)) expect(repo.model.resultOf(step)).toContain(reason);
  expect(repo.model.resultOf(breach)).toMatch(/has stopped this task[^]*src\/auth.ts/);
  repo.commit("Work", "--no-verify");
  const changed = ["docs/evaluated.md", "docs/tagged.md", "src/add.js", "src/auth.ts"];
  expect(repo.verify().origins).toEqual(Object.fromEntries(changed.map((path) => [path, "agent"])));
});
