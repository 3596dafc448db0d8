import { join } from "node:path";
import { expect, test } from "vitest";
import { plan, project } from "../../support/project";

/** A plan is offered, the context is cleared, and the new session begins with `entry` and a stray write. */
function afterClearing(entry: object) {
  const repo = project();
  const transcript_path = join(repo.dir, "session.jsonl");
  repo.hook("clear-context-1-exit-plan.pre");
  repo.hook("clear-context-3-session-start", { transcript_path });
  repo.write({ [transcript_path]: `${JSON.stringify(entry)}\n` });
  const { denied } = repo.hook("clear-context-4-first-read.pre", {
    transcript_path,
    tool_name: "Write",
    tool_input: { file_path: join(repo.root, "src/auth.ts"), content: "" },
  });
  return { repo, denied };
}

test("an approval that clears the context fences the new session's first call", () => {
  const { repo, denied } = afterClearing({ type: "user", planContent: plan() });
  expect(denied).toContain("src/auth.ts is not approved");
  expect(repo.hook("session-start-compact").told).toMatch(/task is active[^]*Add discounts/);
});

test("a dismissed plan followed by /clear starts nothing", () => {
  const { repo, denied } = afterClearing({
    type: "assistant",
    message: { content: [{ input: { planContent: plan() } }] },
  });
  expect(denied).toBeUndefined();
  expect(repo.status().status).toBe("none");
});
