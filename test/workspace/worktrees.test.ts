import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { plan } from "../support/project";
import { withOrigin } from "./kit";

test("ls lists the open tasks of the other worktrees after the clones, under names that rm does not take", () => {
  const repo = withOrigin();
  repo.newTask("fix");
  const [clone] = repo.list();
  const worktree = (name: string) => {
    repo.git("worktree", "add", "-q", "-b", name, join(repo.dir, name));
    return repo.cloneAt(join(repo.dir, name));
  };
  const [fix, closed, gone] = ["fix", "closed", "gone"].map(worktree);
  worktree("idle");
  for (const each of [fix, closed]) each.ok("approve", repo.savePlan(plan()), "--yes");
  closed.ok("complete", "--yes");
  rmSync(gone.root, { recursive: true });
  repo.approve();

  const entry = { name: "../fix", repository: "shop", path: fix.root, sessions: 0, worktree: true, branch: "fix" };
  expect(repo.list()).toEqual([
    clone,
    { ...entry, description: "Add discounts", status: "active", driftScore: 0, signed: true },
  ]);
  fix.write({ "src/auth.ts": "1\n" });
  expect(repo.ok("ls")).toMatch(/^\.\.\/fix +shop +fix +- +active +50 +-$/m);
  expect(JSON.parse(fix.ok("status", "--json")).task.driftScore).toBe(50);
  expect(JSON.parse(fix.ok("ls", "--json")).map(({ name }) => name)).toEqual(["fix", "../shop"]);
  expect(repo.taskfence("rm", "../fix", "--yes").stderr).toContain("no task named");

  fix.write({ ".taskfence/config.json": "{" });
  expect(repo.taskfence("ls")).toMatchObject({ status: 0, stderr: expect.stringContaining("../fix: ") });
});
