import { join } from "node:path";
import { expect, test } from "vitest";
import { CLI, project, shortPlan } from "../support/project";
import { withOrigin } from "../workspace/kit";

test("ship uploads a sandbox's large files, though no hook runs, and only to where the base sends them", () => {
  const files = { ".gitattributes": "*.bin filter=lfs diff=lfs merge=lfs -text\n" };
  const repo = withOrigin(project({ config: {}, signers: true, files }));
  repo.git("remote", "set-url", "origin", `file://${repo.origin}`);
  repo.git("lfs", "install", "--skip-repo");
  const clone = repo.newTask("logo");
  const input = `set -e; taskfence approve ${repo.savePlan(shortPlan({ change: ["a.bin", "b.bin"] }))} --yes
    echo first > a.bin; git add -A; git commit -qm Work; echo second > b.bin`;
  expect(clone.run(process.execPath, [CLI, "do", "--sbx"], { input }).status).toBe(0);

  clone.write({ ".lfsconfig": `[lfs]\nurl = file://${repo.dir}/elsewhere\n` });
  repo.ok("ship", "logo", "--yes");
  const copy = repo.cloneAt(join(repo.dir, "copy"));
  repo.git("clone", "-q", "--branch=logo", `file://${repo.origin}`, copy.root);
  expect([copy.read("a.bin"), copy.read("b.bin")]).toEqual(["first\n", "second\n"]);
});
