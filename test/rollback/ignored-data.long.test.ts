/** What git ignores is often the only copy of somebody's data. */
import { existsSync, linkSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { plan, project } from "../support/project";
import { actions, does, FREE, has, picture, reasons, rollback, script, type Shop } from "./kit";

function withIgnored(rules: string, data: Record<string, string>, text = FREE): Shop {
  const p = project({ files: { ".gitignore": rules, "app/index.js": "app\n" } });
  p.write(data);
  p.approve(text);
  return p;
}

function fill(p: Shop, folder: string, count: number): void {
  mkdirSync(join(p.root, folder), { recursive: true });
  const file = (index: number) => join(p.root, folder, String(index));
  writeFileSync(file(0), "data\n");
  for (let index = 1; index < count; index++) linkSync(file(0), file(index));
}

test.each(["app/uploads/\n", "uploads/\n", "*.jpg\n", "app/uploads/*\n"])(
  "an ignored file that goes along with its folder moves back, under the rule %j",
  (rule) => {
    const p = withIgnored(rule, { "app/uploads/photo.jpg": "\0photo" });
    const before = picture(p.root);
    does(p, "git mv app web");
    const after = picture(p.root);
    expect(rollback(p).spared).toEqual([]);
    expect(picture(p.root)).toEqual(before);
    rollback(p, "--undo");
    expect(picture(p.root)).toEqual(after);
  },
);

test.each(["app/uploads/\n", "uploads/\n"])("so does a folder that is too large to save, under the rule %j", (rule) => {
  const p = project({ files: { ".gitignore": rule, "app/index.js": "app\n" } });
  fill(p, "app/uploads", 1100);
  p.approve(FREE);
  const before = picture(p.root);
  does(p, "git mv app web");
  does(p, "git mv web site");
  const after = picture(p.root);
  expect(p.ok("rollback", "--dry-run")).toContain("move     site/uploads to app/uploads");
  for (let round = 0; round < 2; round++) {
    expect(rollback(p).spared).toEqual([]);
    expect(picture(p.root)).toEqual(before);
    rollback(p, "--undo");
    expect(picture(p.root)).toEqual(after);
  }

  p.write({ "app/uploads/new.jpg": "new\n" });
  expect(reasons(rollback(p))).toMatchObject({ "site/uploads": "blocked" });
  expect(has(p, "site/uploads/1099")).toBe(true);
});

test("a file that a person has added since goes back too, and one that was moved and rewritten is as it was", () => {
  const p = withIgnored("app/uploads/\n.env.local\n", { ".env.local": "KEY=1\n" });
  p.write({ "app/uploads/later.jpg": "\0later" });
  const before = picture(p.root);
  does(p, "git mv app web && mv .env.local .env.example && echo KEY= > .env.example");
  rollback(p);
  expect(picture(p.root)).toEqual(before);
});

test.each(["git clean -fdxq", "rm data/app.db", "rm data/app.db && touch data/app.db"])(
  "a small ignored folder is saved, and its loss is reported and mended: %s",
  (line) => {
    const p = withIgnored("data/\nnode_modules/\n", { "data/app.db": "\0rows", "node_modules/a/index.js": "a\n" });
    const { output } = script(p, line);
    expect(output.systemMessage).toContain("removed data that git ignores: data/app.db.");
    expect(p.status().task.lost).toEqual(["data/app.db"]);
    expect(p.ok("status")).not.toContain("No file has changed");
    expect(script(p, "true").output).toEqual({});

    expect(Object.keys(actions(rollback(p)))).toEqual(["data/app.db"]);
    expect([p.read("data/app.db"), p.status().task.lost]).toEqual(["\0rows", undefined]);
  },
);

test("the loss of a folder that was too large to save is reported, and the agent's own output is no loss", () => {
  const p = project({ files: { ".gitignore": "data/\ntmp/\n" } });
  fill(p, "data", 1100);
  p.approve(plan());
  script(p, "mkdir tmp && echo out > tmp/out");
  expect(script(p, "rm -r tmp").output).toEqual({});
  expect(script(p, "rm -r data").output.systemMessage).toContain("git ignores: data.");
  expect(reasons(rollback(p))).toEqual({ data: "unsaved" });
});

test("what a person does to ignored files is neither a loss nor rolled back, and comes back if the agent deletes it", () => {
  const p = withIgnored("data/\n*.local\n", { "data/old.db": "old\n", "data/app.db": "one\n", "a.local": "one\n" });
  p.write({ "data/old.db": null, "data/app.db": "two\n", "a.local": "one\nmine\n" });
  script(p, "rm data/app.db");
  p.agent.edit("a.local", "one", "agent");
  expect(p.status().task.lost).toEqual(["data/app.db"]);
  expect(reasons(rollback(p))).toEqual({ "a.local": "both", "data/old.db": "external" });
  expect(p.read("data/app.db")).toBe("two\n");
});

test("a command may clear ignored files that commands made, but not a person's, however new", () => {
  const p = withIgnored("*.local\nbuild/\n", {}, plan());
  script(p, "mkdir build && echo out | tee build/out build/tuned");
  p.agent.stop();
  p.write({ "mine.local": "KEY=1\n", "build/notes": "mine\n", "build/tuned": "mine\n" });
  for (const line of ["rm mine.local", "echo > mine.local", "mv mine.local b.local", "rm build/tuned", "rm -r build"]) {
    expect(p.agent.run(line).denied, line).toMatch(/is not approved/);
  }
  does(p, "rm build/out");
});

test("a person's ignored file stays theirs when a command saves it anew", () => {
  const p = withIgnored("*.local\n", {}, plan());
  p.write({ "mine.local": "KEY=1\n" });
  script(p, "sed -i s/1/2/ mine.local");
  expect(p.agent.run("rm mine.local").denied).toMatch(/is not approved/);
});

test.each([
  "git add -f old.local new.local data build",
  "echo > .gitignore",
  "echo > .gitignore; echo more >> new.local",
])("a person's ignored files do not become the agent's by coming into git's sight: %s", (line) => {
  const p = withIgnored(
    "*.local\ndata/\nbuild/\n",
    { "old.local": "one\n" },
    plan({ write: [".gitignore"], create: ["new.local"] }),
  );
  const theirs = { "old.local": "one\ntwo\n", "new.local": "mine\n", "data/a": "mine\n", "build/b": "mine\n" };
  p.write(theirs);
  script(p, line);
  expect(p.status().status).toBe("active");
  rollback(p);
  for (const [path, text] of Object.entries(theirs)) expect(p.read(path)).toContain(text);
});

test("an amendment saves what it opens, and an approval names what it cannot save", () => {
  const p = project({ files: { ".gitignore": "data/\nbuild/\nsrc/media/\n" } });
  fill(p, "data", 1100);
  fill(p, "src/media", 1100);
  fill(p, "build", 10_001);
  const { stderr } = p.taskfence("approve", p.savePlan(plan({ delete: ["build/**", "src/**"] })), "--yes");
  expect(stderr).toMatch(/Not saved in the checkpoint.*build\/\*\*, which reaches over 10,000/);
  expect(stderr).toMatch(/Not saved in the checkpoint.*ignored folder src\/media/);

  expect(p.taskfence("amend", "--allow", "data", "--yes").stderr).not.toContain("Not saved");
  does(p, "rm -r data");
  expect(rollback(p).changes).toHaveLength(1100);
  expect(statSync(join(p.root, "data/1099")).size).toBe(5);
  expect(existsSync(join(p.root, "build/0"))).toBe(true);
});
