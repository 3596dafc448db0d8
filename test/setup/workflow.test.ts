import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { project } from "../support/project";
import { CHECKOUT } from "../support/sandbox";

test("a short commit id is refused before anything is written, and a full one leaves no Action unpinned", () => {
  const shop = project();
  const refused = shop.taskfence("init", "--action", "acme/taskfence@abc1234");
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining("the full id") });
  expect(existsSync(join(shop.root, ".github"))).toBe(false);

  shop.ok("init", "--action", `acme/taskfence@${"abc1234".padEnd(40, "0")}`);
  const refs = [...shop.read(".github/workflows/taskfence.yml").matchAll(/uses: \S+@(\S+)/g)].map(([, ref]) => ref);
  expect(refs).toEqual([expect.stringMatching(/^[0-9a-f]{40}$/), expect.stringMatching(/^abc12340{33}$/)]);
});

test("the check may read a linked issue's comments, in the workflow that init writes and in this repository's", () => {
  const shop = project();
  shop.ok("init", "--action", "acme/taskfence@v1");
  for (const root of [shop.root, CHECKOUT]) {
    const { permissions } = parse(readFileSync(join(root, ".github/workflows/taskfence.yml"), "utf8"));
    expect(permissions).toEqual({ contents: "read", issues: "read", "pull-requests": "write" });
  }
});
