/** What the agent can write must not lead Taskfence, on the host, to anything outside the clone. */
import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { picture } from "../rollback/kit";
import { CLI, plan } from "../support/project";
import { withOrigin } from "../workspace/kit";
import { inTerminal, start, taskfence } from "./support";

/** A task with a plan and one changed file, and a folder beside it that nothing may touch. */
function atWork(repo = withOrigin()) {
  const clone = repo.newTask("one");
  clone.must(process.execPath, [CLI, "approve", repo.savePlan(plan()), "--yes"]);
  clone.write({ "src/cart.ts": "changed\n" });
  const state = join(repo.taskHome, "tasks/shop/one/state");
  const manifest = readdirSync(state, { recursive: true }).find((path) => String(path).endsWith("manifest.json"));
  const outside = join(repo.dir, "outside");
  repo.write({ [join(outside, "notes.txt")]: "mine\n" });
  return { repo, clone, outside, checkpoint: join(state, String(manifest), "..") };
}

const refused = (text: string) => ({ status: 2, stderr: expect.stringContaining(text) });

test("an undo takes no path or folder from its record that lies outside the worktree", () => {
  const { repo, clone, outside, checkpoint } = atWork();
  expect(clone.taskfence("rollback", "--all", "--yes").stderr).toContain("where the agent could write it");
  const record = join(checkpoint, "rollbacks/1/run.json");
  const run = JSON.parse(readFileSync(record, "utf8"));
  const id = createHash("sha1").update("blob 5\0mine\n").digest("hex");
  const removal = (path: string) => ({
    moves: [{ path, from: null, to: { mode: 33188, id, size: 5 }, changedBy: [] }],
  });
  const before = picture(outside);

  for (const change of [removal("../../../../../outside/notes.txt"), removal(".git/config"), { number: "../.." }]) {
    repo.write({ [record]: JSON.stringify({ ...run, ...change }) });
    expect(clone.taskfence("rollback", "--undo", "--all", "--yes")).toMatchObject(refused("run.json is not as"));
  }
  expect(picture(outside)).toEqual(before);
  repo.write({ [record]: JSON.stringify(run) });
  expect(clone.taskfence("rollback", "--undo", "--yes").status).toBe(0);
  expect(clone.read("src/cart.ts")).toBe("changed\n");
});

test("a rollback takes no such path from the manifest, and no content from another repository", () => {
  const { repo, clone, outside, checkpoint } = atWork();
  const file = join(checkpoint, "manifest.json");
  const manifest = JSON.parse(readFileSync(file, "utf8"));
  const rollback = (change: object) => {
    repo.write({ [file]: JSON.stringify({ ...manifest, ...change }) });
    return clone.taskfence("rollback", "--all", "--yes");
  };
  for (const change of [
    { files: [{ ...manifest.files[0], path: "../notes.txt" }] },
    { base: { commit: `--output=${outside}/notes.txt`, files: [] } },
    { named: ["build/../../**"] },
    { files: null },
  ]) {
    expect(rollback(change)).toMatchObject(refused("manifest.json is not as"));
  }

  const id = repo.git("hash-object", "-w", join(outside, "notes.txt"));
  const borrowed = { files: [...manifest.files, { path: "copy.txt", mode: 33188, id, size: 5 }] };
  for (const [path, text] of [
    ["objects/info/alternates", join(repo.root, ".git/objects")],
    ["commondir", join(repo.root, ".git")],
  ]) {
    repo.write({ [join(checkpoint, "packs/.git", path)]: `${text}\n` });
    expect(rollback(borrowed)).toMatchObject(refused("Find out what the agent did"));
    expect(existsSync(join(clone.root, "copy.txt"))).toBe(false);
    rmSync(join(checkpoint, "packs/.git", path));
  }
  expect(rollback({}).status).toBe(0);
});

test("a link that appears in the state while a rollback waits for its answer stops it", async () => {
  const { repo, clone, outside, checkpoint } = atWork();
  const session = start({ root: clone.root, env: repo.env }, inTerminal(taskfence("rollback", "--all")));
  await session.sees("[y/N]");
  symlinkSync(outside, join(checkpoint, "rollbacks"));
  session.child.stdin.write("y\n");
  expect(await session.closed).toBe(2);
  expect(readdirSync(outside)).toEqual(["notes.txt"]);
});

