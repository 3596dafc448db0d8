import { join } from "node:path";
import { expect, test } from "vitest";
import { plan } from "../support/project";
import { withOrigin } from "./kit";

/** A task with a plan that was approved inside its sandbox. */
function sandboxed(backend = "sbx") {
  const repo = withOrigin();
  const clone = repo.newTask("fix", "cart", "--sandbox", backend);
  const env = backend === "none" ? {} : Object.values(repo.sandboxes())[0].env;
  const inside = (...args: string[]) => clone.cli(args, { env });
  expect(inside("approve", repo.savePlan(plan()), "--yes").status).toBe(0);
  const refusalOf = (fixture: string, tool_input: object) => {
    const input = repo.payload(fixture, { tool_input }).replaceAll(repo.root, clone.root);
    const { stdout } = clone.rawHook(["claude"], { input, env: { ...env, CLAUDE_PROJECT_DIR: clone.root } });
    return stdout && JSON.parse(stdout).hookSpecificOutput?.permissionDecisionReason;
  };
  const write = (path: string) => refusalOf("write-create.pre", { file_path: join(clone.root, path), content: "x" });
  return { repo, clone, inside, write, refusalOf, nowhere: repo.cloneAt(repo.dir) };
}

test.for(["sbx", "none"])("under %s, a refusal's remedy works in another repository's checkout too", (backend) => {
  const { repo, inside, write, refusalOf } = sandboxed(backend);
  const other = repo.cloneAt(join(repo.dir, "blog"));
  repo.git("clone", "-q", "--bare", repo.origin, `${other.root}.git`);
  repo.git("clone", "-q", `${other.root}.git`, other.root);
  other.ok("new", "--no-start", "--sandbox", "none", "fix", "cart");

  for (const [path, run] of [
    ["src/auth.ts", repo.taskfence],
    ["README.md", other.taskfence],
    ["src/new.ts", inside],
  ] as const) {
    const [, remedy] = /`taskfence (amend [^`]+)`/.exec(write(path));
    expect(remedy).toBe(`amend --task shop/fix-cart --allow ${path} --yes`);
    expect(run(...remedy.split(" ")).status).toBe(0);
    expect(write(path)).toBeFalsy();
  }
  for (const command of ["taskfence amend --task fix-cart --allow x --yes", "taskfence ship fix-cart"])
    expect(refusalOf("bash-success.pre", { command })).toContain("refused");
});

test("the six commands act on a sandbox's task from outside any repository, and so do their remedies", () => {
  const { repo, clone, nowhere } = sandboxed();
  const run = (...args: string[]) => nowhere.ok(...args, "--task", "fix-cart");
  expect(run("status")).toContain("Run `taskfence sign --task fix-cart`");
  expect(run("report")).toContain("Add discounts");
  expect(run("sign", "--yes")).toContain("`taskfence ship fix-cart`");

  clone.write({ "build/mine.md": plan() });
  expect(nowhere.taskfence("amend", "build/mine.md", "--task", "fix-cart", "--yes").status).toBe(2);
  repo.savePlan(plan({ write: ["src/cart.ts", "README.md"] }));
  expect(run("amend", "plan.md", "--yes")).toContain("`taskfence ship fix-cart`");
  clone.write({ "README.md": "changed\n" });
  expect(run("rollback", "README.md", "--all", "--yes")).toContain("`taskfence rollback --task fix-cart --undo`");
  expect(clone.read("README.md")).toBe("# Shop\n");
  expect(nowhere.taskfence("amend", "--task", "fix-cart").stderr).toContain("`taskfence amend --task fix-cart <plan>`");
  expect(run("complete", "--yes")).toContain("is completed");

  expect(repo.status().status).toBe("none");
  for (const name of ["other", ""])
    expect(repo.taskfence("status", "--task", name)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("fix-cart"),
    });
});

test("in a folder of the person's checkout, paths start in the same folder of the clone", () => {
  const { repo, clone, write } = sandboxed();
  const run = (...args: string[]) =>
    repo.cloneAt(join(repo.root, "src")).taskfence(...args, "--task=fix-cart", "--yes");
  expect(run("amend", "--allow", "auth.ts", "--allow", "later/", "--allow", join(repo.root, "README.md")).status).toBe(
    0,
  );
  for (const path of ["src/auth.ts", "src/later/one.ts", "README.md"]) expect(write(path)).toBeFalsy();
  expect(run("amend", "--allow", "../../outside").stderr).toContain("not inside the project");
  for (const each of [repo, clone]) each.write({ "src/cart.ts": "changed\n" });
  expect(run("rollback", "--all", "cart.ts").status).toBe(0);
  expect([repo, clone].map((each) => each.read("src/cart.ts") === "changed\n")).toEqual([true, false]);
});
