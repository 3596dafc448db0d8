import { appendFileSync, existsSync, readdirSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { project } from "../support/project";
import { folder } from "../support/sandbox";
import { withOrigin } from "./kit";

test.for([
  [{ denyReads: ["~/.aws"] }, /denyReads is not a known field[^]*Did you mean "denyRead"\?/],
  [{ colour: true }, /The fields are sandbox, ide/],
  [{ setup: "make" }, /goes in its .taskfence\/config.json/],
  [{ denyRead: ["secrets"] }, /denyRead\[0\] is a relative path/],
  [{ allowWrite: ["~"] }, /would open Taskfence's own folders/],
  [{ allowRead: ["~/.local/state/taskfence/user-key"] }, /would open Taskfence's own folders/],
  [{ copyFiles: ["../.env"] }, /leads out of the checkout/],
  [{ passEnv: ["NPM_TOKEN=x"] }, /is not the name of a variable/],
] as const)("the home config %j stops `new` before it makes anything", ([config, message]) => {
  const repo = withOrigin();
  repo.prefer(config);
  expect(repo.taskfence("new", "one", "--no-start")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
  expect(readdirSync(repo.taskHome)).toEqual(["config.json"]);
});

test("a project cannot bring files or open paths, and TASK_HOME is not read", () => {
  const repo = withOrigin(project({ config: { copyFiles: [".env"], setup: "touch ran" } }));
  repo.env.TASK_HOME = join(repo.dir, "other-tool");
  repo.write({ ".env": "x\n" });
  const { stderr } = repo.taskfence("new", "one", "--no-start");
  expect(stderr).toMatch(/copyFiles is not a known field[^]*your own ~\/.taskfence\/config.json/);
  const files = readdirSync(join(repo.taskHome, "clones/shop/one"));
  expect(files.filter((name) => [".env", "ran"].includes(name))).toEqual([]);
});

test("ignored files come along before the set-up command, but not through links, nor where they could be committed", () => {
  const files = { ".gitignore": ".env*\nnode_modules/\n" };
  const repo = withOrigin(project({ files, config: { setup: "cat .env apps/web/.env.local" } }));
  repo.write({
    ".env": "top\n",
    "apps/web/.env.local": "web\n",
    "node_modules/pkg/.env": "x\n",
    "notes.local": "x\n",
    "mine.local": "x\n",
    ".git/info/exclude": "mine.local\n",
    "../outside": "x\n",
  });
  symlinkSync("../outside", join(repo.root, ".env.out"));
  repo.prefer({ copyFiles: ["**/.env*", "*.local", "absent"] });
  const { stdout, stderr } = repo.taskfence("new", "one", "--no-start", "--json");
  expect(stderr).toContain("top\nweb\n");
  expect(stderr).toMatch(/a link leads out of it: .env.out\.[^]*could be committed: mine.local\./);
  const { path } = JSON.parse(stdout);
  const left = [".env.out", "node_modules", "notes.local", "mine.local"];
  expect(left.filter((name) => existsSync(join(path, name)))).toEqual([]);
});

test("with no sandbox, the set-up command is shown and not run", () => {
  const repo = withOrigin(project({ config: { setup: "touch ran" } }));
  const { status, stderr } = repo.taskfence("new", "one", "--no-start", "--sandbox", "none");
  expect({ status, stderr }).toEqual({ status: 0, stderr: expect.stringContaining("--shell`: touch ran") });
  expect(existsSync(join(repo.taskHome, "clones/shop/one/ran"))).toBe(false);
});

/** The shop has `lib`, which has `deep`, each by a relative address. `lib` is pinned to a commit on no branch. */
function withSubmodules() {
  const repo = withOrigin();
  appendFileSync(join(repo.home, ".gitconfig"), '[protocol "file"]\nallow = always\n');
  const [deep, lib] = ["deep", "lib"].map((name) => folder(join(repo.dir, name), repo.env));
  for (const each of [deep, lib]) {
    each.git("init", "-q");
    each.write({ "index.js": "\n" });
    each.commit();
  }
  lib.git("checkout", "-q", "--detach");
  lib.git("submodule", "add", "-q", "../deep");
  lib.commit();
  lib.git("tag", "v1");
  repo.git("submodule", "add", "-q", "../lib");
  lib.git("checkout", "-q", "main");
  repo.commit();
  repo.git("push", "-q", "origin", "HEAD:main");
  return repo;
}

test("submodules are checked out, share no files with their origins, and are neither work nor a change", () => {
  const repo = withSubmodules();
  const clone = repo.newTask("one");
  expect(clone.read("lib/deep/index.js")).toBe("\n");
  const objects = readdirSync(join(clone.root, ".git/modules/lib/objects"), { recursive: true, withFileTypes: true });
  expect(objects.filter((each) => each.isFile() && statSync(join(each.parentPath, each.name)).nlink > 1)).toEqual([]);
  expect(repo.list()).toMatchObject([{ unpushed: { files: 0, commits: 0 } }]);
  repo.env.SHELL = "/bin/true";
  expect(repo.taskfence("do", "one", "--shell").stderr).not.toContain("have changed");
  expect(repo.taskfence("rm", "one")).toMatchObject({ status: 0 });
});

test("a submodule that cannot be fetched is a warning with the command to run", () => {
  const repo = withSubmodules();
  repo.write({ "../deep": null });
  const { status, stderr } = repo.taskfence("new", "one", "--no-start");
  expect(status).toBe(0);
  expect(stderr).toMatch(/Not all submodules[^]*git submodule update --init --recursive/);
  expect(repo.taskfence("rm", "one")).toMatchObject({ status: 0 });
});
