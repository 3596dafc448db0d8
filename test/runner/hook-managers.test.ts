/** The git hook beside the real husky and lefthook. */
import { chmodSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { FILES, project } from "../support/project";

const CART = FILES["src/cart.ts"];
const TIDY = "#!/bin/sh\n[ ! -f .git/veto ] || exit 7\nsed -i.bak s/untidy/tidy/ src/cart.ts && rm src/cart.ts.bak\n";

const MANAGERS = {
  husky: { files: { ".husky/pre-commit": "./tidy.sh\ngit add src/cart.ts\n" }, install: [] },
  lefthook: {
    files: {
      "lefthook.yml":
        "pre-commit:\n  commands:\n    tidy:\n      run: ./tidy.sh {staged_files}\n      stage_fixed: true\n",
    },
    install: ["install"],
  },
};

describe.each(Object.entries(MANAGERS))("beside %s", (name, { files, install }) => {
  function managed() {
    const shop = project({ config: {}, files: { ...files, "tidy.sh": TIDY, ".gitignore": "node_modules\n" } });
    symlinkSync(join(import.meta.dirname, "node_modules"), join(shop.root, "node_modules"));
    chmodSync(join(shop.root, "tidy.sh"), 0o755);
    shop.git("branch", "-f", "main", shop.commit());
    const installManager = () => shop.must(`node_modules/.bin/${name}`, install);
    installManager();
    shop.ok("install", "git");
    return { ...shop, installManager };
  }

  function expectSealedAfterFormatting(shop: ReturnType<typeof managed>, line: string) {
    shop.agent.write("src/cart.ts", `${CART}// untidy ${line}\n`);
    shop.git("add", "src");
    shop.git("commit", "-qm", line);
    expect(shop.git("show", "HEAD:src/cart.ts")).toBe(`${CART}// tidy ${line}`);
    const { findings, tasks } = shop.verify();
    expect(tasks).toHaveLength(1);
    expect(findings.map(({ code }) => code)).not.toContain("unreceipted-change");
    expect(shop.git("status", "--porcelain")).toBe("");
  }

  test("its formatter runs before the seal, and its failing check stops the commit", () => {
    const shop = managed();
    shop.approve();
    expectSealedAfterFormatting(shop, "one");
    expectSealedAfterFormatting(shop, "two");
    shop.write({ ".git/veto": "", "src/cart.ts": CART });
    expect(shop.run("git", ["commit", "-qam", "Vetoed"]).status).toBe(1);
  });

  test("the hook that it has removed is put back at approval", () => {
    const shop = managed();
    shop.installManager();
    const hook = shop.git("rev-parse", "--git-path", "hooks/pre-commit");
    expect(shop.read(hook)).not.toContain("taskfence: begin");
    shop.approve();
    expectSealedAfterFormatting(shop, "one");
  });
});
