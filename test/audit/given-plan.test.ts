import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { audit } from "../../src/index.js";
import { project, shortPlan } from "../support/project.js";

const WORK = { "src/cart.ts": "export const discount = 0.1;\n" };
const STRAY = { "src/auth.ts": "export const auth = false;\n" };

function branch(files: Record<string, string | null>, options = {}) {
  const repo = project(options);
  repo.write(files);
  repo.commit();
  return repo;
}

test("verify --plan holds a branch to a plan with no evidence, key or set-up, as the library does", async () => {
  const repo = branch(WORK);
  const plan = repo.savePlan(shortPlan());
  const honest = repo.verify("--plan", plan);
  expect(honest).toMatchObject({
    exit: 0,
    findings: [{ code: "not-watched", severity: "notice" }],
    files: [{ scope: "allowed", origin: "unreceipted" }],
    tasks: [{ source: "file", signer: { fingerprint: null, trusted: false }, steps: [{ status: "done" }] }],
  });
  expect(existsSync(join(repo.dir, "nowhere"))).toBe(false);

  repo.write(STRAY);
  repo.commit();
  const { exit, problems, origins: _, ...printed } = repo.verify("--plan", plan);
  expect([exit, problems]).toEqual([1, ["error out-of-scope src/auth.ts"]]);
  expect(printed.acceptance).toBeUndefined();
  expect(await audit({ root: repo.root, base: "main", plan })).toEqual(printed);
  expect(await audit({ root: repo.root, base: "main", planText: shortPlan() })).toEqual(printed);

  const { status, stdout } = repo.cli(["verify", "--base", "main", "--plan", "-"], { input: shortPlan() });
  expect([status, stdout]).toEqual([1, expect.stringMatching(/Nothing shows that .* approved.*add it to the plan/s)]);
});

test("the plan is read against the project before the work, and its own files are no drift", () => {
  const repo = branch({
    "specs/001-tidy/tasks.md": "- [x] T001 Delete old.ts\n- [x] T002 Apply the discount in cart.ts\n",
    "specs/001-tidy/contracts/cart.yaml": "paths: {}\n",
    "src/old.ts": null,
  });
  const { problems, files, tasks } = repo.verify("--plan", "specs/001-tidy");
  expect([problems, files.map(({ scope }) => scope)]).toEqual([["warning step-skipped"], Array(3).fill("allowed")]);
  expect(tasks[0].steps).toMatchObject([{ status: "done" }, { status: "skipped", ticked: true }]);
});

test("a function that the plan names is looked for where the branch found it", () => {
  const files = { "src/sums.ts": "export function grandTotal() {}\n" };
  const repo = branch({ "src/sums.ts": "export function sum() {}\n" }, { files });
  const plan = repo.savePlan("1. Rename `grandTotal()` to sum.\n2. Update `README.md`.\n");
  expect(repo.verify("--plan", plan).files).toMatchObject([{ scope: "allowed" }]);
});

test("a given plan never meets requireEvidence, opens a protected path or widens a signed task", () => {
  const wide = shortPlan({ change: ["**"] });
  const config = { requireEvidence: "always", protected: ["secrets"] };
  const unsigned = branch({ ...WORK, "secrets/prod.json": "{}\n" }, { config });
  expect(unsigned.verify("--plan", unsigned.savePlan(wide)).problems).toEqual([
    "error evidence-missing",
    "error protected-path secrets/prod.json",
  ]);

  const repo = project({ signers: true });
  repo.approve(shortPlan());
  repo.write({ ...WORK, ...STRAY });
  repo.ship();
  expect(repo.verify("--plan", repo.savePlan(wide)).problems).toEqual(["error out-of-scope src/auth.ts"]);
  const narrow = repo.savePlan(shortPlan({ change: ["src/auth.ts"] }, "# Other work\n"));
  expect(repo.verify("--plan", narrow).problems).toEqual([
    "error out-of-scope src/auth.ts",
    "error out-of-scope src/cart.ts",
  ]);
});

test("a plan that cannot be read ends the audit with its cause", async () => {
  const repo = branch(WORK);
  const failure = (...args: string[]) => {
    const { status, stdout } = repo.taskfence("verify", "--json", ...args);
    return [status, JSON.parse(stdout).error.code];
  };
  expect(failure("--base", "main", "--plan", "none.md")).toEqual([2, "no-plan"]);
  expect(failure("--base", "main", "--plan", repo.savePlan(shortPlan({ change: "src" })))).toEqual([
    2,
    "invalid-contract",
  ]);
  expect(failure("--pr", "7", "--plan", "README.md")).toEqual([2, "usage"]);
  await expect(audit({ root: repo.root, base: "main", plan: shortPlan() })).rejects.toThrow('"plan" is a path');
});