test("a git folder that leads to another repository is refused, and a shell still opens to mend it", () => {
  const { repo, clone } = atWork();
  const [own, other, whole] = [join(clone.root, ".git"), join(repo.root, ".git"), join(repo.dir, "whole")];
  cpSync(own, whole, { recursive: true });
  const link = (path: string, target: string) => {
    rmSync(join(own, path), { recursive: true, force: true });
    symlinkSync(target, join(own, path));
  };
  const before = picture(other);
  for (const lead of [
    () => clone.write({ ".git": null }) ?? clone.write({ ".git": `gitdir: ${other}\n` }),
    () => clone.write({ ".git/commondir": `${other}\n` }),
    () => clone.write({ ".git/objects/info/alternates": `${other}/objects\n` }),
    () => link("objects", join(other, "objects")),
    () => link("taskfence", join(other, "hooks")),
    () => link("hooks.before-taskfence", join(other, "hooks")),
  ]) {
    lead();
    for (const command of [["export"], ["amend", "--allow", "README.md", "--yes"], ["rm"]]) {
      expect(clone.taskfence(...command), String(lead)).toMatchObject(refused("Find out what the agent did"));
    }
    const shell = clone.run(process.execPath, [CLI, "do", "--shell"], { input: "" });
    expect(shell).toMatchObject({ status: 0, stderr: expect.stringContaining("could not be checked") });
    rmSync(own, { recursive: true });
    cpSync(whole, own, { recursive: true });
  }
  expect(picture(other)).toEqual(before);

  link("hooks/pre-push", repo.program("my-hook", "true"));
  expect(clone.taskfence("export").status).toBe(0);
  link("hooks", join(other, "hooks"));
  expect(clone.taskfence("amend", "--allow", "README.md", "--yes").status).toBe(0);
  expect(picture(other)).toEqual(before);
});

test("prune removes merged evidence in a clone, but none that a link leads to", () => {
  const { clone, outside } = atWork();
  clone.must(process.execPath, [CLI, "complete", "--yes"]);
  clone.commit();
  const prune = () => JSON.parse(clone.taskfence("prune", "--base", "HEAD", "--yes", "--json").stdout).removed;
  const [tasks, moved] = [join(clone.root, ".taskfence/tasks"), join(outside, "tasks")];
  clone.git("update-index", "--assume-unchanged", ...clone.git("ls-files", ".taskfence/tasks").split("\n"));
  renameSync(tasks, moved);
  symlinkSync(moved, tasks);
  const before = picture(outside);
  expect(prune()).toEqual([]);
  expect(picture(outside)).toEqual(before);

  rmSync(tasks);
  renameSync(moved, tasks);
  expect(prune()).toHaveLength(1);
});

test("a relative folder on PATH does not offer the clone's programs to the user's filter", () => {
  const { repo, clone, outside } = atWork();
  repo.git("config", "--global", "filter.own.clean", "tr a-z A-Z");
  mkdirSync(join(clone.root, "tools"));
  symlinkSync(repo.program("planted", `touch "${outside}/ran"; cat`), join(clone.root, "tools/tr"));
  clone.write({ ".gitattributes": "src/cart.ts filter=own\n" });
  repo.env.PATH = `tools:${repo.env.PATH}`;
  expect(repo.taskfence("export", "--root", clone.root).status).toBe(0);
  expect(readdirSync(outside)).toEqual(["notes.txt"]);

  clone.git("hash-object", "src/cart.ts");
  expect(readdirSync(outside)).toContain("ran");
});

test("before the person's own git runs, Taskfence's launcher is put back and a submodule's config is warned of", () => {
  const repo = withOrigin();
  const clone = repo.newTask("one");
  const launcher = clone.read(".git/taskfence/hook");
  const warnings = () => clone.run(process.execPath, [CLI, "do", "--shell"], { input: "" }).stderr;
  clone.git("-c", "protocol.file.allow=always", "submodule", "add", "-q", repo.origin, "lib");
  clone.write({ ".git/taskfence/hook": "#!/bin/sh\n./other\n" });
  expect(warnings()).toBe("");
  expect(clone.read(".git/taskfence/hook")).toBe(launcher);

  clone.git("-C", "lib", "config", "core.fsmonitor", "./other");
  clone.git("init", "-q", "nested");
  clone.git("-C", "nested", "config", "core.pager", "./other");
  expect(warnings()).toMatch(/(?=.*core.fsmonitor in .git\/modules\/lib)(?=.*core.pager in nested\/.git)/);
});
