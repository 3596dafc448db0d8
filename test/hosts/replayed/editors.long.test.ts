/** The stories of the real hosts, for the two editors, on payloads that follow their documentation and source. */
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { staged } from "../../real-hosts/support/host";
import type { Host } from "../../real-hosts/support/host";
import { DELEGATED } from "../../real-hosts/support/openai";
import { refusalStory } from "../../real-hosts/support/questions";
import { failureStory, sharedStories } from "../../real-hosts/support/scenario";
import { FIXED, fixPlan } from "../../real-hosts/support/shop";

const standIn = (name: string) => ({
  name,
  prepare() {},
  headless: ({ model }, prompt: string) => ({
    program: process.execPath,
    args: [join(import.meta.dirname, "stand-in.js"), name, model.url, prompt],
  }),
});

const cursor: Host = {
  ...standIn("cursor"),
  writes: (file_path, content) => ({ tool: "Write", input: { file_path, content } }),
  runs: (command) => ({ tool: "Shell", input: { command, cwd: "" } }),
  delegates: (inner) => [{ tool: "Task", input: { prompt: DELEGATED }, inner }],
  failedCall: { outcome: "failed" },
};

const vscode: Host = {
  ...standIn("vscode"),
  writes: (filePath, content) => ({ tool: "create_file", input: { filePath, content } }),
  runs: (command) => ({ tool: "run_in_terminal", input: { command, explanation: "Run it", isBackground: false } }),
  delegates: (inner) => [{ tool: "runSubagent", input: { prompt: DELEGATED }, inner }],
  failedCall: { outcome: "ran" },
};

describe.each([cursor, vscode])("through $name's own hooks", (host) => {
  sharedStories(host);
  failureStory(host);
  refusalStory(host, "headless");

  test("a call that also reaches the hooks of Claude Code and Copilot CLI counts once", async () => {
    const repo = await staged(host, { scope: "both" });
    repo.ok("install", "claude", "copilot");
    repo.approve(fixPlan());
    const moves = [
      host.writes("src/stray.js", "stray\n"),
      host.writes("docs/add.md", FIXED),
      host.runs("touch docs/b.md"),
    ];
    await repo.say(moves);

    expect(repo.receipts().filter(({ type }) => type === "call")).toMatchObject([
      { host: host.name, outcome: "blocked" },
      { host: host.name, outcome: "ran", changes: [{ path: "docs/add.md" }] },
      { host: host.name, outcome: expect.any(String) },
    ]);
  });
});

describe("through Claude Code's hooks", () => {
  sharedStories({ ...cursor, borrows: "claude", failedCall: { outcome: "unknown" } });
  sharedStories({ ...vscode, borrows: "claude" });
});

describe("through Copilot CLI's hooks", () => sharedStories({ ...vscode, borrows: "copilot" }));
