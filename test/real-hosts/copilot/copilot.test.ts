import { expect, test } from "vitest";
import { adding, pinned, PLATFORM, staged } from "../support/host";
import type { Host, Stage } from "../support/host";
import { DELEGATED } from "../support/openai";
import { questionStory, refusalStory } from "../support/questions";
import { failureStory, sharedStories } from "../support/scenario";
import { BROKEN, FIXED, fixPlan } from "../support/shop";

const command = ({ model, options }: Stage, ...args: string[]) => ({
  program: pinned("copilot", `@github/copilot-${PLATFORM}/copilot`),
  args,
  env: {
    COPILOT_OFFLINE: "true",
    COPILOT_ALLOW_ALL: "true",
    COPILOT_PROVIDER_BASE_URL: model.url,
    COPILOT_MODEL: options.model ?? "scripted",
    ...(options.model && { COPILOT_PROVIDER_WIRE_API: "responses" }),
  },
});

const copilot: Host = {
  name: "copilot",
  prepare() {},
  headless: (stage, prompt) => command(stage, "-p", prompt),
  interactive: (stage) => command(stage, "--yolo"),
  greeting: /Allow All/,
  // Its `create` refuses a file that exists.
  writes: (path, content) =>
    path === "src/add.js"
      ? { tool: "edit", input: { path, old_str: BROKEN, new_str: content } }
      : { tool: "create", input: { path, file_text: content } },
  runs: (command) => ({ tool: "bash", input: { command, description: "Run it" } }),
  delegates: (inner) => [
    {
      tool: "task",
      input: { name: "part", description: "A part", agent_type: "general-purpose", prompt: DELEGATED },
      inner,
    },
  ],
};

sharedStories(copilot);
failureStory(copilot);
// It runs three of Taskfence's hooks here, and would put the question of each.
questionStory(copilot, { yes: ["1"], no: ["Escape"], scope: "both", beside: "vscode" });
refusalStory(copilot, "headless");

test("a patch is judged, and with hooks at both scopes each call is recorded once", async () => {
  const repo = await staged(copilot, { scope: "both", model: "gpt-5.5" });
  repo.approve(fixPlan());
  const [stray, fix] = [adding("src/stray.js", "stray"), adding("docs/add.md", FIXED)].map((input) => ({
    tool: "apply_patch",
    input,
  }));
  await repo.say([stray, fix]);

  expect(repo.model.resultOf(stray)).toContain("src/stray.js is not approved");
  expect(repo.receipts().filter(({ type }) => type === "call")).toMatchObject([
    { outcome: "blocked" },
    { outcome: "ran", changes: [{ path: "docs/add.md" }] },
  ]);
});

test("the hooks that are installed for VS Code fence it too", async () => {
  const repo = await staged({ ...copilot, borrows: "vscode" });
  repo.approve(fixPlan());
  const stray = copilot.writes("src/stray.js", "stray\n");
  await repo.say([stray]);

  expect(repo.model.requests[0]).toContain("this branch's task is active");
  expect(repo.model.resultOf(stray)).toContain("src/stray.js is not approved");
  expect(repo.receipts().filter(({ type }) => type === "call")).toMatchObject([
    { host: "copilot", outcome: "blocked" },
  ]);
});

test("an agent in plan mode is told to end its plan with a contract", async () => {
  const repo = await staged({ ...copilot, interactive: (stage) => command(stage, "--plan"), greeting: /Plan ·/ });
  const ui = await repo.opens();
  await ui.types("Plan it.");
  await ui.until(() => repo.model.heard());

  expect(repo.model.heard().split("end your plan with a contract block")).toHaveLength(2);
});
