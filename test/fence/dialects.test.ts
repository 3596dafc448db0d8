import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { plan, project } from "../support/project";

test("a line is judged by the files that it would change in bash or zsh, with GNU's programs or BSD's", () => {
  const p = project({ files: { "tpl/auth.ts": "1\n", "src/tpl/a/b/c.log": "1\n", "web/api/.env": "KEY=1\n" } });
  symlinkSync("../../secrets", join(p.root, "src/tpl/link"));
  p.approve(plan({ create: ["src/tpl/**", "src/cart.ts.bak"], delete: ["src/tpl/**"], protected: ["**/.env"] }));
  const denied = (line: string) => p.agent.run(line, () => {}).denied;

  expect(denied("rm -f **/.env")).toContain("web/api/.env");
  expect(denied("rm -r src/tpl/link/")).toContain("secrets/prod.json");
  expect(denied("xxd -r -ps dump.hex README.md")).toContain("README.md");
  expect(denied("cp -R tpl/ src")).toContain("src/auth.ts");
  expect(denied("sed -l -i '' s/a/b/ README.md")).toContain("README.md");
  expect(denied("sed -ni '' README.md src/cart.ts")).toContain("README.md");

  for (const honest of [
    "rm -f src/tpl/**/*.log",
    "rm src/tpl/link",
    "cp -R tpl src",
    "cp -R tpl/ src/tpl",
    "cp tpl/auth.ts src/tpl -v",
    "rm src/tpl/a -rf",
    "sed -i s/a/b/ src/cart.ts",
    "sed -i -e s/a/b/ -e s/west/east/ src/cart.ts",
    "sed -i '' 's/a/b/' src/cart.ts",
    "sed -i .bak -e s/a/b/ src/cart.ts",
  ])
    expect(denied(honest), honest).toBeUndefined();
});
