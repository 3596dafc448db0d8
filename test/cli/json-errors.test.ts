import { expect, test } from "vitest";
import { plan, project } from "../support/project";

test("a command that is asked for JSON and cannot run says why in JSON, and exits 2", () => {
  const p = project();
  const failures = [
    ["no-task", "export", "--json"],
    ["no-terminal", "approve", p.savePlan(plan()), "--json"],
    ["no-plan", "contract", "validate", "absent.md", "--json"],
    ["no-project", "status", "--json", "--root", "absent"],
    ["no-base", "verify", "--format", "json"],
    ["unknown-revision", "verify", "--format=json", "--base", "absent"],
    ["usage", "status", "--no-such-option", "--json"],
    ["usage", "revoke", "--json"],
    ["usage", "no-such-command", "--json"],
  ];
  for (const [code, ...args] of failures) {
    const { status, stdout, stderr } = p.taskfence(...args);
    const error = { code, message: expect.stringMatching(/\w/), remedy: expect.stringMatching(/\.$/) };
    expect([status, JSON.parse(stdout)], args.join(" ")).toEqual([2, { error }]);
    expect(stderr).toContain(JSON.parse(stdout).error.message);
  }
});

test("otherwise standard output stays empty, even if the agent's own arguments ask for JSON", () => {
  const p = project();
  for (const args of [["export"], ["verify", "--format", "sarif"], ["do", "absent", "--", "--json"]]) {
    expect(p.taskfence(...args), args.join(" ")).toMatchObject({ status: 2, stdout: "" });
  }
});
