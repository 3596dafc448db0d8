import { appendFileSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { git } from "../../src/git/run";
import { plan } from "../support/project";
import { withOrigin } from "./kit";

test("no command on the host runs a program that the clone names, and the user's own filter still applies", () => {
  const repo = withOrigin();
  const clone = repo.newTask("add discounts");
  const [{ env }] = Object.values(repo.sandboxes());
  expect(clone.cli(["approve", repo.savePlan(plan()), "--yes"], { env }).stderr).toContain(
    "Your key stays outside the sandbox",
  );

  const mark = join(repo.dir, "ran");
  const planted = repo.program("planted", `touch "${mark}"; exit 1`);
  appendFileSync(join(repo.home, ".gitconfig"), '[filter "own"]\nclean = tr a-z A-Z\n[core]\nhooksPath = .git/hooks\n');
  clone.write({
    ".git/info/attributes": "* filter=planted diff=planted\nsrc/cart.ts filter=own\n",
    ".git/included": `[filter "planted"]\nclean = ${planted}\nsmudge = ${planted}\n[filter "own"]\nclean = ${planted}\n`,
    "src/cart.ts": "discount\n",
    "src/pricing/rules.ts": "rules\n",
  });
  const settings = [
    `[include]\npath = included\n[core]\nfsmonitor = ${planted}\npager = ${planted}\nsshCommand = ${planted}`,
    `[diff "planted"]\ntextconv = ${planted}\n[remote "origin"]\nuploadpack = ${planted}`,
    `[gpg]\nformat = ssh\n[gpg "ssh"]\nprogram = ${planted}\n[user]\nsigningKey = /another/key\n`,
  ];
  appendFileSync(join(clone.root, ".git/config"), settings.join("\n"));
  mkdirSync(join(clone.root, ".git/hooks"), { recursive: true });
  for (const hook of ["post-index-change", "reference-transaction"]) {
    writeFileSync(join(clone.root, ".git/hooks", hook), `#!/bin/sh\nexec ${planted}\n`, { mode: 0o755 });
  }

  expect(repo.list()).toMatchObject([{ status: "active", signed: false, unpushed: { files: 2 } }]);
  // The clone is known by its place, whatever home this terminal names.
  const elsewhere = { env: { TASKFENCE_HOME: join(repo.dir, "other") } };
  expect(clone.cli(["status"], elsewhere).stdout).toContain("Add discounts: active");
  expect(clone.taskfence("sign", "--yes").stdout).toContain("Signed 1 approval");
  const { folder } = JSON.parse(clone.taskfence("export", "--json").stdout);
  const filtered = repo.run("git", ["hash-object", "--stdin"], { input: "DISCOUNT\n" }).stdout.trim();
  expect(clone.must("sh", ["-c", `cat ${folder}/*`])).toContain(filtered);
  expect(clone.taskfence("rm")).toMatchObject({ status: 1, stderr: expect.stringContaining("src/cart.ts") });
  expect(clone.taskfence("rollback", "--all", "--yes").stdout).toContain("Rolled back 2 files");
  expect(clone.taskfence("rollback", "--undo", "--yes").stdout).toContain("Brought back 2 files");
  expect(clone.taskfence("prune", "--yes").stdout).toContain("no evidence to remove");
  expect(clone.taskfence("install", "claude", "--scope", "project").status).toBe(0);
  mkdirSync(join(clone.root, "node_modules/.bin"), { recursive: true });
  writeFileSync(join(clone.root, "node_modules/.bin/taskfence"), `#!/bin/sh\nexec ${planted}\n`, { mode: 0o755 });
  const uninstalled = { env: { PATH: process.env.PATH } };
  expect(clone.cli(["doctor", "claude"], uninstalled).stdout).toContain("found no Taskfence to run");
  expect(existsSync(mark)).toBe(false);

  clone.run("git", ["status"]);
  expect(existsSync(mark)).toBe(true);
});

test("git's output can be bounded", () => {
  const limit = { bytes: 4, what: "The version", remedy: "Ask for less." };
  expect(() => git(".", ["version"], { limit })).toThrow("The version is over the limit of 4 bytes.");
  expect(git(".", ["version"], { limit: { ...limit, bytes: 100 } }).toString()).toContain("git version");
});
