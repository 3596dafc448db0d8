import { existsSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { withOrigin } from "./kit";

type Repo = ReturnType<typeof withOrigin>;
type Clone = ReturnType<Repo["newTask"]>;

const edit = (place: Clone, line: number, value: string | number) =>
  place.write({ "src/cart.ts": place.read("src/cart.ts").replace(new RegExp(`(cart${line} = ).*`), `$1${value};`) });

const WAYS = {
  merge: [["merge", "-q", "--no-ff", "-m", "Merge", "FETCH_HEAD"]],
  forward: [["merge", "-q", "--ff-only", "FETCH_HEAD"]],
  squash: [
    ["merge", "-q", "--squash", "FETCH_HEAD"],
    ["commit", "-q", "-m", "Squash"],
  ],
  rebase: [["cherry-pick", "HEAD..FETCH_HEAD"]],
  part: [["cherry-pick", "FETCH_HEAD~"]],
};

/** The forge is a checkout of its own, so the person's has fetched nothing. */
function withForge() {
  const repo = withOrigin();
  const forge = repo.cloneAt(join(repo.dir, "forge"));
  repo.git("clone", "-q", repo.origin, forge.root);
  const publish = () => forge.git("push", "-q", "origin", "main");
  return {
    repo,
    forge,
    /** Two pushed commits, which change `line` and add files. */
    work(name: string, line: number) {
      const clone = repo.newTask(name, "--sandbox", "none");
      edit(clone, line, "'first'");
      clone.write({ [`.taskfence/tasks/${name}/1.jsonl`]: name });
      clone.commit("First", "--no-verify");
      clone.write({ [`src/${name}.ts`]: name });
      clone.commit("Second", "--no-verify");
      clone.git("push", "-q", "--no-verify");
      return clone;
    },
    land(name: string, way: keyof typeof WAYS) {
      forge.git("fetch", "-q", "origin", name);
      for (const args of WAYS[way]) forge.git(...args);
      forge.git("push", "-q", "origin", "main", `:${name}`);
    },
    moveOn(change: () => unknown) {
      change();
      forge.commit("Later");
      publish();
    },
    merged: () => repo.list().flatMap(({ name, merged }) => (merged ? name : [])),
  };
}

test("merged work is known however it was merged, and whatever the base did before and after", () => {
  const { repo, forge, work, land, moveOn, merged } = withForge();
  const ways = ["forward", "merge", "rebase", "squash"] as const;
  const clones = ways.map((way, at) => work(way, at * 4));
  const [pulled, moved] = [work("pulled", 16), work("moved", 20)];
  expect(merged()).toEqual([]);
  for (const way of ways) land(way, way);
  land("pulled", "squash");
  moveOn(() => rmSync(join(forge.root, ".taskfence/tasks"), { recursive: true }));
  pulled.git("-c", "core.hooksPath=/dev/null", "pull", "-q", "--no-rebase", "--no-edit", "origin", "main");
  moveOn(() => forge.git("mv", "src/cart.ts", "src/basket.ts"));
  land("moved", "squash");
  moveOn(() => forge.write({ "src/basket.ts": forge.read("src/basket.ts").replaceAll("first", "later") }));

  const objects = moved.git("count-objects", "-v");
  expect(merged()).toEqual(["forward", "merge", "moved", "pulled", "rebase", "squash"]);
  expect(repo.ok("ls")).toMatch(/^squash .* merged$/m);
  expect(moved.git("count-objects", "-v")).toBe(objects);
  expect(repo.ok("rm", "squash")).toBe("Removed task squash.");
  expect(JSON.parse(repo.ok("rm", "--merged", "--json")).map(({ removed }) => removed)).toEqual(Array(5).fill(true));
  expect([...clones, pulled, moved].filter(({ root }) => existsSync(root))).toEqual([]);
  expect(repo.ok("rm", "--merged")).toBe("No task is merged.");
});

test("work is not merged while the base lacks any of it", () => {
  const { repo, work, land, merged } = withForge();
  const commit = (clone: Clone) => clone.commit("After", "--no-verify");
  const afterwards: Record<string, (clone: Clone, line: number) => unknown> = {
    more: (clone) => [edit(clone, 29, "'more'"), commit(clone)],
    undone: (clone, line) => [edit(clone, line, line), commit(clone)],
    deleted: (clone) => [clone.git("rm", "-q", "src/deleted.ts"), commit(clone)],
    branch: (clone) => [
      clone.git("switch", "-qc", "side"),
      edit(clone, 29, 0),
      commit(clone),
      clone.git("switch", "-q", "-"),
    ],
    stash: (clone) => [edit(clone, 29, 0), clone.git("stash")],
  };
  const empty = repo.newTask("empty", "--sandbox", "none");
  for (const [at, [name, change]] of Object.entries(afterwards).entries()) {
    const clone = work(name, at * 3);
    land(name, "squash");
    change(clone, at * 3);
  }
  work("picked", 20);
  land("picked", "part");
  work("pushed", 24);
  empty.git("pull", "-q", "origin", "main");

  expect(merged()).toEqual([]);
  expect(repo.ok("rm", "--merged", "--yes", "--json")).toBe("[]");
  for (const name of ["undone", "picked"]) expect(repo.taskfence("rm", name, "--yes").status).toBe(1);
});

test("rm --merged asks once, and a task that is broken or in use does not stop the others", () => {
  const { repo, work, land } = withForge();
  const [broken, dirty, done] = ["broken", "dirty", "done"].map((name, at) => work(name, at * 4));
  for (const name of ["dirty", "done"]) land(name, "squash");
  rmSync(join(broken.root, ".git"), { recursive: true });
  dirty.write({ "notes.txt": "x" });
  done.write({ ".env": "TOKEN=1\n" });

  expect(repo.taskfence("rm", "--merged", "done").status).toBe(2);
  expect(repo.taskfence("rm", "--merged")).toMatchObject({
    status: 2,
    stdout: expect.stringMatching(/done.*\n.*\.env/),
  });
  const { status, stdout } = repo.taskfence("rm", "--merged", "--yes", "--json");
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject([
    { name: "broken", removed: false, reasons: [expect.stringContaining("is broken")] },
    { name: "dirty", removed: false, reasons: expect.arrayContaining([expect.stringContaining("notes.txt")]) },
    { name: "done", removed: true },
  ]);
});

test("with origin away or silent, ls goes by what the person's checkout has fetched, and says so", () => {
  const { repo, work, land, merged } = withForge();
  work("early", 0);
  work("late", 4);
  land("early", "squash");
  repo.git("fetch", "-q", "origin");
  land("late", "squash");
  renameSync(repo.origin, `${repo.origin}.away`);
  expect(merged()).toEqual(["early"]);
  expect(repo.taskfence("rm", "--merged", "--yes")).toMatchObject({ status: 1, stdout: "" });

  const git = repo.run("sh", ["-c", "command -v git"]).stdout.trim();
  repo.program("git", `case "$*" in *ls-remote*) sleep 20 ;; esac; exec "${git}" "$@"`);
  const started = Date.now();
  expect(repo.taskfence("ls")).toMatchObject({ status: 0, stderr: expect.stringContaining("did not answer") });
  expect(Date.now() - started).toBeLessThan(15_000);
});
