import { expect, test } from "vitest";
import { staged, start } from "../support/host";
import { failureStory, sharedStories } from "../support/scenario";
import { FIXED, fixPlan } from "../support/shop";
import { command, gemini } from "./host";

sharedStories(gemini);
failureStory(gemini);

test("gemini: the hooks that it copies from Claude Code fence it too", async () => {
  const repo = await staged({ ...gemini, name: "claude" });
  const { child, closed } = start(repo, command(repo, "hooks", "migrate", "--from-claude"));
  child.stdin.end();
  await closed;
  expect(repo.read(".gemini/settings.json")).toContain("hook claude");
  repo.git("branch", "-f", "main", repo.commit("Copy the hooks"));
  repo.approve(fixPlan());
  const stray = gemini.writes("src/stray.js", "stray\n");
  await repo.say([stray, gemini.writes("src/add.js", FIXED)]);

  expect(repo.model.requests[0]).toContain("this branch's task is active");
  expect(repo.model.resultOf(stray)).toContain("src/stray.js is not approved");
  expect(repo.receipts().filter(({ type }) => type === "call")).toMatchObject([
    { host: "gemini", outcome: "blocked" },
    { host: "gemini", outcome: "ran", changes: [{ path: "src/add.js" }] },
  ]);
});
