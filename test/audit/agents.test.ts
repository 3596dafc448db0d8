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
  [{ branch: "jules-335703985290049335-770d54e0" }, [], "its branch name"],
  [{ branch: "jules-4821" }, [], "its branch name"],
  [
    {},
    commit("Dana", "Work\n\nClaude-Session: https://claude.ai/code/session_01A"),
    "a commit's Claude-Session trailer",
  ],
  [{}, commit("Dana", "Work\n\nMade-with: Cursor"), "a commit's Made-with trailer"],
  ...[
    "[1](https://jules.google.com/task/1)",
    "https://claude.ai/code/session_01A",
    "[Codex Task](https://chatgpt.com/codex/tasks/task_e_68)",
    '<a href="https://cursor.com/agents?id=bc-42">',
    '<a href="https://cursor.com/agents/bc-42">',
    "https://app.devin.ai/sessions/9f",
  ].map((description) => [{ description }, [], "its description's link to an agent's session"]),
])("%j with the commits %j is an agent's work, by %s", (pull, commits, mark) => {
  expect(agentMark(pull, commits)).toBe(mark);
});

test.each([
  [{ branch: "fix/claude/login" }, []],
  [{ branch: "cursor-position", author: "copilot-fan" }, []],
  [{ branch: "jules-123-fix-login" }, commit("Dana", "Work\n\nMade-with: love")],
  [{ description: "By [Bugbot](https://cursor.com/dashboard?tab=bugbot). https://app.devin.ai/review/1" }, []],
  [{ author: "jules" }, commit("Claude Martin <claude@example.com>")],
  [{}, commit("Dana", "Work\n\nCo-authored-by: Devin Lee <devin@example.com>")],
])("%j with the commits %j is a person's work", (pull, commits) => {
  expect(agentMark(pull, commits)).toBeUndefined();
});
