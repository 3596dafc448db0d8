import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CHECKOUT } from "../support/sandbox";
import { withOrigin } from "./kit";

test("new makes a clone, a branch and a sandbox, and rm takes them away once the work is pushed", () => {
  const repo = withOrigin();
  repo.git("config", "user.email", "work@example.com");
  repo.program("claude", 'echo "$PWD $*"; exit 7');
  const { status, stdout } = repo.taskfence("new", "fix", "login", "redirect", "bug", "--", "--model", "opus");
  const clone = repo.cloneAt(join(repo.taskHome, "clones/shop/fix-login-redirect-bug"));
  const own = join(repo.taskHome, "tasks/shop/fix-login-redirect-bug");
  expect(status).toBe(7);
  expect(stdout).toContain(`${clone.root} --dangerously-skip-permissions --plugin-dir ${own}/plugin`);
  expect(stdout).toContain("--permission-mode plan --model opus");
  expect(Object.values(repo.sandboxes())).toMatchObject([
    { mounts: [clone.root, `${own}/state`, `${own}/plugin:ro`], allowed: ["github.com:22"] },
  ]);
  const hookFiles = (release: string) => readdirSync(join(release, "dist/hook"), { recursive: true }).sort();
  expect(hookFiles(join(own, "plugin"))).toEqual(hookFiles(CHECKOUT));
  expect(clone.git("branch", "--show-current")).toBe("fix-login-redirect-bug");
  expect(clone.git("branch", "--remotes")).not.toContain("work");
  expect(clone.git("config", "--local", "--get-regexp", "^user")).toBe("user.name Dev\nuser.email work@example.com");
  expect(existsSync(join(clone.root, ".git/objects/info/alternates"))).toBe(false);

  clone.commit("Work", "--no-verify");
  expect(repo.ok("ls")).toMatch(/fix-login-redirect-bug +shop +fix-login-redirect-bug +sbx +no plan +- +1 commit/);
  expect(clone.taskfence("rm")).toMatchObject({ status: 1, stderr: expect.stringContaining("only copy of 1 commit") });
  clone.git("push", "-q");
  expect(clone.taskfence("rm").status).toBe(0);
  expect(repo.sandboxes()).toEqual({});
  expect(["clones", "tasks"].flatMap((each) => readdirSync(join(repo.taskHome, each)))).toEqual([]);
});
