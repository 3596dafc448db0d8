import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readPlan } from "../../src/index";
import { plan, project } from "../support/project";

const files = { "infra/tls.tf": "a\n", "infra/README.md": "a\n", "app/[id]/page.tsx": "a\n", "{{name}}/a.js": "a\n" };
const infra = (fields = {}) => plan({ write: ["infra/**"], protected: [], ...fields }, "# Rotate the certificate\n");

test.each([
  ["config", "infra"],
  ["config", "infra/*.{tf,tfvars}"],
  ["contract", "infra"],
  ["contract", "infra/*.{tf,tfvars}"],
])("in the %s, the guard %j stops the agent and fails the audit", (where, guard) => {
  const repo = project({ files, config: where === "config" ? { protected: [guard] } : {} });
  repo.approve(infra(where === "contract" ? { protected: [guard] } : {}));
  expect(repo.agent.write("infra/tls.tf", "b\n").denied).toContain("protected");
  expect(repo.taskfence("amend", "--allow", "infra/tls.tf", "--yes").stderr).toContain("no amendment can open it");
  repo.write({ "infra/tls.tf": "b\n" });
  repo.ship();
  expect(repo.verify().problems).toContain("error protected-path infra/tls.tf");
});

test("a guard that matches nothing is named wherever a plan is checked or approved", async () => {
  const guards = ["*.tf", "infra\tls.tf", "infra/tls.tf "];
  const repo = project({ files, config: { protected: guards } });
  const file = repo.savePlan(infra());
  const outputs = [
    repo.hook("exit-plan-approved.pre", { tool_input: { plan: infra(), planFilePath: file } }).asked,
    repo.taskfence("doctor").stdout,
    repo.taskfence("contract", "validate", file).stderr,
    (await readPlan(infra(), { root: repo.root })).warnings.join("\n"),
    repo.taskfence("approve", file, "--yes").stderr,
    repo.taskfence("amend", file, "--yes").stderr,
    repo.taskfence("amend", "--allow", "src/auth.ts", "--yes").stderr,
  ];
  repo.agent.write("infra/README.md", "b\n");
  repo.ship();
  rmSync(join(repo.home, ".local/state/taskfence/projects"), { recursive: true });
  outputs.push(repo.taskfence("resume", "--yes").stderr);
  for (const output of outputs) {
    for (const guard of guards) expect(output).toContain(`${JSON.stringify(guard)} matches nothing. Write`);
  }
});

test("what --allow would take as a plain name is named before the question", () => {
  const repo = project({ files });
  repo.approve();
  const warnings = (...selectors: string[]) =>
    repo.taskfence("amend", ...selectors.flatMap((selector) => ["--allow", selector])).stderr;
  expect(warnings("infra/*.{tf,tfvars}")).toContain('Write "infra/*.tf", "infra/*.tfvars".');
  expect(warnings("infra/**", "!infra/*.md")).toContain('"!infra/*.md" excludes nothing');
  expect(warnings("*.tf")).toContain('Write "**/*.tf", which matches infra/tls.tf.');
  expect(warnings("infra", "app/[id]/page.tsx", "{{name}}/b.js", "src/new.ts")).not.toContain("warning");
});

test("an amendment may spell a guard another way", () => {
  const repo = project({ files });
  repo.approve(infra({ protected: ["secrets/**"] }));
  expect(repo.taskfence("amend", repo.savePlan(infra({ protected: ["secrets"] })), "--yes").status).toBe(0);
});

test("an ignored file in a guarded folder is watched, and can be put back", () => {
  const repo = project();
  repo.write({ "build/keys/a.pem": "key\n" });
  repo.approve(plan({ protected: ["build/{keys,certs}"] }));
  expect(repo.agent.run("npm test", () => repo.write({ "build/keys/a.pem": "lost\n" })).told).toContain("stopped");
  repo.ok("rollback", "--yes");
  expect(repo.read("build/keys/a.pem")).toBe("key\n");
});

test("an ignored file counts as a match, and as a near one", () => {
  const repo = project({ config: { protected: [".env"] } });
  const warnings = () => repo.taskfence("contract", "validate", repo.savePlan(plan({ protected: [] }))).stderr;
  repo.write({ "src/.env": "A=1\n" });
  expect(warnings()).toContain('Write "**/.env", which matches src/.env.');
  repo.write({ ".env": "A=1\n" });
  expect(warnings()).toBe("");
});

test("every list of the config is looked at", () => {
  const config = { unprotect: ["infra"], alwaysAllow: ["infra/**", "!infra/tls.tf"], allowTools: ["mcp__{a,b}__*"] };
  const repo = project({ files, config });
  const { warnings } = JSON.parse(repo.ok("contract", "validate", repo.savePlan(plan()), "--json"));
  expect(warnings).toEqual([
    expect.stringMatching(/^In "unprotect".*Write "infra\/\*\*"/),
    expect.stringMatching(/^In "alwaysAllow".*excludes nothing/),
    expect.stringMatching(/^In "allowTools".*Only \* is special/),
  ]);
});

test("real names with brackets and braces are plain names, with no warning", () => {
  const repo = project({ files });
  const text = infra({ write: ["app/[id]/page.tsx", "{{name}}/a.js"], create: ["app/[slug]/page.tsx"] });
  expect(JSON.parse(repo.ok("contract", "validate", repo.savePlan(text), "--json")).warnings).toEqual([]);
  repo.approve(text);
  for (const path of ["app/[id]/page.tsx", "{{name}}/a.js", "app/[slug]/page.tsx"]) {
    expect(repo.agent.write(path, "b\n").denied).toBeUndefined();
  }
  repo.ship();
  expect(repo.verify().exit).toBe(0);
});
