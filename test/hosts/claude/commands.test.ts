import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { project } from "../../support/project";
import { CHECKOUT } from "../../support/sandbox";
import { type } from "./support";

const read = (path: string) => readFileSync(join(CHECKOUT, path), "utf8");

test("only a typed Taskfence command acts", () => {
  const repo = project();
  repo.approve();
  expect(repo.hook("user-prompt-submit-typed-slash", { prompt: "/taskfence:complete" }).output).toEqual({});
  expect(type(repo, "complete")).toBeUndefined();
  expect(type(repo, "taskfence:amend", '--allow "docs/a b.md" --allow $HOME')).toContain("docs/a b.md, $HOME");
  expect(type(repo, "taskfence:amend", "--allow .env")).toContain("protected");
  expect(type(repo, "taskfence:revoke", "it's the wrong approach")).toContain("is revoked");
});

test.for(["complete", "amend", "rollback", "sign", "revoke"])("the model cannot invoke the %s skill", (name) => {
  expect(read(`skills/${name}/SKILL.md`).split("---")[1]).toContain("disable-model-invocation: true");
});

test("the contract that the setup skill teaches is valid", () => {
  const repo = project();
  expect(repo.ok("contract", "validate", join(CHECKOUT, "skills/setup/SKILL.md"))).toContain("explicit contract");
});

test("the plugin has the package's version", () => {
  expect(JSON.parse(read(".claude-plugin/plugin.json")).version).toBe(JSON.parse(read("package.json")).version);
});
