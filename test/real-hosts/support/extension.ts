/** The stories of the extension that Pi and OMP share. */
import { expect, test } from "vitest";
import { converse, staged } from "./host";
import type { Command, Host, Stage } from "./host";
import { ASKING_PLAN, FIXED, fixPlan } from "./shop";

export const providersOf = ({ model }: Stage) => ({
  scripted: {
    baseUrl: model.url,
    api: "openai-completions",
    apiKey: "dummy-key-for-the-scripted-model",
    models: [{ id: "scripted" }],
  },
});

/** Plays the person at a UI that drives the host over its RPC mode. */
function person(stage: Stage, command: Command) {
  const { send, next } = converse(stage, command);
  return {
    /** Returns the question that was asked, if any, and the notice that came of it. */
    async types(message: string, confirmed = true) {
      send({ type: "prompt", message });
      for (let asked: string | undefined; ;) {
        const { type, method, id, message: text } = await next();
        if (type !== "extension_ui_request") continue;
        if (method === "notify") return { asked, told: text };
        if (method !== "confirm") continue;
        asked = text;
        send({ type: "extension_ui_response", id, confirmed });
      }
    },
    async prompts(message: string) {
      send({ type: "prompt", message });
      while ((await next()).type !== "agent_end");
    },
  };
}

export function nestedStory(host: Host, rpc: Command, agentMark: Record<string, string>) {
  test(`${host.name}: where an agent has started the host, its UI is not asked`, async () => {
    const repo = await staged(host);
    repo.approve(ASKING_PLAN);
    const stray = host.writes("src/stray.js", "stray\n");
    repo.model.play([stray]);
    await person(repo, { ...rpc, env: { ...rpc.env, ...agentMark } }).prompts("Fix add.");

    expect(repo.model.resultOf(stray)).toContain("taskfence amend --allow src/stray.js");
    expect(repo.has("src/stray.js")).toBe(false);
  });
}

export function commandStory(host: Host, rpc: Command, agentMark: Record<string, string>) {
  test(`${host.name}: a person runs the task with /taskfence, and nobody else can`, async () => {
    const repo = await staged(host, { scope: "both" });
    repo.write({ "plan.md": fixPlan() });
    expect(await repo.say([], "/taskfence approve plan.md --yes")).toContain("it needs a person at the UI");
    const { types, prompts } = person(repo, rpc);
    expect(await types("/taskfence approve plan.md", false)).toEqual({
      asked: expect.stringMatching(/write +src\/add.js/),
      told: "Nothing was changed.",
    });
    expect(repo.status().status).toBe("none");

    expect((await types("/taskfence approve @plan.md")).told).toMatch(/task \S+ is active/);
    expect((await types("/taskfence amend --allow 'src/my notes.js'")).told).toContain("Amended");
    const nested = host.runs(`${host.name} -p '/taskfence complete'`);
    repo.model.play([host.writes("src/my notes.js", "notes\n"), host.writes("src/add.js", FIXED), nested]);
    await prompts("Carry on.");
    expect(repo.model.heard()).toContain("The user ran /taskfence amend");
    expect(repo.model.resultOf(nested)).toContain("only a person may");
    expect(repo.receipts().filter(({ changes }) => changes?.[0]?.path === "src/add.js")).toHaveLength(1);

    expect(await types("/taskfence status")).toEqual({ told: expect.stringMatching(/create +src\/my notes.js/) });
    await types("/taskfence rollback 'src/my notes.js'");
    expect(repo.status().task.files.map(({ path }) => path)).toEqual(["plan.md", "src/add.js"]);
    await types("/taskfence complete");
    expect(repo.status().status).toBe("completed");
    await types("/taskfence approve plan.md");
    await types("/taskfence revoke it was the wrong plan");
    expect(repo.receipts()).toContainEqual(
      expect.objectContaining({ state: "revoked", reason: "it was the wrong plan" }),
    );

    // An agent's command could start the host with a UI of its own making.
    const inner = person(repo, { ...rpc, env: { ...rpc.env, ...agentMark } });
    expect((await inner.types("/taskfence approve plan.md --yes")).told).toContain("it needs a person at the UI");
  });
}
