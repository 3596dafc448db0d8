import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { plan, project } from "../support/project";
import { CHECKOUT } from "../support/sandbox";

const stateOf = (p) => join(p.home, ".local/state/taskfence");
const taskKeys = (p) => readdirSync(stateOf(p), { recursive: true }).filter((name) => String(name).endsWith(".pem"));

test("a bad plan or config names the file, the line and the remedy, and changes nothing", () => {
  const p = project();
  const bad = p.savePlan(plan({ write: ["../outside.ts"] }));
  for (const command of [
    ["approve", bad, "--yes"],
    ["contract", "validate", bad],
  ]) {
    expect(p.taskfence(...command)).toEqual({
      status: 2,
      stdout: "",
      stderr: `taskfence: ${bad}:9: write[0] ("../outside.ts") holds "..".\nWrite the path from the project root down; it cannot leave the project.\n`,
    });
  }
  p.write({ "utf16.md": Buffer.from(`\ufeff${plan()}`, "utf16le") });
  expect(p.taskfence("approve", "utf16.md", "--yes").stderr).toMatch(/utf16.md:1: .*\nSave it as UTF-8/);
  expect(p.taskfence("approve", "nothing.md", "--yes").stderr).toContain("nothing.md does not exist");
  p.write({ ".taskfence/config.json": '{\n  "requireEvidance": "always"\n}' });
  expect(p.taskfence("approve", p.savePlan(plan()), "--yes").stderr).toContain(
    "config.json:2: requireEvidance is not a known field",
  );
  expect(existsSync(stateOf(p))).toBe(false);
});

test("with no terminal, authority needs the flag", () => {
  const p = project();
  const refused = p.taskfence("approve", p.savePlan(plan()));
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining("--yes") });
  expect(p.status()).toEqual({ status: "none", task: null });
});

test("an audit that cannot finish exits 2", () => {
  const p = project();
  p.commit();
  const verify = (...args: string[]) => p.taskfence("verify", ...args);
  expect(verify()).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("--base main") });
  expect(verify("--base", "nowhere").status).toBe(2);
  expect(verify("--base", "main", "--format", "yaml").status).toBe(2);
  p.git("clone", "-q", "--depth=1", "--no-single-branch", `file://${p.root}`, "../shallow");
  expect(verify("--root", "../shallow", "--base", "origin/main").stderr).toContain("--unshallow");
  p.git("checkout", "-q", "main");
  p.write({ ".taskfence/config.json": "{\n  mode: strict\n}" });
  p.commit();
  expect(verify("--base", "main", "--head", "work")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("On the base branch, .taskfence/config.json:2"),
  });
});

test("verify takes its base from CI's variables, or else origin/HEAD", () => {
  const p = project();
  const main = p.git("rev-parse", "main");
  const work = p.commit();
  p.git("checkout", "-q", "main");
  p.git("clone", "-q", p.root, "../clone");
  const base = (env: object) => JSON.parse(p.cli(["verify", "--json", "--root", "../clone"], { env }).stdout).base;
  expect(base({})).toBe(main);
  expect(base({ GITHUB_BASE_REF: "work" })).toBe(work);
  expect(base({ CI_MERGE_REQUEST_TARGET_BRANCH_NAME: "work" })).toBe(work);
});

test("git's SSH signing key is the user key, and sign adds what approval could not", () => {
  const p = project();
  const key = join(p.home, "signing");
  p.must("ssh-keygen", ["-q", "-t", "ecdsa", "-N", "", "-f", key]);
  p.git("config", "gpg.format", "ssh");
  p.git("config", "user.signingKey", "~/signing.pub");
  p.git("checkout", "-q", "main");
  p.write({ ".taskfence/allowed_signers": `\ufeff# team\r\n${p.ok("key")}` });
  p.commit();
  p.git("checkout", "-q", "-B", "work");

  const secret = readFileSync(key);
  p.write({ [key]: null });
  expect(p.taskfence("approve", p.savePlan(plan()), "--yes")).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("taskfence sign"),
  });
  p.write({ "src/cart.ts": "x\n" });
  p.ship();
  p.ok("complete", "--yes");
  expect(taskKeys(p)).toEqual([]);
  expect(p.verify().problems).toEqual(["error signer-untrusted"]);

  p.write({ [key]: secret });
  chmodSync(key, 0o600);
  p.ok("sign", "--yes");
  p.commit();
  const fingerprint = p.must("ssh-keygen", ["-lf", key]).split(" ")[1];
  expect(p.verify()).toMatchObject({ findings: [], tasks: [{ signer: { fingerprint, trusted: true } }] });
});

