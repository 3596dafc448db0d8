import { expect, test } from "vitest";
import { commitHostile, HOSTILE } from "../support/hostile-evidence";
import { CLI, project } from "../support/project";

test.each(Object.keys(HOSTILE))("under a heap of 128 MB, the audit answers for %s", (name) => {
  const p = project();
  const { refusal } = HOSTILE[name];
  commitHostile(p, HOSTILE[name]);
  const verify = ["verify", "--base", "main", "--head", "hostile", "--format", "json"];
  const { status, stdout, stderr } = p.run(process.execPath, ["--max-old-space-size=128", CLI, ...verify]);
  expect([0, 1, 2], stderr).toContain(status);
  const { error, findings = [], tasks } = JSON.parse(stdout);
  const fault = error ?? findings.find(({ code }) => code === "evidence-tampered");
  if (refusal === undefined) expect([fault, tasks.length]).toEqual([undefined, 1]);
  else expect([status > 0, fault.message]).toEqual([true, expect.stringContaining(refusal)]);
  expect(findings.length).toBeLessThan(110);
});
