import { mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { project } from "../support/project";

test("evidence, which holds the plan, is never written through a link to a folder elsewhere", () => {
  const p = project();
  p.approve();
  p.agent.write("src/cart.ts", "changed\n");
  const elsewhere = join(p.dir, "elsewhere");
  mkdirSync(elsewhere);
  symlinkSync(elsewhere, join(p.root, ".taskfence"));

  expect(p.taskfence("export")).toMatchObject({ status: 2, stderr: expect.stringContaining("a file or a link") });
  p.hook("stop");
  p.ok("status");
  expect(readdirSync(elsewhere)).toEqual([]);
});