test("a task's life: amend, complete, and a key that lasts until the work is committed", () => {
  const p = project();
  expect(p.taskfence("export").stderr).toContain("taskfence approve");
  p.approve();
  expect(p.taskfence("amend", p.savePlan(plan({ protected: [".env"] })), "--yes").stderr).toContain("drops secrets/**");
  expect(p.taskfence("amend", "--allow", "secrets/prod.json", "--yes").stderr).toContain("protected");
  const narrower = p.savePlan(plan({ write: ["src/cart.ts", "README.md"], delete: [] }));
  expect(p.taskfence("amend", narrower, "--yes").stderr).toContain("may still change src/old.ts");
  expect(p.agent.write("README.md", "x\n").denied).toBeUndefined();
  expect(JSON.parse(p.ok("receipts", "list", "--limit", "1", "--json"))).toMatchObject([{ seq: 2, tool: "Write" }]);
  expect(p.taskfence("complete", "--yes").stderr).toContain("Steps not done: 1.");
  expect(p.agent.write("src/auth.ts", "x\n").denied).toBeUndefined();
  expect(taskKeys(p)).toHaveLength(1);
  expect(p.taskfence("export").stderr).toContain("not sealed: src/auth.ts");
  p.commit();
  expect(p.status().status).toBe("completed");
  expect(taskKeys(p)).toEqual([]);
  expect(p.taskfence("revoke", "--reason", "late", "--yes").status).toBe(2);
});

test("nothing private is exported", () => {
  const p = project();
  const token = `ghp_${"a1B2".repeat(9)}`;
  const prose = `# Use ${token}\n\n1. Edit ${p.root}/src/cart.ts, as in ${p.home}/notes.md.\n`;
  const approval = p.taskfence("approve", p.savePlan(plan({ create: ["build/**"] }, prose)), "--yes");
  expect(approval.stderr).toContain("masked in the published plan (line 1)");
  p.agent.write("src/cart.ts", "confidential content\n");
  p.agent.write("build/ignored.js", "ignored content\n");
  p.agent.run("grep confidential-argument src/cart.ts");
  p.ship();
  const evidence = p.git("grep", "-h", "", "HEAD", "--", ".taskfence") + p.folders();
  const session = JSON.parse(readFileSync(join(CHECKOUT, "fixtures/claude/write-create.pre.json"), "utf8")).session_id;
  for (const secret of [
    token.slice(4, 20).toLowerCase(),
    p.dir,
    "confidential",
    session,
    p.git("hash-object", "build/ignored.js"),
  ]) {
    expect(evidence.toLowerCase()).not.toContain(secret.toLowerCase());
  }
  expect(evidence).toContain("Edit src/cart.ts, as in ~/notes.md.");
});

test("export says so when git would ignore the evidence, and beats the repository's own jsonl rules", () => {
  const p = project({ files: { ".gitignore": "*.jsonl\n", ".gitattributes": "* text eol=crlf\n" } });
  p.approve();
  p.write({ "src/cart.ts": "x\r\n" });
  p.ship();
  expect(p.verify().problems).toEqual([]);
  p.git("rm", "-rq", "--cached", ".taskfence");
  p.write({ ".gitignore": ".taskfence/\n" });
  expect(p.taskfence("export").stderr).toContain("Git ignores the evidence");
});

test("an empty state folder is made private, and one in use that others can open is refused", () => {
  const p = project();
  mkdirSync(stateOf(p), { recursive: true, mode: 0o755 });
  p.approve();
  chmodSync(stateOf(p), 0o755);
  const { status, stderr } = p.taskfence("status");
  expect(status).toBe(2);
  p.must("sh", ["-c", /`(chmod.*)`/.exec(stderr)[1]]);
  expect(p.status().status).toBe("active");
});

test("JSON holds nothing that a CI runner would take for a command", () => {
  const p = project();
  const title = "##[error]a ##vso[task.complete]b";
  const printed = p.approve(plan({}, `# \`${title}\`\n`), "--json");
  expect(printed).not.toMatch(/##\w*\[/);
  expect(JSON.parse(printed).task.title).toContain(title);
});
