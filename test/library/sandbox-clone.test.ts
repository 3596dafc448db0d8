import { join } from "node:path";
import { expect, test } from "vitest";
import { CHECKOUT } from "../support/sandbox";
import { withOrigin } from "../workspace/kit";

const DRIVER = `
import { symlinkSync } from "node:fs";
const [library, root] = process.argv.slice(2);
const { audit } = await import(library);
const { PATH } = process.env;
const { verdict } = await audit({ root });
symlinkSync("/", root + "/.git/way-out");
const second = await audit({ root }).catch((error) => error.code);
console.log(JSON.stringify({ verdict, second, keepsPath: process.env.PATH === PATH }));
`;

test("in a sandbox's clone, the library leaves PATH alone and checks the clone afresh at each call", () => {
  const p = withOrigin();
  const clone = p.newTask("try it", "--sandbox", "sbx");
  p.write({ "../driver.mjs": DRIVER });
  const args = ["../driver.mjs", join(CHECKOUT, "dist/library/index.js"), clone.root];
  const { stdout, stderr } = p.run(process.execPath, args, { env: { PATH: `tools:${p.env.PATH}` } });
  expect(stderr).toBe("");
  expect(JSON.parse(stdout)).toEqual({ verdict: "pass", second: "unsafe-clone", keepsPath: true });
});
