import { existsSync, readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLI, FILES, plan, project } from "../support/project";
import { checkpoints, picture, reasons, rollback, script } from "./kit";

test("every byte, mode and link comes back after git has thrown them away, and undo takes that back", () => {
  const shop = project({ config: {}, files: { ".gitattributes": "*.txt text eol=crlf\n*.up filter=up\n" } });
  shop.git("config", "filter.up.clean", "tr a-z A-Z");
  shop.write({ "mixed.txt": "a\r\nb\n", "name.up": "MiXed\n", "only/here.bin": Buffer.from([0, 255, 13, 10]) });
  shop.must("bash", ["-ec", "ln -s README.md link; chmod 750 src/old.ts; chmod 700 secrets; mkdir empty"]);
  shop.commit();
  shop.git("gc", "-q");
  shop.git("update-index", "--assume-unchanged", "README.md");
  shop.write({ "README.md": "# Mine\n", ".env": "KEY=1\n", "notes\né.md": "draft", "build/named.js": "1" });
  // Only for files that have lain a while does a checkpoint take git's word.
  shop.must("sleep", ["2.1"]);
  const before = picture(shop.root);
  shop.approve(plan({ write: ["src/cart.ts", "build/named.js"] }));

  const outside = join(shop.dir, "outside");
  shop.write({ [join(outside, "prod.json")]: "not the project's" });
  shop.must("bash", [
    "-ec",
    `git update-index --no-assume-unchanged README.md; git reset -q --hard main; git clean -qfdx -e empty
     git reflog expire --expire=now --all; git gc -q --prune=now
     rm -r secrets; ln -s ../outside secrets; rm src/auth.ts; mkdir -p src/auth.ts/deep; echo x > src/auth.ts/deep/x
     ln -f ../outside/prod.json src/cart.ts; echo new > empty/new; ln -s nowhere link; echo KEY=2 > .env`,
  ]);
  const wrecked = picture(shop.root);

  expect(shop.taskfence("rollback", "--all")).toMatchObject({
    status: 2,
    stdout: expect.stringContaining("recreate mixed.txt"),
  });
  expect(picture(shop.root)).toEqual(wrecked);
  expect(rollback(shop, "--all")).toMatchObject({ status: "rolled_back", spared: [] });
  expect(picture(shop.root)).toEqual(before);
  expect(picture(outside)).toEqual({ "prod.json": expect.stringContaining("not the project's") });
  expect(shop.receipts().at(-1)).toMatchObject({ type: "state", state: "rolled_back" });

  expect(rollback(shop, "--undo").status).toBe("active");
  expect(picture(shop.root)).toEqual(wrecked);
  expect(shop.taskfence("receipts", "verify").status).toBe(0);
});

test("a person's changes are spared, and by path a violated task carries on", () => {
  const shop = project({ init: ["--object-format=sha256"] });
  shop.git("gc", "-q");
  shop.write({ "build/old.js": "built", ".env": "KEY=1\n", "src/old.ts": "adopted\n" });
  shop.approve(plan(), "--adopt");
  script(shop, "echo agent >> src/cart.ts; echo agent | tee -a src/auth.ts src/old.ts; echo .env > .gitignore");
  shop.write({ "README.md": "# Mine\n", ".env": "KEY=2\n", "src/cart.ts": "mine too\n" });

  expect(shop.taskfence("rollback", "--yes", "../plan.md").stderr).toContain("not a path in the project");
  expect(shop.taskfence("rollback", "--yes", "src/typo.ts").stderr).toContain("neither in the project");
  expect(rollback(shop, "src/auth.ts", ".gitignore").status).toBe("violated");
  expect(rollback(shop, "src/old.ts").status).toBe("active");
  expect(shop.read("src/old.ts")).toBe("adopted\n");
  expect(shop.read("build/old.js")).toBe("built");

  shop.agent.write("src/pricing/new.ts", "new\n");
  shop.git("add", "src/pricing");
  const result = rollback(shop);
  expect(result).toMatchObject({ leftAlone: ["build"], staged: ["src/pricing/new.ts"] });
  expect(reasons(result)).toEqual({ ".env": "external", "README.md": "external", "src/cart.ts": "both" });
  expect(existsSync(join(shop.root, "src/pricing"))).toBe(false);
  expect([shop.read("src/cart.ts"), shop.read("src/auth.ts")]).toEqual(["mine too\n", FILES["src/auth.ts"]]);

  shop.write({ "src/pricing/new.ts": "written since\n" });
  expect(reasons(rollback(shop, "--undo"))).toEqual({ "src/pricing/new.ts": "edited" });
  const { savedIn } = rollback(shop, "--undo", "--all");
  expect(shop.read("src/pricing/new.ts")).toBe("new\n");
  expect(readFileSync(join(savedIn, "src/pricing/new.ts"), "utf8")).toBe("written since\n");
});

