import { join } from "node:path";
import { expect, test } from "vitest";
import { commandStory, nestedStory, providersOf } from "../support/extension";
import { pinned, staged } from "../support/host";
import type { Host, Stage } from "../support/host";
import { questionStory, refusalStory } from "../support/questions";
import { failureStory, sharedStories } from "../support/scenario";
import { BROKEN, FIXED, fixPlan } from "../support/shop";

const command = (...args: string[]) => ({
  // run.js puts a Node there that is new enough for Pi. The hook still runs on the Node of the tests.
  program: pinned("pi", ".node/bin/node"),
  args: [pinned("pi", "@earendil-works/pi-coding-agent/dist/bundle/cli.js"), "--model", "scripted/scripted", ...args],
  env: { PI_OFFLINE: "1" },
});

const save = ({ home, write }: Stage, name: string, value: object) =>
  write({ [join(home, ".pi/agent", name)]: JSON.stringify(value) });

const configure = (stage: Stage) => save(stage, "models.json", { providers: providersOf(stage) });

const pi: Host = {
  name: "pi",
  prepare(stage) {
    configure(stage);
    save(stage, "trust.json", { [stage.dir]: true });
  },
  headless: (_, prompt) => command("-p", prompt),
  interactive: () => command(),
  greeting: /scripted/,
  writes: (path, content) => ({ tool: "write", input: { path, content } }),
  runs: (line) => ({ tool: "bash", input: { command: line } }),
  delegates: (inner) => inner,
  hasSubAgents: false,
};

sharedStories(pi);
failureStory(pi);
questionStory(pi, { yes: ["Enter"], no: ["Down", "Enter"], scope: "both" });
refusalStory(pi, "headless");
commandStory(pi, command("--mode", "rpc"), { PI_SESSION_ID: "of-an-agent" });
nestedStory(pi, command("--mode", "rpc"), { PI_SESSION_ID: "of-an-agent" });

test("paths are read as Pi reads them, and the calls inside a script are fenced", async () => {
  const repo = await staged({
    ...pi,
    headless: (_, prompt) => command("--tools", "write,edit,codemode", "-p", prompt),
  });
  repo.approve(fixPlan());
  const code =
    'await tools.write({ path: "docs/script.md", content: "" }); await tools.write({ path: "b.js", content: "" })';
  const refused = {
    "Changing README.md": pi.writes("@README.md", "x"),
    "is outside the project": pi.writes("~/docs/a.md", "x"),
    "Changing src/auth.ts": pi.writes(`file://${repo.root}/src/auth.ts`, "x"),
    "Creating b.js": { tool: "codemode", input: { code } },
  };
  await repo.say([
    ...Object.values(refused),
    pi.writes("@docs/at.md", "x"),
    pi.writes("~/../shop/docs/no\u00a0break.md", "x"),
    { tool: "edit", input: { path: "src/add.js", edits: [{ oldText: BROKEN, newText: FIXED }] } },
  ]);

  for (const [reason, step] of Object.entries(refused)) expect(repo.model.resultOf(step)).toContain(reason);
  repo.commit();
  const changed = ["docs/at.md", "docs/no break.md", "docs/script.md", "src/add.js"];
  expect(repo.verify().origins).toEqual(Object.fromEntries(changed.map((path) => [path, "agent"])));
});

test("doctor says when Pi skips the project's extension, as it then does", async () => {
  const repo = await staged({ ...pi, prepare: configure });
  repo.approve(fixPlan());
  await repo.say([pi.writes("src/stray.js", "stray\n")]);

  expect(repo.read("src/stray.js")).toBe("stray\n");
  expect(repo.doctor()).toMatch(/problem: Pi does not trust this project[^]*never fired/);
});
