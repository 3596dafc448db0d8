import { expect, test } from "vitest";
import { project } from "../support/project";

test("a copy, a move or a link is judged by each file that it would make", () => {
  const p = project();
  p.approve();
  p.write({ "src/pricing/rates.ts": "1\n", "src/pricing/eu/vat.ts": "1\n" });
  const denied = (line: string) => p.agent.run(line, () => {}).denied;

  expect(denied("cp README.md src/pricing")).toBeUndefined();
  expect(denied("cp -r src/pricing/eu src/pricing/uk")).toBeUndefined();
  expect(denied("cp README.md src")).toContain("src/README.md");
  expect(denied("cp src/pricing/*.ts test.ts")).toContain("test.ts");
  expect(denied("cp -r src/pricing lib")).toContain("lib/eu/vat.ts");
  expect(denied("mv src/pricing/rates.ts src")).toContain("src/rates.ts");
  expect(denied("ln -s pricing/rates.ts src/link.ts")).toContain("src/link.ts");
});
