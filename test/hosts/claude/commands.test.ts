import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { project, shortPlan } from "../../support/project";
import { CHECKOUT } from "../../support/sandbox";
import { type } from "./support";

const read = (path: string) => readFileSync(join(CHECKOUT, path), "utf8");

test("only a typed Taskfence command acts", () => {
  const repo = project();
  repo.approve();
  expect(repo.hook("user-prompt-submit-typed-slash", { prompt: "/taskfence:complete" }).output).toEqual({});
  expect(type(repo, "complete")).toBeUndefined();
  expect(type(repo, "taskfence:amend", '--allow "docs/a b.md" --allow $HOME')).toContain("docs/a b.md, $HOME");
  type(repo, "taskfence:amend", "--allow src/auth.ts --reason it's a helper");
  expect(repo.receipts().findLast(({ terms }) => terms).terms.reason).toBe("it's a helper");
  expect(type(repo, "taskfence:amend", "--allow .env")).toContain("protected");
  expect(type(repo, "taskfence:revoke", "it's the wrong approach")).toContain("is revoked");
});

test.for([
  ["-m Fix a typo --allow README.md --allow 'docs/a b.md'", "Fix a typo", ["README.md", "docs/a b.md"]],
  ["--adopt -m 'Drop --force from it'", "Drop --force from it", ["src/old.ts"]],
  ["don't shout --adopt", "don't shout", ["src/old.ts"]],
  [
    "Don't use the user's --force flag --allow @src/auth.ts README.md",
    "Don't use the user's --force flag",
    ["src/auth.ts", "README.md"],
  ],
  ["@../plan.md", "Add discounts", ["src/cart.ts", "src/pricing/**"]],
] as const)("/taskfence:approve %s", ([typed, title, change]) => {
  const repo = project();
  repo.savePlan(shortPlan());
  repo.write({ "src/old.ts": "quiet\n" });
  expect(type(repo, "taskfence:approve", typed)).toContain("is active");
  expect(repo.receipts()[0].terms).toMatchObject({ title, contract: { version: 2, change } });
});

test.for(["approve", "complete", "amend", "rollback", "sign", "revoke"])(
  "the model cannot invoke the %s skill",
  (name) => {
    expect(read(`skills/${name}/SKILL.md`).split("---")[1]).toContain("disable-model-invocation: true");
  },
);

test("the contract that the setup skill teaches is valid", () => {
  const repo = project();
  expect(repo.ok("contract", "validate", join(CHECKOUT, "skills/setup/SKILL.md"))).toContain("explicit contract");
});

test("the plugin has the package's version", () => {
  expect(JSON.parse(read(".claude-plugin/plugin.json")).version).toBe(JSON.parse(read("package.json")).version);
});