test("the base's work stays, and a completed and committed task can be rolled back and brought back", () => {
  const shop = project({ config: {}, signers: true });
  const cart = (...lines: number[]) =>
    lines.reduce((text, line) => text.replace(`cart${line} = ${line}`, `cart${line} = -1`), FILES["src/cart.ts"]);
  shop.write({ "src/cart.ts": cart(1) });
  shop.commit("Before the plan");
  shop.approve();
  shop.agent.write("src/cart.ts", cart(1, 15));
  shop.commit();
  shop.git("checkout", "-q", "main");
  shop.write({ "src/cart.ts": cart(28), "src/base.ts": "base\n", "README.md": null });
  shop.commit("On the base");
  shop.git("checkout", "-q", "work");
  shop.git("rebase", "-q", "main");
  shop.ok("complete", "--yes");
  shop.commit();

  expect(rollback(shop, "--all")).toMatchObject({
    status: "rolled_back",
    changes: [{ path: "src/cart.ts", action: "restore" }],
    committed: ["src/cart.ts"],
  });
  expect(shop.read("src/cart.ts")).toBe(cart(1, 28));
  expect(rollback(shop, "--undo").status).toBe("completed");
  expect(shop.read("src/cart.ts")).toBe(cart(1, 15, 28));
  shop.commit();
  expect(shop.verify()).toMatchObject({ verdict: "pass", tasks: [{ signer: { trusted: true } }] });
});

test("a task continued on another branch goes back to its first checkpoint, ignored files and config included", () => {
  const shop = project({ config: {} });
  const before = picture(shop.root);
  shop.approve(plan({ create: ["build/**"] }));
  shop.agent.write("build/made.js", "ignored\n");
  shop.ship();
  shop.git("checkout", "-q", "-b", "next");
  shop.agent.write("src/cart.ts", "agent\n");
  shop.write({ ".taskfence/config.json": "{ broken" });

  const result = rollback(shop, "src", "build", ".taskfence/config.json");
  expect(result).toMatchObject({ status: "active", task: { id: expect.stringContaining(".") } });
  expect(picture(shop.root)).toEqual(before);
});

test("a rollback and its undoing are finished by running them again after a kill", () => {
  const shop = project();
  const before = picture(shop.root);
  shop.approve();
  script(shop, "echo agent | tee src/auth.ts src/cart.ts a.ts b.ts; rm src/old.ts");
  const worked = picture(shop.root);
  const killAt = (point: string, ...flags: string[]) => {
    const args = ["-r", join(import.meta.dirname, "kill-at.cjs"), CLI, "rollback", "--yes", ...flags];
    expect(shop.run(process.execPath, args, { env: { KILL_AT: point } }).status, point).toBeNull();
  };

  for (const point of ["run\\.json$", "shop/b\\.ts$", "shop/src/cart\\.ts$"]) killAt(point);
  expect(shop.read("src/auth.ts")).toBe(FILES["src/auth.ts"]);
  expect(rollback(shop)).toMatchObject({ status: "rolled_back", resumes: true, spared: [] });
  expect(picture(shop.root)).toEqual(before);

  for (const point of ["shop/src/auth\\.ts$", "current-"]) killAt(point, "--undo");
  expect(rollback(shop, "--undo").status).toBe("violated");
  expect(picture(shop.root)).toEqual(worked);
  expect(shop.status().task.files.map(({ origin }) => origin)).toEqual(Array(5).fill("agent"));
});

test("it works before the first commit and after a revocation, and old checkpoints go", () => {
  const shop = project();
  shop.must("bash", ["-ec", "rm -rf .git ~/.gitconfig; git init -q"]);
  shop.approve();
  const folder = checkpoints(shop);
  const [first] = readdirSync(folder);
  shop.agent.write("src/cart.ts", "agent\n");
  shop.ok("revoke", "--yes", "--reason", "wrong approach");

  const content = readFileSync(join(folder, first, "content"));
  writeFileSync(join(folder, first, "content"), Buffer.alloc(content.length));
  expect(shop.taskfence("rollback", "--yes").stderr).toContain("src/cart.ts is damaged");
  expect(shop.read("src/cart.ts")).toBe("agent\n");
  writeFileSync(join(folder, first, "content"), content);
  expect(rollback(shop).status).toBe("revoked");
  expect(shop.read("src/cart.ts")).toBe(FILES["src/cart.ts"]);

  for (const age of [0, 1, 2, 3, 4, 5]) {
    const manifest = join(folder, age === 5 ? first : `old-${age}`, "manifest.json");
    shop.write({ [manifest]: "{}" });
    utimesSync(manifest, 100 - age, 100 - age);
  }
  const { task } = JSON.parse(shop.approve(plan(), "--json"));
  expect(readdirSync(folder).sort()).toEqual([first, task.id, "old-0", "old-1", "old-2", "old-3"].sort());
});
