import { join } from "node:path";
import { expect, test } from "vitest";
import { reasons, rollback } from "../rollback/kit";
import { CHECKOUT } from "../support/sandbox";
import { claude } from "./support/claude";
import { BROKEN, fixPlan, plans, shop } from "./support/shop";

const PRETTIER = `jq -r .tool_input.file_path | xargs '${process.execPath}' '${join(CHECKOUT, "node_modules/prettier/bin/prettier.cjs")}' --write`;
const hooks = { PostToolUse: [{ matcher: "Edit|Write", hooks: [{ type: "command", command: PRETTIER }] }] };

test("what Prettier does in a hook after each edit is the agent's, and a person's later edit is not", async () => {
  const repo = shop({ files: { ".claude/settings.json": JSON.stringify({ hooks }) } });
  const host = await claude(repo);
  const input = { file_path: join(repo.root, "src/add.js"), old_string: "a - b;", new_string: "{return a+b}" };
  await host.say("Fix add.", [
    ...plans(fixPlan()),
    repo.writes("docs/add.md", "add\n===\n* It adds.\n"),
    repo.writes("docs/more.md", "* More.\n"),
    repo.reads("src/add.js"),
    { tool: "Edit", input },
  ]);
  expect(host.failures()).toEqual([]);
  expect(repo.read("src/add.js")).toBe("exports.add = (a, b) => {\n  return a + b;\n};\n");
  expect(repo.read("docs/more.md")).toBe("- More.\n");

  repo.write({ "docs/more.md": "- More.\n- Mine.\n" });
  const result = rollback(repo);
  expect(result.changes.map(({ path }) => path)).toEqual(["docs/add.md", "src/add.js"]);
  expect([reasons(result), repo.read("src/add.js")]).toEqual([{ "docs/more.md": "both" }, BROKEN]);
});
