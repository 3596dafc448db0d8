import { join } from "node:path";
import { expect, test } from "vitest";
import { HOOK, project } from "../support/project";
import { atManyPoints, problemsOnceCommitted } from "./kit";

test.each([
  ["before an edit", "write-create.pre", 15],
  ["after an edit", "write-create.post", 12],
  ["after a command", "bash-success.post", 12],
  ["at the end of a turn", "stop", 16],
])("a hook that dies or meets a full disk %s leaves a task that goes on", (_, event, kills) => {
  const p = project({ signers: true, built: true });
  p.approve();
  p.agent.write("src/cart.ts", "first\n");
  const tool_input = event.startsWith("write")
    ? { file_path: join(p.root, "src/pricing/a.ts"), content: "a\n" }
    : { command: "npm test" };
  if (event.endsWith("post")) {
    p.hook(event.replace("post", "pre"), { tool_input });
    p.write({ "src/pricing/a.ts": "a\n" });
  }
  const act = { args: [HOOK, "claude"], input: p.payload(event, { tool_input }), env: { CLAUDE_PROJECT_DIR: p.root } };
  atManyPoints(p, act, { kill: kills, ENOSPC: 6 }, () => {
    expect(p.agent.write("src/cart.ts", "second\n").output).toEqual({});
    expect(problemsOnceCommitted(p)).toEqual([]);
  });
});
