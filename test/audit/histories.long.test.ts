import { chmodSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { FILES, plan, project } from "../support/project";

const START = FILES["src/cart.ts"];
const ours = (text: string) => text.replace("cart2 = 2", "cart2 = 200");
const theirs = (text: string) => text.replace("cart28 = 28", "cart28 = 2800");

function task(options = {}, text = plan()) {
  const p = project({ config: { requireEvidence: "always" }, ...options });
  p.approve(text);
  p.agent.write("src/cart.ts", ours(START));
  const onMain = (change: () => void) => {
    p.git("checkout", "-q", "main");
    change();
    p.commit("Someone else's work");
    p.git("checkout", "-q", "-");
  };
  return { ...p, onMain };
}

const ACCOUNTED = { problems: [], origins: { "src/cart.ts": "agent" } };

test("evidence survives amend, a rebase over edits to the same file, and a fresh clone", () => {
  const p = task();
  p.ship();
  p.git("commit", "-q", "--amend", "-m", "Reworded");
  p.onMain(() => p.write({ "src/cart.ts": theirs(START), "src/auth.ts": "theirs\n" }));
  expect(p.verify()).toMatchObject(ACCOUNTED);
  p.git("rebase", "-q", "main");
  p.git("clone", "-q", "--no-local", p.root, "../ci");
  expect(p.verify("--root", "../ci", "--base", "origin/main")).toMatchObject(ACCOUNTED);

  for (const slipped of [`${theirs(ours(START))}// extra\n`, ours(START)]) {
    p.write({ "src/cart.ts": slipped });
    p.commit("Slip", "--no-verify");
    expect(p.verify().origins).toEqual({ "src/cart.ts": "unreceipted" });
  }
});

test("the base is merged in mid-task, and work goes on", () => {
  const p = task();
  p.ship();
  p.onMain(() => p.write({ "src/cart.ts": theirs(START), "src/auth.ts": "theirs\n", "secrets/prod.json": null }));
  p.git("merge", "-q", "main");
  expect(p.agent.write("src/cart.ts", `${p.read("src/cart.ts")}// more\n`).denied).toBeUndefined();
  expect(p.status().task.files).toMatchObject([{ path: "src/cart.ts", origin: "agent" }]);
  p.ship();
  expect(p.verify()).toMatchObject({ ...ACCOUNTED, tasks: [{ drift: [] }] });
});

test("the base renames the file, before and after the last seal", () => {
  const p = task();
  p.ship();
  p.onMain(() => p.write({ "src/cart.ts": null, "lib/basket.ts": theirs(START), "lib/other.ts": "other\n" }));
  p.git("rebase", "-q", "main");
  const renamed = { problems: [], origins: { "lib/basket.ts": "agent" } };
  // This stands in for a base that moved more files than `git diff` compares by default.
  p.git("config", "diff.renameLimit", "1");
  expect(p.verify()).toMatchObject(renamed);
  p.git("config", "--unset", "diff.renameLimit");
  expect(p.agent.write("lib/basket.ts", `${p.read("lib/basket.ts")}// more\n`).denied).toBeUndefined();
  p.ship();
  expect(p.verify()).toMatchObject(renamed);
});

test("two tasks on one file compose, and only part of the work need be committed", () => {
  const p = task();
  p.agent.write("src/pricing/a.ts", "one\n");
  p.ship();
  p.approve(plan({ write: ["src/pricing/a.ts", "src/cart.ts"] }, "# Second\n"));
  p.agent.write("src/pricing/a.ts", "two\n");
  p.agent.write("src/pricing/draft.ts", "not ready\n");
  p.ok("export");
  p.git("add", ".taskfence", "src/pricing/a.ts");
  p.git("commit", "-q", "-m", "Part");
  const audit = p.verify();
  expect(audit).toMatchObject({ problems: [], tasks: [{ title: "Add discounts" }, { title: "Second" }] });
  expect(audit.origins).toEqual({ "src/cart.ts": "agent", "src/pricing/a.ts": "agent" });
});

test("a task goes on after its first pull request was squashed into the base", () => {
  const p = task();
  p.agent.write("src/pricing/a.ts", "one\n");
  p.ship();
  p.onMain(() => p.git("merge", "-q", "--squash", "work"));
  p.git("reset", "-q", "--hard", "main");
  expect(p.agent.write("src/pricing/a.ts", "two\n").denied).toBeUndefined();
  p.commit("Unsealed", "--no-verify");
  expect(p.verify().problems).toEqual(["error evidence-missing"]);
  p.ship();
  expect(p.verify()).toMatchObject({ problems: [], origins: { "src/pricing/a.ts": "agent" } });
});

test("a task follows a new branch, stacked or not, and sleeps elsewhere", () => {
  const steps = "# Stack\n\n1. Change `src/cart.ts`.\n2. Add `test/cart.test.ts`.\n";
  const p = task({ signers: true }, plan({ delete: [] }, steps));
  p.git("checkout", "-q", "-b", "first");
  p.ship();
  p.git("checkout", "-q", "main");
  expect(p.status().status).toBe("none");
  p.git("checkout", "-q", "first");
  p.git("checkout", "-q", "-b", "second");
  p.agent.write("test/cart.test.ts", "test\n");
  p.ship();
  expect(p.folders()).toHaveLength(1);
  expect(p.verify("--base", "first")).toMatchObject({ problems: [], origins: { "test/cart.test.ts": "agent" } });
  expect(p.verify().problems).toEqual([]);
  p.git("checkout", "-q", "-b", "unrelated");
  expect(p.status().status).toBe("none");
});

test("a forgotten task completes itself once its work is on origin's default branch", () => {
  const p = task();
  p.ship();
  expect(p.agent.write("src/auth.ts", "x\n").denied).toBeDefined();
  p.onMain(() => p.write({ "src/cart.ts": theirs(ours(START)) }));
  p.git("update-ref", "refs/remotes/origin/main", "main");
  p.write({ "notes.txt": "a person's own\n" });
  expect(p.agent.write("src/auth.ts", "x\n").denied).toBeUndefined();
  expect(p.status().status).toBe("completed");
});

test.each(["sha1", "sha256"])("odd names, modes, links, binaries, submodules and filters, under %s", (format) => {
  const attributes = { ".gitattributes": "*.big filter=shrink\n", "kept-crlf.txt": "a\r\n" };
  const p = project({ init: [`--object-format=${format}`], files: attributes });
  p.git("config", "core.autocrlf", "true");
  p.git("config", "filter.shrink.clean", "cksum");
  p.approve(plan({ write: ["**"], create: ["**"] }, "# Anything\n"));
  const names = [
    "a b.txt",
    "café.txt",
    'q"uo\\te.txt',
    "[id].txt",
    "new\nline.txt",
    "-rf",
    "__proto__",
    ":(top)x",
    "data.big",
  ];
  p.agent.run("npm test", () => {
    p.write(Object.fromEntries(names.map((name) => [name, "one\r\ntwo\r\n"])));
    p.write({ "image.bin": Buffer.from([0, 255, 13, 10]), "kept-crlf.txt": "a\r\nb\r\n" });
    chmodSync(join(p.root, "src/cart.ts"), 0o755);
    symlinkSync("src/cart.ts", join(p.root, "link"));
    p.git("clone", "-q", p.root, "module");
  });
  p.ship();
  const { problems, files } = p.verify();
  expect(problems).toEqual([]);
  expect(files.map(({ origin }) => origin)).toEqual(Array(names.length + 5).fill("agent"));
});

test("a revert hidden behind two merge bases shows", () => {
  const p = project();
  p.write({ "README.md": "from the branch\n" });
  const branchSide = p.commit();
  p.git("checkout", "-q", "main");
  p.write({ "src/auth.ts": "fixed\n" });
  const baseSide = p.commit();
  p.git("merge", "-q", branchSide);
  p.git("checkout", "-q", "work");
  p.git("merge", "-q", baseSide);
  expect(p.verify().files).toEqual([]);
  p.write({ "src/auth.ts": FILES["src/auth.ts"], "README.md": FILES["README.md"] });
  p.commit();
  expect(p.verify().files.map(({ path }) => path)).toEqual(["README.md", "src/auth.ts"]);
});

test("removing and restoring a file does not make it the task's own", () => {
  const p = project({ files: { "src/pricing/old.ts": "old\n" } });
  p.approve(plan({}, "# Pricing\n"));
  for (const content of [null, "old\n"]) {
    p.write({ "src/pricing/old.ts": content });
    p.ship();
  }
  p.git("branch", "-f", "main");
  p.write({ "src/pricing/old.ts": "rewritten\n" });
  p.ship();
  expect(p.verify().problems).toEqual(["error out-of-scope src/pricing/old.ts"]);
});

test("a second task with the same contract may edit what the first created", () => {
  const p = project();
  for (const content of ["one\n", "two\n"]) {
    p.approve(plan({}, "# Tests\n"));
    p.write({ "test/cart.test.ts": content });
    p.ship();
  }
  expect(p.verify().problems).toEqual([]);
});

test("the commit that brought the first evidence can be reverted, or left out of a cherry-pick", () => {
  const p = project({ config: {} });
  const [first, second] = ["src/cart.ts", "test/cart.test.ts"].map((path) => {
    p.approve(plan({}, "# Work\n"));
    p.write({ [path]: "changed\n" });
    p.ok("complete", "--yes");
    return p.commit();
  });
  p.git("checkout", "-q", "--detach", "main");
  p.git("cherry-pick", second);
  expect(p.verify()).toMatchObject({ problems: [], origins: { "test/cart.test.ts": "external" } });

  p.git("checkout", "-q", second);
  p.git("revert", "--no-edit", first);
  expect(p.git("ls-files", ".taskfence/tasks/.git*")).toBe("");
  expect(p.verify("--base", second)).toMatchObject({ findings: [], files: [{ path: "src/cart.ts" }] });
});

test.each(["develop", "epic"])("work on top of %s is not blamed for that branch's changes", (base) => {
  const p = project({ config: { allowCommands: ["git merge"] } });
  const onBase = (files: Record<string, string>) => {
    p.git("checkout", "-q", base);
    p.write(files);
    p.commit();
    p.git("checkout", "-q", "work");
  };
  p.git("branch", base);
  if (base === "epic") p.git("config", "taskfence.base", base);
  onBase({ "README.md": "theirs\n" });
  p.git("merge", "-q", base);
  p.approve();
  p.agent.write("src/cart.ts", "x\n");
  expect(p.taskfence("export").stderr).toBe("");
  p.commit();
  onBase({ "src/auth.ts": "theirs\n" });
  expect(p.agent.run(`git merge ${base}`)).toMatchObject({ denied: undefined, told: undefined });
  p.ship();
  expect(p.verify("--base", base)).toMatchObject(ACCOUNTED);
});
