import { join } from "node:path";
import { expect, test } from "vitest";
import { HOOK } from "../support/project";
import { binaryOf, claude, hostEnvironment, pluginCopy } from "./support/claude";
import { entersPlanMode, fixPlan, plans, shop } from "./support/shop";

function manage(repo: ReturnType<typeof shop>, ...args: string[]) {
  const { status, stdout, stderr } = repo.run(binaryOf(), ["plugin", ...args], { env: hostEnvironment(repo) });
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

test.for(["plugin.json", "marketplace.json"])("%s passes strict validation", (manifest) => {
  const repo = shop();
  expect(manage(repo, "validate", "--strict", join(pluginCopy(repo), ".claude-plugin", manifest))).toMatch(/passed/);
});

test.for(["local", "user", "project"])(
  "installed at %s scope, it fences a task from /taskfence:setup",
  async (scope) => {
    const repo = shop();
    manage(repo, "marketplace", "add", pluginCopy(repo));
    manage(repo, "install", "taskfence@taskfence", "--scope", scope);
    const host = await claude(repo, { isInstalled: true, mode: "manual" });
    const stray = repo.writes("src/stray.js", "stray\n");
    await host.say("/taskfence:setup make add add", [...entersPlanMode(), ...plans(fixPlan()), stray]);

    expect(host.heard()).toContain("The task: make add add");
    expect(host.heard()).toContain("end your plan with a contract block");
    expect(host.failures()).toEqual([stray]);
    expect(repo.status().status).toBe("active");
  },
);

test("the person can amend, look and complete by typing, and the agent cannot", async () => {
  const repo = shop();
  repo.approve(fixPlan());
  const host = await claude(repo, { mode: "manual" });
  const attempt = { tool: "Skill", input: { skill: "taskfence:complete" } };
  await host.say("Finish.", [attempt]);
  expect(host.heard()).toContain("this branch's task is active");
  expect(host.failures()).toEqual([attempt]);

  expect(await host.say("/taskfence:amend --allow 'src/my notes.js'")).toContain("Amended");
  await host.say("Carry on.", [repo.writes("src/my notes.js", "notes\n")]);
  expect(await host.say("/taskfence:status")).toMatch(/allowed +create +src\/my notes.js/);
  expect(await host.say("/taskfence:status")).toContain("Fix add: active");
  repo.commit();
  expect(await host.say("/taskfence:report")).toContain("against main");
  expect(host.heard()).toContain("The audit of what is committed");
  await host.say("/taskfence:complete");
  expect(repo.status().status).toBe("completed");
});

test("/taskfence:approve starts a task from one line, and only when a person types it", async () => {
  const repo = shop();
  const host = await claude(repo);
  const attempt = { tool: "Skill", input: { skill: "taskfence:approve", args: "-m Anything --allow src" } };
  await host.say("Approve it.", [attempt]);
  expect(repo.status().status).toBe("none");
  expect(await host.say("/taskfence:approve -m Fix a typo --allow README.md")).toContain("is active");
  expect(repo.status().task.title).toBe("Fix a typo");
});

test("with the project's own hooks beside the plugin, an approval and an amendment count once", async () => {
  const handler = [{ hooks: [{ type: "command", command: process.execPath, args: [HOOK, "claude"] }] }];
  const hooks = { PreToolUse: handler, PostToolUse: handler, UserPromptExpansion: handler };
  const repo = shop({ files: { ".claude/settings.json": JSON.stringify({ hooks }) } });
  const host = await claude(repo);
  await host.say("Fix add.", plans(fixPlan()));
  await host.say("/taskfence:amend --allow README.md");

  expect(repo.status().task.revisions).toBe(2);
  repo.ok("export");
  expect(repo.folders()).toHaveLength(1);
});
