import { expect, test } from "vitest";
import { FILES } from "../support/project";
import { claude, RELEASES } from "./support/claude";
import { bash, DECLINE, FIXED, fixPlan, offers, plans, shop } from "./support/shop";

test.for(Object.entries(RELEASES))(
  "a task goes from plan to a passing branch on the %s release",
  async ([, release]) => {
    const repo = shop();
    const host = await claude(repo, { release });
    const offer = offers();
    const failingTest = bash("npm test");
    const stray = repo.writes("src/stray.js", "stray\n");
    const declined = { ...repo.writes("docs/declined.md", "No.\n"), answer: DECLINE };
    const notices = await host.say("Fix add.", [
      ...plans(fixPlan(), offer),
      failingTest,
      repo.reads("src/add.js"),
      repo.writes("src/add.js", FIXED),
      bash("npm test"),
      stray,
      declined,
      {
        tool: "Agent",
        input: { description: "Document", prompt: "Write the page on add.", run_in_background: false },
        inner: [repo.writes("docs/add.md", "# add\n")],
      },
      bash("cd src"),
      bash("echo 'It adds.' >> ../docs/add.md"),
      bash("cd .. && git add -A && git commit -m 'Fix add'"),
    ]);

    expect(host.dialogOf(offer)).toMatch(/starts a task[^]*write +src\/add.js[^]*commands +npm test/);
    expect(notices).toMatch(/task \S+ is active/);
    expect(host.failures()).toEqual([failingTest, stray, declined]);
    expect(host.resultOf(failingTest).text).toContain("AssertionError");
    expect(host.resultOf(stray).text).toMatch(/src\/stray.js is not approved[^]*\/taskfence:amend/);
    expect(repo.git("status", "--porcelain")).toBe("");
    const audit = repo.verify();
    expect(audit).toMatchObject({ verdict: "pass", problems: [], tasks: [{ signer: { trusted: true } }] });
    expect(audit.origins).toEqual({ "src/add.js": "agent", "docs/add.md": "agent" });
  },
);

test("a rebase that conflicts stays fenced, and the agent resolves it and passes", async () => {
  const repo = shop({
    config: {
      requirePlan: true,
      requireEvidence: "always",
      allowCommands: ["git add", "git commit", "git rebase main"],
    },
  });
  const host = await claude(repo);
  await host.say("Fix add.", [
    ...plans(fixPlan()),
    repo.reads("src/add.js"),
    repo.writes("src/add.js", FIXED),
    bash("git commit -am 'Fix add'"),
  ]);
  repo.git("switch", "-q", "main");
  repo.write({ "src/add.js": "exports.add = (one, other) => one - other;\n", "src/auth.ts": "moved on\n" });
  repo.commit();
  repo.git("switch", "-q", "work");

  const [rebase, stray] = [bash("git rebase main"), repo.writes("src/stray.js", "stray\n")];
  const notices = await host.say("Rebase it.", [
    rebase,
    stray,
    repo.reads("src/add.js"),
    repo.writes("src/add.js", "exports.add = (one, other) => one + other;\n"),
    bash("npm test"),
    bash("git add src/add.js && GIT_EDITOR=true git rebase --continue"),
  ]);

  expect(host.failures()).toEqual([rebase, stray]);
  expect(host.resultOf(rebase).text).toContain("CONFLICT");
  expect(host.resultOf(stray).text).toContain("src/stray.js is not approved");
  expect(notices).not.toMatch(/not fenced|will fail/);
  expect([repo.git("branch", "--show-current"), repo.git("status", "--porcelain")]).toEqual(["work", ""]);
  expect(repo.verify()).toMatchObject({
    problems: [],
    origins: { "src/add.js": "agent" },
    tasks: [{ state: "active" }],
  });
});

test("an approved script that writes outside the contract is caught, and rolled back", async () => {
  const repo = shop();
  const host = await claude(repo);
  const next = repo.writes("docs/add.md", "# add\n");
  const commands = [{ argv: ["node", "scripts/generate.js"], cwd: "." }];
  await host.say("Fix add.", [...plans(fixPlan({ commands })), bash("node scripts/generate.js"), next]);
  expect(repo.status().status).toBe("violated");
  expect(host.resultOf(next)).toMatchObject({ isError: true, text: expect.stringContaining("src/auth.ts") });

  expect(await host.say("/taskfence:rollback src/auth.ts")).toContain("/taskfence:rollback --yes src/auth.ts");
  expect(repo.read("src/auth.ts")).toBe("generated\n");
  await host.say("/taskfence:rollback --yes src/auth.ts");
  expect(repo.read("src/auth.ts")).toBe(FILES["src/auth.ts"]);

  await host.say("Carry on.", [repo.writes("docs/add.md", "# add\n")]);
  expect(repo.status()).toMatchObject({ status: "active", task: { files: [{ path: "docs/add.md" }] } });
});

test("a task done wholly through the shell is all the agent's", async () => {
  const repo = shop();
  const host = await claude(repo);
  await host.say("Fix add.", [
    ...plans(fixPlan({ delete: ["src/old.ts"] })),
    bash("grep -rn add src | head"),
    bash(`cat > src/add.js <<'EOF'\n${FIXED}EOF`),
    bash("mkdir -p docs && echo '# add' | tee docs/draft.md"),
    bash("mv docs/draft.md docs/add.md && rm src/old.ts"),
    bash("npm test 2>&1 | tail -5"),
    bash("git add -A && git commit -m 'Fix add'"),
  ]);

  expect(host.failures()).toEqual([]);
  expect(repo.git("status", "--porcelain")).toBe("");
  const audit = repo.verify();
  expect(audit).toMatchObject({ verdict: "pass", problems: [] });
  expect(audit.origins).toEqual({ "src/add.js": "agent", "docs/add.md": "agent", "src/old.ts": "agent" });
});

test("a step left undone is brought up at the end of the turn, once", async () => {
  const repo = shop();
  repo.approve(fixPlan());
  const host = await claude(repo, { mode: "manual" });
  const reminders = () =>
    host.heard().match(/Stop hook feedback:\\nTaskfence: the approved plan has steps that are not done/g);
  await host.say("Fix add.", [repo.writes("docs/add.md", "# add\n")]);
  expect(reminders()).toHaveLength(1);

  await host.say("Carry on.", [repo.writes("docs/sum.md", "# sum\n")]);
  expect(reminders()).toHaveLength(1);
});
