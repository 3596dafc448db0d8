import { expect, test } from "vitest";
import { agentMark } from "../../src/audit/agents";

const commit = (author: string, message = "Work") => [{ author, message }];

test.each([
  [{ branch: "Codex/fix-login" }, [], "its branch name"],
  [{ author: "Copilot" }, [], "its author"],
  [{ author: "devin-ai-integration[bot]" }, [], "its author"],
  [{}, commit("Claude <noreply@anthropic.com>"), "a commit's author"],
  [{}, commit("Dana (aider) <dana@example.com>"), "a commit's author"],
  [{}, commit("Dana", "Work\n\nAssisted-by: any tool"), "a commit's Assisted-by trailer"],
])("%j with the commits %j is an agent's work, by %s", (pull, commits, mark) => {
  expect(agentMark(pull, commits)).toBe(mark);
});

test.each([
  [{ branch: "fix/claude/login" }, []],
  [{ branch: "cursor-position", author: "copilot-fan" }, []],
  [{ author: "jules" }, commit("Claude Martin <claude@example.com>")],
  [{}, commit("Dana", "Work\n\nCo-authored-by: Devin Lee <devin@example.com>")],
])("%j with the commits %j is a person's work", (pull, commits) => {
  expect(agentMark(pull, commits)).toBeUndefined();
});
