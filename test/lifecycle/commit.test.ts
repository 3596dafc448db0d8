import { chmodSync, readdirSync, readlinkSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { FILES, project } from "../support/project";

type Project = ReturnType<typeof project>;

const CART = FILES["src/cart.ts"];
const TOP = `// top\n${CART}`;

function script(shop: Project, path: string, text: string): void {
  shop.write({ [path]: text });
  chmodSync(join(shop.root, path), 0o755);
}

const committed = (shop: Project): string[] => shop.git("show", "--name-only", "--format=").split("\n");
const hasEvidence = (shop: Project): boolean => committed(shop).some((path) => path.endsWith(".jsonl"));
const keys = (shop: Project): string[] =>
  readdirSync(shop.home, { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".pem"));

test("each way to commit carries the evidence for exactly what it commits", () => {
  const shop = project({ config: {} });
  shop.ok("install", "git");
  shop.approve();
  shop.agent.run("npm test", () => shop.write({ "src/cart.ts": `${TOP}// end\n`, "src/pricing/a.ts": "a\n" }));

  shop.run("git", ["add", "-p", "src/cart.ts"], { input: "y\nn\n" });
  shop.git("commit", "-qm", "First hunk");
  expect(shop.git("show", "HEAD:src/cart.ts")).toBe(TOP.trim());
  expect(shop.verify()).toMatchObject({ problems: [], origins: { "src/cart.ts": "agent" } });

  shop.write({ "src/cart.ts": `${TOP}// by hand\n` });
  shop.git("add", "src/pricing");
  shop.git("commit", "-qm", "By path", "src/cart.ts");
  expect(hasEvidence(shop)).toBe(true);
  expect(shop.git("status", "--porcelain")).toBe("A  src/pricing/a.ts");

  shop.write({ "src/old.ts": null });
  shop.git("commit", "-qam", "All");
  shop.write({ "src/cart.ts": `${TOP}// amended\n` });
  shop.git("commit", "-qa", "--amend", "--no-edit");
  expect(shop.verify()).toMatchObject({
    problems: [],
    origins: { "src/cart.ts": "external", "src/old.ts": "external", "src/pricing/a.ts": "agent" },
  });

  // A call that changes nothing adds receipts, which are no news.
  shop.agent.run("npm test", () => {});
  shop.git("commit", "-qm", "Nothing", "--allow-empty");
  expect(hasEvidence(shop)).toBe(false);
  shop.hook("stop");
  expect(shop.git("status", "--porcelain")).toBe("");
});

test("the agent's own line is its work, a formatter runs first, and the key goes with the last commit", () => {
  const shop = project({ config: {} });
  const formatter = "#!/bin/sh\n[ ! -f .git/veto ] || exit 7\necho // tidy >> src/cart.ts\nexec git add src/cart.ts\n";
  script(shop, ".git/hooks/pre-commit", formatter);
  shop.ok("install", "git");
  shop.approve();

  const line = "echo // more >> src/cart.ts && git commit -qam Work";
  shop.agent.run(line, () => void shop.run("bash", ["-c", line], { env: { CLAUDECODE: "1" } }));
  expect(shop.git("show", "HEAD:src/cart.ts")).toBe(`${CART}// more\n// tidy`);
  expect(shop.verify()).toMatchObject({ problems: [], origins: { "src/cart.ts": "agent" } });

  shop.write({ "src/cart.ts": TOP, ".git/veto": "" });
  expect(shop.run("git", ["commit", "-am", "Vetoed"]).status).toBe(1);
  shop.write({ ".git/veto": null });
  shop.ok("complete", "--yes");
  expect(keys(shop)).toHaveLength(1);
  shop.git("commit", "-qm", "Last", "src/cart.ts");
  expect(keys(shop)).toEqual([]);
  expect(shop.verify().problems).toEqual([]);
  expect(shop.git("status", "--porcelain")).toBe("");

  shop.ok("uninstall", "git");
  expect(shop.read(".git/hooks/pre-commit")).toBe(formatter);
});

test("content that was only ever in the index is sealed, and not as the agent's", () => {
  const shop = project({ config: {} });
  shop.ok("install", "git");
  shop.approve();
  shop.agent.write("src/cart.ts", TOP);
  shop.write({ "src/cart.ts": `${TOP}// slipped in\n` });
  shop.git("add", "src/cart.ts");
  shop.write({ "src/cart.ts": TOP });
  shop.git("rm", "-q", "--cached", "src/old.ts");
  shop.git("commit", "-qm", "Work");
  expect(shop.verify()).toMatchObject({
    problems: [],
    origins: { "src/cart.ts": "external", "src/old.ts": "external" },
  });
});

test("a merge that is finished by hand is sealed", () => {
  const shop = project({ config: {} });
  shop.git("checkout", "-q", "main");
  shop.write({ "src/cart.ts": `// base\n${CART}`, "README.md": "# Base\n" });
  shop.commit();
  shop.git("checkout", "-q", "work");
  // Husky's setting is shared by all worktrees, but a new one does not have its folder.
  shop.git("config", "core.hooksPath", ".husky/_");
  shop.ok("install");
  shop.approve();
  shop.write({ "src/cart.ts": TOP });
  shop.git("commit", "-qam", "Work");

  expect(shop.run("git", ["merge", "main"]).status).toBe(1);
  shop.write({ "src/cart.ts": `// base\n${TOP}` });
  expect(shop.run("git", ["commit", "-qam", "Merge"]).stderr).toBe("");
  expect(shop.verify()).toMatchObject({ problems: [], origins: { "src/cart.ts": "external" } });
  shop.git("commit", "-q", "--amend", "--no-edit");
  expect(shop.verify()).toMatchObject({ problems: [], origins: { "src/cart.ts": "external" } });
  expect(shop.git("status", "--porcelain")).toBe("");
});

test("a commit goes through with no task, a broken config, or no Taskfence", () => {
  const shop = project({ config: {} });
  shop.ok("install", "git");
  const commit = () => shop.run("git", ["commit", "-qm", "Work", "--allow-empty"]);
  expect(commit()).toMatchObject({ status: 0, stderr: "" });

  shop.approve();
  shop.write({ ".taskfence/config.json": "{" });
  expect(commit()).toMatchObject({ status: 0, stderr: expect.stringContaining("without new evidence") });

  shop.write({ ".git/taskfence/hook": shop.read(".git/taskfence/hook").replace("index.cjs", "gone.cjs") });
  expect(commit()).toMatchObject({ status: 0, stderr: "" });
});

test("a linked hook in another language keeps its name and still runs", () => {
  const shop = project({ config: {} });
  const source = '#!/usr/bin/env node\nconsole.error("ran as", require("path").basename(process.argv[1]));\n';
  script(shop, "scripts/check.cjs", source);
  shop.commit();
  shop.write({ ".git/hooks/.keep": "" });
  symlinkSync("../../scripts/check.cjs", join(shop.root, ".git/hooks/pre-commit"));
  shop.ok("install", "git");
  shop.approve();
  shop.write({ "src/cart.ts": TOP });
  expect(shop.run("git", ["commit", "-qam", "Work"]).stderr).toBe("ran as pre-commit\n");
  expect(hasEvidence(shop)).toBe(true);
  expect(shop.read("scripts/check.cjs")).toBe(source);

  shop.ok("uninstall", "git");
  expect(readlinkSync(join(shop.root, ".git/hooks/pre-commit"))).toBe("../../scripts/check.cjs");
});

test("core.hooksPath: a committed folder gets no machine path, and a shared one is left alone", () => {
  const shop = project({ config: {} });
  script(shop, ".githooks/pre-commit", "#!/bin/sh\nexit 0\n");
  shop.git("config", "core.hooksPath", ".githooks");
  shop.commit();
  expect(shop.taskfence("install").stderr).toContain("taskfence install git");
  expect(shop.git("status", "--porcelain")).toBe("");

  shop.ok("install", "git");
  expect(shop.read(".githooks/pre-commit")).not.toMatch(/index\.cjs|\/node\b/);
  shop.approve();
  shop.write({ "src/cart.ts": TOP });
  shop.commit();
  expect(hasEvidence(shop)).toBe(true);

  shop.write({ [join(shop.home, "hooks/pre-push")]: "" });
  shop.git("config", "--unset", "core.hooksPath");
  shop.git("config", "--global", "core.hooksPath", "~/hooks");
  expect(shop.taskfence("install", "git").stderr).toContain("may serve other repositories");
  expect(readdirSync(join(shop.home, "hooks"))).toEqual(["pre-push"]);
});
