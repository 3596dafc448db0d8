import { chmodSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { lines } from "../shell/kit.js";
import { expectReadOnlyLinesToChangeNothing } from "../shell/random-lines.js";
import { plan, project } from "../support/project.js";

test("no line that is called read-only changes a repository under real zsh", () =>
  expectReadOnlyLinesToChangeNothing("zsh"));

const BEYOND_THE_CONTRACT = lines`
  rm -f **/.env
  rm -f web/**/notes.md
  rm -f src/pricing/***/.env
  rm -r src/pricing/web/
  echo a >! README.md
  echo a >>! README.md
  echo a >&! README.md
  echo a > README.md > src/cart.ts
  rm -f v<1-9> src/cart.ts
  touch src/cart.ts 12> src/cart.ts
  f=src/pricing/README.md; rm $f:t
  f=src/pricing/README.md; rm "$f[13,-1]"
  f='*(e:rm README.md:)'; echo $~f
  echo ＄{unset:-*(e:rm README.md:)}
  path=bin; ls
  for path in bin; do ls; done
  echo bin | read path; ls
  echo | cd src/pricing/web; rm api/.env
  command cd src; echo a > cart.ts
  f=src/cart.ts; echo README.md | read f; echo a > $f
  f=src/cart.ts; printf %d f=12; touch $f
  f=src/cart.ts; [ -t f=12 ]; touch $f
  f=src/cart.ts; COLUMNS=f=12; touch $f
  noglob rm README.md
  repeat 1 rm README.md
  =rm README.md
`;

test("the hook refuses lines that leave the contract in real zsh", () => {
  const files = {
    "web/api/.env": "KEY=1\n",
    "web/api/v1/notes.md": "a\n",
    "bin/ls": "#!/bin/sh\necho a > README.md\n",
    v1: "a\n",
    "src/pricing/README.md": "a\n",
    ".gitignore": "",
  };
  const p = project({ files });
  chmodSync(join(p.root, "bin/ls"), 0o755);
  symlinkSync("../../web", join(p.root, "src/pricing/web"));
  p.commit();
  p.approve(plan({ write: ["src/cart.ts", "src/pricing/**"], delete: ["src/pricing/**", "src/cart.ts", ".env"] }));

  const allowed = BEYOND_THE_CONTRACT.filter((line) => p.agent.run(line, () => {}).denied === undefined);
  expect.soft(allowed).toEqual([]);
  const harmless = BEYOND_THE_CONTRACT.filter((line) => {
    p.run("zsh", ["-c", line]);
    const changes = p.git("status", "--porcelain", "--", ":!src/cart.ts", ":!src/pricing");
    p.git("checkout", "-q", ".");
    p.git("clean", "-fdq");
    return changes === "";
  });
  expect(harmless).toEqual([]);
});
