/** What outlasts later approvals, and what it costs on the disk. */
import { randomBytes } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { plan, project } from "../support/project";
import { checkpoints, does, FREE, has, rollback, script, type Shop } from "./kit";

const everything = (p: Shop) =>
  readdirSync(checkpoints(p), { recursive: true }).map((name) => join(checkpoints(p), name));
const holds = (p: Shop, text: string) =>
  everything(p).some((path) => statSync(path).isFile() && readFileSync(path, "latin1").includes(text));

function aLongTimePasses(p: Shop): void {
  const then = new Date(Date.now() - 40 * 24 * 3600_000);
  for (const path of everything(p)) if (!path.includes("/packs/")) utimesSync(path, then, then);
  for (let count = 0; count < 6; count++) p.approve(plan({}, `# Later work ${count}\n`));
}

test("an undo takes back the worktree's last rollback, whichever task is current, and then the one before", () => {
  const p = project();
  for (const name of ["one", "two"]) {
    p.approve(FREE);
    p.agent.write(`src/${name}.ts`, `${name}\n`);
    rollback(p);
  }
  p.approve(plan());
  const { task } = p.status();
  expect(rollback(p, "--undo")).toMatchObject({ status: "rolled_back", changes: [{ path: "src/two.ts" }] });
  expect(p.status()).toMatchObject({ status: "active", task: { id: task.id, files: [{ origin: "external" }] } });

  p.ok("revoke", "--reason", "Over", "--yes");
  p.git("switch", "-q", "main");
  rollback(p, "--undo");
  expect([p.read("src/one.ts"), p.read("src/two.ts")]).toEqual(["one\n", "two\n"]);
  expect(p.taskfence("rollback", "--undo", "--yes").status).toBe(2);
});

test.each([
  ["a person's, under --all", (p: Shop) => (p.write({ "thesis.md": "Chapter one\n" }), rollback(p, "--all"))],
  ["in doubt", (p: Shop) => (script(p, "echo 'Chapter one' > thesis.md"), rollback(p))],
])("the copy of a file that was %s is never cleaned up, and can still be brought back", (_, rollBack) => {
  const p = project();
  p.approve(FREE);
  const { savedIn } = rollBack(p);
  aLongTimePasses(p);
  expect(existsSync(join(savedIn, "../../../manifest.json"))).toBe(false);
  rollback(p, "--undo");
  expect(p.read("thesis.md")).toBe("Chapter one\n");
});

test("copies of the agent's own work are cleaned up", () => {
  const p = project();
  p.approve(FREE);
  p.agent.write("draft.md", "The agent's draft\n");
  rollback(p);
  expect(holds(p, "The agent's draft")).toBe(true);
  aLongTimePasses(p);
  expect(holds(p, "The agent's draft")).toBe(false);
  expect(readdirSync(checkpoints(p))).toHaveLength(5);
});

test("what the agent deleted, and only the checkpoint holds, outlasts the checkpoint", () => {
  const p = project({ files: { ".gitignore": "data/\n" } });
  p.write({ "before.md": "From before\n", "data/app.db": "The rows\n", "kept.md": "Still here\n" });
  p.approve(FREE);
  const [folder] = readdirSync(checkpoints(p));
  p.write({ "during.md": "From meanwhile\n" });
  does(p, "rm -r before.md during.md data");
  aLongTimePasses(p);
  expect(readdirSync(join(checkpoints(p), folder), { recursive: true }).sort()).toEqual(
    ["", "/before.md", "/data", "/data/app.db", "/during.md"].map((name) => `rescued${name}`),
  );
  expect(readFileSync(join(checkpoints(p), folder, "rescued/during.md"), "utf8")).toBe("From meanwhile\n");
});

test("so does what the agent wrote over, and the preview says where it is", () => {
  const p = project({ files: { ".gitignore": "*.local\n" } });
  p.write({ "a.local": "FIRST=1\n", "added.md": "Added to\n" });
  p.approve(FREE);
  p.write({ "a.local": "SECOND=2\n", "notes.md": "My notes\n" });
  does(p, "echo X=1 > a.local && echo more >> added.md");
  p.agent.write("notes.md", "The agent's notes\n");
  const { copies } = rollback(p);
  expect(Object.fromEntries(copies.map(({ path, copy }) => [path, readFileSync(copy, "utf8")]))).toEqual({
    "a.local": "SECOND=2\n",
    "notes.md": "My notes\n",
  });
  aLongTimePasses(p);
  const rescued = everything(p).filter((path) => path.includes("/rescued/"));
  expect(Object.fromEntries(rescued.map((path) => [basename(path), readFileSync(path, "utf8")]))).toEqual({
    "a.local": "SECOND=2\n",
    "a.local.~1~": "FIRST=1\n",
    "notes.md": "My notes\n",
  });
});

test("an unchanged large file is stored once, and the last checkpoint restores it when the first is gone", () => {
  const p = project();
  const bytes = randomBytes(4 * 1024 ** 2);
  writeFileSync(join(p.root, "dump.bin"), bytes);
  for (let count = 0; count < 7; count++) p.approve(FREE);
  const sizes = new Map(everything(p).map((path) => [statSync(path).ino, statSync(path).size]));
  expect([...sizes.values()].reduce((sum, size) => sum + size)).toBeLessThan(1.2 * bytes.length);

  does(p, "rm dump.bin");
  expect(has(p, "dump.bin")).toBe(false);
  rollback(p);
  expect(readFileSync(join(p.root, "dump.bin")).equals(bytes)).toBe(true);
});
