import { utimesSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { project } from "../support/project";

const STORAGE = ".config/Code/User/workspaceStorage";
const MEMORY = "GitHub.copilot-chat/memory-tool/memories/session/plan.md";

function withHosts() {
  const shop = project();
  let clock = Date.now() / 1000 - 1000;
  /** Each file is newer than the last. */
  const save = (path: string, text: string) => {
    const file = path.startsWith("/") ? path : join(shop.home, path);
    shop.write({ [file]: text });
    utimesSync(file, ++clock, clock);
  };
  const offered = () => /newest plan for this project is .*, from (.*)\./.exec(shop.taskfence("approve").stdout)?.[1];
  return { shop, save, offered };
}

test("approve with no argument offers the newest plan that any host has saved for this project", () => {
  const { shop, save, offered } = withHosts();
  const text = "# Discounts\n\n1. Change `src/cart.ts`.\n";
  expect(shop.taskfence("approve").stderr).toContain("no host has saved one");

  save(".cursor/plans/discounts_1a2b.plan.md", text);
  expect(offered()).toBe("Cursor");
  save(`${STORAGE}/a/workspace.json`, JSON.stringify({ folder: pathToFileURL(shop.root).href }));
  save(`${STORAGE}/a/${MEMORY}`, "# Anything\n");
  expect(offered()).toBe("VS Code's agent");
  save(".copilot/session-state/s/workspace.yaml", `id: s\ncwd: ${shop.root}\n`);
  save(".copilot/session-state/s/plan.md", text);
  expect(offered()).toBe("Copilot CLI");
  save(".claude/plans/quiet-owl.md", `# Discounts\n\n1. Change ${shop.root}/src/cart.ts.\n`);
  expect(offered()).toBe("Claude Code");

  save(`${STORAGE}/b/workspace.json`, JSON.stringify({ folder: "file:///elsewhere" }));
  save(`${STORAGE}/b/${MEMORY}`, text);
  save(".cursor/plans/twin.plan.md", `# Twin\n\n1. Change \`src/cart.ts\`, that is ${shop.home}/twin/src/cart.ts.\n`);
  save(".cursor/plans/other.plan.md", "# Other\n\n1. Change `README.md`, `.gitignore` and `lib/user.rb`.\n");
  expect(offered()).toBe("Claude Code");
});

test("a newer plan that only makes files is never passed over for an older one", () => {
  const { shop, save } = withHosts();
  const said = () => Object.values(shop.taskfence("approve")).join();
  save(".cursor/plans/old.plan.md", "# Old\n\n1. Change `src/cart.ts`.\n");
  save(".cursor/plans/auth.plan.md", "# Auth\n\n1. Create `src/login/form.ts`.\n");
  expect(said()).toMatch(/auth\.plan\.md, names no path.*taskfence approve \S*auth\.plan\.md/s);

  shop.write({ "src/login/session.ts": "" });
  const plans = [
    "Create `src/login/form.ts`",
    "Change `src/login/**`",
    `Copy ${shop.home}/.cursor/mcp.json to src/cart.ts`,
  ];
  for (const [at, step] of plans.entries()) {
    save(`.cursor/plans/${at}.plan.md`, `# Auth\n\n1. ${step}.\n`);
    expect(said()).toContain(`/${at}.plan.md, from Cursor`);
  }
});

test("a saved plan is offered once, though its host goes on ticking it", () => {
  const { shop, save } = withHosts();
  const plan = (status: string) =>
    `---\ntodos:\n  - content: Change src/cart.ts\n    status: ${status}\n---\n# Discounts\n\nSee [cart](src/cart.ts).\n`;
  save(".cursor/plans/a.plan.md", plan("pending"));
  shop.ok("approve", "--yes");
  expect(shop.ok("status")).toContain("Discounts");

  save(".cursor/plans/a.plan.md", plan("completed"));
  expect(shop.taskfence("approve", "--yes")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("was approved as"),
  });
});
