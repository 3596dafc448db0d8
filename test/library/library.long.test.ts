import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { plan, project } from "../support/project";
import { CHECKOUT, folder } from "../support/sandbox";

const PROSE = "# Work\r\n\r\n1. Change `cart.ts`.\r\n2. Change `secrets/prod.json`.\r\n";

const PROGRAM = `
import { audit, readPlan, renderReport, TaskfenceError, type Audit, type ErrorCode } from "taskfence";

export async function review(root: string, prose: string) {
  const result: Audit = await audit({ root, base: "main", head: "HEAD" });
  const formats = ["text", "markdown", "json", "sarif"] as const;
  const reports: string[] = formats.map((format) => renderReport(result, { format }));
  const reading = await readPlan(prose, { root });
  const files: string[] = [...(reading.contract.change ?? reading.contract.write ?? []), ...reading.steps.flatMap((step) => step.files)];
  return { result, reports, reading, files };
}

export async function codeOf(call: () => unknown): Promise<ErrorCode | undefined> {
  try {
    await call();
  } catch (error) {
    if (!(error instanceof TaskfenceError) || error.remedy === "") throw error;
    // @ts-expect-error There is no such code.
    if (error.code === "no-such-code") throw error;
    return error.code;
  }
}
`;

const DRIVER = `
import { deepStrictEqual } from "node:assert";
import { execFileSync } from "node:child_process";
import { audit, readPlan, renderReport } from "taskfence";
import { codeOf, review } from "./program.js";

const [root, prose] = process.argv.slice(2);
const surroundings = () => [{ ...process.env }, process.cwd(), process.exitCode];
const before = surroundings();
const seen = await review(root, prose);
deepStrictEqual(seen.result, JSON.parse(seen.reports[2]));
const codes = await Promise.all(
  [
    () => audit({ root, base: "absent" }),
    () => audit({ root }),
    () => audit({ root: "." }),
    () => audit({ root, base: 7 }),
    () => readPlan("", { root }),
    () => readPlan(undefined, { root }),
    () => readPlan(prose, { root: "absent" }),
    () => renderReport(seen.result, { format: "toString" }),
    () => renderReport(audit({ root, base: "main" })),
    () => renderReport({ version: 1 }),
    () => renderReport(seen.result, "markdown"),
    () => audit(root),
    () => audit(null),
  ].map(codeOf),
);
execFileSync("git", ["-C", root, "reset", "-q", "--hard", "HEAD~"]);
const later = (await audit({ root, base: "main" })).verdict;
deepStrictEqual(surroundings(), before);
console.log(JSON.stringify({ ...seen, codes, later }));
`;

test("a program that has only the packed library type-checks, and gets what the commands print", () => {
  const p = project({ signers: true, config: { protected: ["secrets/**"] } });
  p.approve(plan());
  p.agent.write("src/cart.ts", "x\n");
  p.ship();
  p.write({ "src/auth.ts": "stray\n" });
  p.commit();
  const verify = (format: string) => p.taskfence("verify", "--base", "main", "--format", format).stdout;
  const reports = ["text", "markdown", "json", "sarif"].map(verify);
  const reading = JSON.parse(p.ok("contract", "validate", p.savePlan(PROSE), "--json"));

  const app = folder(join(p.dir, "app"), p.env);
  const packed = folder(CHECKOUT, p.env).must("npm", ["pack", "--silent", "--pack-destination", p.dir]);
  const compilerOptions = { strict: true, module: "nodenext", target: "es2022", lib: ["es2022"], types: [] };
  app.write({
    "package.json": '{ "type": "module" }',
    "tsconfig.json": JSON.stringify({ compilerOptions, files: ["program.ts"] }),
    "program.ts": PROGRAM,
    "driver.js": DRIVER,
    "../bare-home/.keep": "",
  });
  app.must("npm", ["install", "--offline", "--no-audit", join(p.dir, packed)]);
  expect(readdirSync(join(app.root, "node_modules")).filter((name) => name[0] !== ".")).toEqual(["taskfence"]);
  app.must(process.execPath, [join(CHECKOUT, "node_modules/typescript/bin/tsc")]);

  const env = { HOME: join(p.dir, "bare-home") };
  const { stdout, stderr } = app.run(process.execPath, ["driver.js", join(p.root, "src"), PROSE], { env });
  expect(stderr).toBe("");
  const seen = JSON.parse(stdout);
  expect(seen).toMatchObject({ result: { verdict: "fail" }, reports, later: "pass" });
  expect(seen.reading).toEqual(reading);
  expect(seen.reading.warnings.join()).toContain("Protected, so the plan cannot change it: secrets/prod.json");
  expect(seen.files).toContain("src/cart.ts");
  expect(seen.codes.join(" ")).toBe(
    "unknown-revision no-base no-project usage invalid-plan usage no-project usage usage usage usage usage usage",
  );
  expect(readdirSync(env.HOME)).toEqual([".keep"]);
});
