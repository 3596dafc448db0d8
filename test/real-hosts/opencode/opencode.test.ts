import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { patch, pinned, PLATFORM, staged, start } from "../support/host";
import type { Host, Stage } from "../support/host";
import { DELEGATED } from "../support/openai";
import { refusalStory } from "../support/questions";
import { failureStory, sharedStories } from "../support/scenario";
import { BROKEN, fixPlan } from "../support/shop";

const command = (...args: string[]) => ({
  program: pinned("opencode", `opencode-${PLATFORM}/bin/opencode`),
  args,
  env: {
    OPENCODE_DISABLE_MODELS_FETCH: "1",
    OPENCODE_DISABLE_AUTOUPDATE: "1",
    OPENCODE_DISABLE_LSP_DOWNLOAD: "1",
    OPENCODE_EXPERIMENTAL_PLAN_MODE: "1",
  },
});

const runs = (line: string, more = {}) => ({ tool: "bash", input: { command: line, description: "Run it", ...more } });

const opencode: Host = {
  name: "opencode",
  prepare({ home, root, write, model, options: { model: id = "scripted", scope } }) {
    const own = join(home, ".config/opencode");
    const options = { baseURL: model.url, apiKey: "dummy-key-for-the-scripted-model" };
    const provider = { scripted: { npm: "@ai-sdk/openai-compatible", options, models: { [id]: {} } } };
    write({ [join(own, "opencode.json")]: JSON.stringify({ provider, model: `scripted/${id}`, snapshot: false }) });
    // It would first fetch its plugin types into each of these folders. Taskfence's plugin needs none of them.
    const dependencies = { "@opencode-ai/plugin": "*" };
    for (const folder of scope === "user" ? [own] : [own, join(root, ".opencode")]) {
      mkdirSync(join(folder, "node_modules"));
      write({ [join(folder, "package-lock.json")]: JSON.stringify({ packages: { "": { dependencies } } }) });
    }
  },
  headless: (_, prompt) => command("run", prompt),
  interactive: () => command(),
  greeting: /Ask anything/,
  writes: (filePath, content) =>
    filePath === "src/add.js"
      ? { tool: "edit", input: { filePath, oldString: BROKEN, newString: content } }
      : { tool: "write", input: { filePath, content } },
  runs,
  delegates: (inner) => [
    { tool: "task", input: { description: "A part", subagent_type: "general", prompt: DELEGATED }, inner },
  ],
  remindsHeadless: false,
};

sharedStories(opencode);
failureStory(opencode);
refusalStory(opencode, "terminal");

test("patches and a command's folder are judged, and with a copy at each scope a call counts once", async () => {
  const repo = await staged(opencode, { scope: "both", model: "gpt-5.5" });
  repo.approve(fixPlan());
  const applies = (patchText: string) => ({ tool: "apply_patch", input: { patchText } });
  const move = applies(patch("*** Update File: src/add.js", "*** Move to: docs/add.js", "@@", "+// moved"));
  const elsewhere = runs("echo a > docs/a.md", { workdir: "src" });
  const mismatch = applies(patch("*** Update File: src/add.js", "@@", "-absent", "+present"));
  const rewrite = applies(patch("*** Delete File: src/add.js", "*** Add File: src/add.js", "+// rewritten"));
  await repo.say([move, elsewhere, mismatch, rewrite]);

  expect(repo.model.resultOf(move)).toContain("Deleting src/add.js is not approved");
  expect(repo.model.resultOf(elsewhere)).toContain("Creating src/docs/a.md is not approved");
  const outcomes = repo.receipts().flatMap(({ outcome }) => outcome ?? []);
  expect(outcomes.sort()).toEqual(["blocked", "blocked", "failed", "ran"]);
  expect(repo.status().task.files).toMatchObject([{ path: "src/add.js", change: "write", origin: "agent" }]);
});

/** The server that OpenCode's own UI talks to. */
async function served(stage: Stage) {
  const { output } = start(stage, command("serve", "--hostname", "127.0.0.1", "--port", "0"));
  const [url] = await vi.waitUntil(() => /http:\/\/127\.0\.0\.1:\d+/.exec(output()), { timeout: 60_000 });
  return async (path: string, body?: object) => {
    const post = body && {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    };
    return (await fetch(url + path, post)).json();
  };
}

test("plan_exit passes only for the approved plan, and undone steps are brought up once", async () => {
  const repo = await staged(opencode);
  const request = await served(repo);
  const { id, slug, time } = await request("/session", {});
  const filePath = `.opencode/plans/${time.created}-${slug}.md`;
  const plan = (moves) => {
    repo.model.play(moves);
    return request(`/session/${id}/message`, { agent: "plan", parts: [{ type: "text", text: "Plan it." }] });
  };
  const [early, altered, exit] = [1, 2, 3].map(() => ({ tool: "plan_exit", input: {} }));
  const edits = (oldString: string, newString: string) => ({ tool: "edit", input: { filePath, oldString, newString } });

  await plan([opencode.writes(filePath, fixPlan()), early]);
  expect(repo.model.resultOf(early)).toContain(`taskfence approve ${filePath}`);
  expect(repo.model.heard().split("end your plan with a contract block")).toHaveLength(2);
  repo.ok("approve", filePath, "--yes");
  await plan([edits("docs/**", "src/**"), altered]);
  expect(repo.model.resultOf(altered)).toContain("is not the approved one");

  const stray = opencode.writes("src/stray.js", "stray\n");
  const turn = plan([edits("src/**", "docs/**"), exit, stray, opencode.writes("docs/add.md", "# add\n")]);
  const question = await vi.waitUntil(async () => (await request("/question"))[0], { timeout: 60_000 });
  await request(`/question/${question.id}/reply`, { answers: [["Yes"]] });
  await turn;
  await vi.waitUntil(() => repo.model.heard().includes("steps that are not done"), { timeout: 60_000 });
  await vi.waitUntil(async () => !(await request("/session/status"))[id], { timeout: 60_000 });

  expect(repo.model.heard().split("steps that are not done")).toHaveLength(2);
  expect(repo.model.resultOf(stray)).toContain("src/stray.js is not approved");
  expect(existsSync(join(repo.root, "src/stray.js"))).toBe(false);
  repo.ship();
  expect(repo.verify()).toMatchObject({ verdict: "pass", problems: ["warning step-skipped"] });
});
