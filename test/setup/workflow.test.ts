import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { project } from "../support/project";

test("a short commit id is refused before anything is written, and a full one leaves no Action unpinned", () => {
  const shop = project();
  const refused = shop.taskfence("init", "--action", "acme/taskfence@abc1234");
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining("the full id") });
  expect(existsSync(join(shop.root, ".github"))).toBe(false);

  shop.ok("init", "--action", `acme/taskfence@${"abc1234".padEnd(40, "0")}`);
  const refs = [...shop.read(".github/workflows/taskfence.yml").matchAll(/uses: \S+@(\S+)/g)].map(([, ref]) => ref);
  expect(refs).toEqual([expect.stringMatching(/^[0-9a-f]{40}$/), expect.stringMatching(/^abc12340{33}$/)]);
});
