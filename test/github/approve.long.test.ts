import { expect, test } from "vitest";
import { cloudPullRequest, offeredIn, OPTED_IN, person, problemsIn } from "../support/cloud-agent.js";
import { fencedPullRequest } from "../support/fake-github-runner.js";
import { EDITED, WORKFLOW_BOT } from "../support/fake-github.js";
import { startProduct } from "../support/product.js";
import { FILES, plan, shortPlan } from "../support/project.js";

const CART = "/taskfence approve src/cart.ts";
const AUTH = "/taskfence approve src/auth.ts";
const STRAY = { "src/auth.ts": "export const auth = false;\n" };
const BOTH = { "src/cart.ts": "export const discount = 0.1;\n", ...STRAY };
const issue = (more = {}) => ({ title: "Add discounts", body: null, comments: [], ...more });
const acceptLine = ({ audit }) => `/taskfence accept ${audit.acceptance.digest}`;

test("each comment that does not count has its reason in the report", async () => {
  const { github, run } = await cloudPullRequest();
  github.permissions[WORKFLOW_BOT.login] = "write";
  github.add(person("sam"), CART);
  github.add(WORKFLOW_BOT, CART);
  github.add(person("lee"), CART).updated_at = EDITED;
  github.add(person("lee"), CART).app = "claude";
  github.add(person("kim"), "/taskfence aprove src/cart.ts");
  github.add(person("kim"), `Looks good.\n${CART}`);
  github.add(person("kim"), `/taskfence approve\n\n${shortPlan({ change: ["../cart.ts"] })}`);
  github.add(person("dana"), "/taskfence approve\n\nLooks good to me.");
  github.add(person("dana"), `> ${CART}\n\nShould we?`);
  github.reviews.push({ user: person("dana"), body: CART });

  const { status, audit, summary } = await run();

  expect([status, audit.tasks]).toEqual([1, []]);
  expect(audit.remarks).toEqual(
    [
      /by sam .*no write access/,
      /by github-actions\[bot\] .*a bot/,
      /by lee .*was edited/,
      /by lee .*an app posted it/,
      /by kim .*mistyped/,
      /by kim .*must open the comment/,
      /by kim .*the comment:11: .*holds "\.\."/,
      /by dana .*names no file/,
      /by dana .*in a review/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  for (const report of [summary, github.comments.at(-1)?.body])
    expect(report.split("<details>")[0].match(/does not count/g)).toHaveLength(9);
});

test("an edit in the second of posting is seen, where GraphQL answers", async () => {
  const { github, run } = await cloudPullRequest();
  github.editedAtOnce.add(github.add(person("lee"), CART));
  expect((await run()).audit).toMatchObject({ tasks: [], remarks: [expect.stringContaining("was edited")] });
});

test("a base that has not opted in takes no approval, offers none, and says so", async () => {
  const { github, push, run } = await cloudPullRequest(undefined, { requireEvidence: "agents" });
  expect((await run()).summary).toMatch(/a comment can approve the plan instead.*commentApprovals/);

  push({ ".taskfence/config.json": JSON.stringify(OPTED_IN) });
  github.add(person("lee"), CART);
  const { status, audit } = await run();
  expect([status, audit.tasks, audit.draft]).toEqual([1, [], undefined]);
  expect(audit.remarks).toEqual([expect.stringMatching(/by lee .*has not opted in/)]);
  expect(github.requests.filter((route) => route.endsWith("/permission"))).toEqual([]);
});

test("an approval on an issue counts only while the issue is open and this repository's own branch closes it", async () => {
  const { github, opened, run, synchronize, checkout } = await cloudPullRequest();
  github.issues = { 3: issue(), 4: issue({ isPull: true }) };
  github.add(person("lee"), CART, 3).created_at = "2026-01-05T08:00:00Z";
  github.add(person("lee"), CART, 4);
  const workspace = checkout();
  const after = async (change: object, payload = () => synchronize()) => {
    Object.assign(opened, { body: "Closes acme/shop#3.", from: "acme/shop" }, change);
    const { status, audit } = await run({ workspace, payload: payload(), inputs: { comment: "never" } });
    return [status, ...(audit.remarks ?? [])].join(" ");
  };

  opened.body = "Fixes #3";
  const { status, audit, summary } = await run();
  expect([status, audit.tasks[0].issue, audit.tasks[0].revisions[0].adopted]).toEqual([0, 3, false]);
  expect(summary).toContain("Approved by `lee` in a comment on issue 3, before the pull request was opened.");

  expect(await after({})).toBe("0");
  for (const body of ["See #3", "<!-- Fixes #3 -->", "Fixes other/shop#3", "Fixes #4"])
    expect(await after({ body })).toBe("1");
  expect(await after({ from: "mallory/shop" })).toMatch(/^1 .*on issue 3 .*from a fork/);
  const elsewhere = () => {
    const { pull_request: pull } = synchronize();
    return { pull_request: { ...pull, base: { ...pull.base, repo: { default_branch: "work" } } } };
  };
  expect(await after({}, elsewhere)).toMatch(/^1 .*default branch/);
  github.issues[3].state = "closed";
  expect(await after({})).toMatch(/^1 .*the issue is closed/);
});

test("after a squash merge has closed the issue, verify --pr still finds its approval", async () => {
  const { repo, github, opened, synchronize, checkout } = await cloudPullRequest();
  opened.body = "Fixes #3";
  github.issues[3] = issue({ state: "closed", closed_at: "2026-01-06T10:00:01Z" });
  github.add(person("lee"), CART, 3);
  synchronize();
  repo.git("switch", "-q", "main");
  repo.git("merge", "-q", "--squash", "work");
  repo.commit("Add discounts (#7)");
  const options = { cwd: checkout("main").root, env: { ...repo.env, ...github.env, GITHUB_TOKEN: "workflow" } };
  const verifyIfMerged = async (at: string) => {
    Object.assign(github.pull ?? {}, { state: "closed", merged: true, merged_at: at });
    return JSON.parse((await startProduct("cli", ["verify", "--pr", "7", "--format", "json"], options)).stdout);
  };

  expect(await verifyIfMerged("2026-01-06T10:00:00Z")).toMatchObject({
    verdict: "pass",
    files: [{ scope: "allowed" }],
  });
  expect(await verifyIfMerged("2026-01-07T10:00:00Z")).toMatchObject({ verdict: "fail", tasks: [] });
});

test("approvals add up, and one that is deleted takes only its own files with it", async () => {
  const { github, run } = await cloudPullRequest({ ...BOTH, "secrets/prod.json": "{}\n" });
  github.add(person("lee"), `/taskfence approve\n${plan()}`);
  expect(problemsIn((await run()).audit)).toEqual([
    "error protected-path secrets/prod.json",
    "error out-of-scope src/auth.ts",
  ]);

  // Advice beside a contract does not soften it.
  github.add(person("kim"), "/taskfence approve\n1. Update `secrets/prod.json`.");
  expect(problemsIn((await run()).audit)).toEqual(["error out-of-scope src/auth.ts"]);

  github.add(person("kim"), AUTH);
  const { status, audit } = await run();
  expect([status, audit.tasks.map(({ signer }) => signer.principal)]).toEqual([0, ["lee", "kim", "kim"]]);

  github.comments.shift();
  expect(problemsIn((await run()).audit)).toEqual(["error out-of-scope src/cart.ts"]);
});

test("no approval opens a protected path or lifts damaged evidence", async () => {
  const config = { ...OPTED_IN, protected: ["secrets"] };
  const { github, push, run } = await cloudPullRequest({ ...BOTH, "secrets/prod.json": "{}\n" }, config);
  expect((await run()).audit.draft).toMatchObject({
    comment: "/taskfence approve src/auth.ts src/cart.ts",
    from: "diff",
    uncovered: ["secrets/prod.json"],
  });
  github.add(person("lee"), "/taskfence approve ** .taskfence/** secrets/prod.json");
  push({ ".taskfence/config.json": "{}", ".taskfence/tasks/notes.txt": "Fine.\n" });
  expect(problemsIn((await run()).audit)).toEqual([
    "error evidence-tampered .taskfence/tasks/notes.txt",
    "error protected-path .taskfence/config.json",
    "error protected-path secrets/prod.json",
  ]);
});

test("an approval holds through a rebase over a move, in a merge queue and in verify --pr", async () => {
  const edited = FILES["src/cart.ts"].replace("= 20;", "= 0;");
  const { repo, github, run, synchronize, checkout } = await cloudPullRequest({ "src/cart.ts": edited });
  const posted = new Date(Date.now() - 30_000).toISOString();
  Object.assign(github.add(person("lee"), `${CART}\n1. Change \`src/cart.ts\`.`), {
    created_at: posted,
    updated_at: posted,
  });
  repo.git("switch", "-q", "main");
  repo.git("mv", "src/cart.ts", "src/basket.ts");
  repo.commit("Rename");
  repo.git("rebase", "-q", "main", "work");

  const { head } = synchronize().pull_request;
  const workspace = checkout();
  const payload = { merge_group: { head_ref: `refs/heads/gh-readonly-queue/main/pr-7-${head.sha}` } };
  const { status, audit } = await run({ event: "merge_group", payload, workspace });
  expect([status, problemsIn(audit), audit.files[0].path]).toEqual([0, [], "src/basket.ts"]);

  const options = { cwd: workspace.root, env: { ...repo.env, ...github.env, GH_TOKEN: "personal" } };
  const verified = await startProduct("cli", ["verify", "--pr", "7"], options);
  expect(verified).toMatchObject({ status: 0, stdout: expect.stringContaining("Approved by `lee`") });
});

test("beside a signed task a reviewer widens the scope, and the author never does, even once it is gone", async () => {
  const { repo, github, run } = await fencedPullRequest({ config: OPTED_IN, signers: true });
  github.permissions = { dana: "admin", lee: "write" };
  repo.write({ ...STRAY, "secrets/prod.json": "{}\n" });
  repo.commit("From the browser", "--no-verify");
  github.add(person("Dana"), "/taskfence approve **");
  const byAuthor = await run();
  expect(problemsIn(byAuthor.audit)).toContain("error out-of-scope src/auth.ts");
  expect(byAuthor.audit.remarks).toEqual([expect.stringMatching(/by Dana .*signed task/)]);
  expect(byAuthor.log).toContain("or have a reviewer comment `/taskfence approve src/auth.ts`");

  const widening = github.add(person("lee"), `${AUTH} secrets/prod.json`);
  const { audit, summary } = await run();
  expect(problemsIn(audit).filter((each) => !each.endsWith("secrets/prod.json"))).toEqual([]);
  expect(audit.files).toMatchObject([
    { path: "secrets/prod.json", scope: "protected" },
    { path: "src/auth.ts", scope: "allowed", origin: "unreceipted", late: true },
    { path: "src/cart.ts", scope: "allowed", origin: "agent", late: false },
  ]);
  expect(summary).toMatch(/No hook watched some of the work.*A comment by `lee` allows this/s);

  github.comments.splice(github.comments.indexOf(widening), 1);
  repo.git("rm", "-rq", ".taskfence/tasks");
  repo.commit("Drop the evidence", "--no-verify");
  const report = github.comments.splice(1, 1);
  const dropped = await run({ inputs: { comment: "never" } });
  expect([dropped.status, dropped.audit.tasks]).toEqual([1, []]);

  // A force-push leaves no commit that shows the task, and the report remembers it through later runs.
  github.comments.push(...report);
  repo.git("reset", "-q", "--soft", "main");
  repo.commit("All in one\n\nMade-with: Cursor", "--no-verify");
  for (const _ of ["first", "second"]) expect((await run()).audit).toMatchObject({ verdict: "fail", tasks: [] });
});

test("a task that was copied in does not widen an approval, and a stranger's marker bars nobody", async () => {
  const { repo, github, run } = await fencedPullRequest({ config: OPTED_IN, signers: true });
  github.permissions = { dana: "write", lee: "write" };
  repo.write({ "src/cart.ts": FILES["src/cart.ts"], "src/pricing/free.ts": "0\n", ...STRAY });
  repo.commit("Other work", "--no-verify");
  github.add(person("lee"), AUTH);
  expect(problemsIn((await run()).audit)).toContain("error out-of-scope src/pricing/free.ts");

  const own = await cloudPullRequest();
  own.opened.author = "dana";
  own.github.add(person("sam"), "<!-- taskfence:report head=0 run=0 began=0 --><!-- signed -->");
  own.github.add(person("dana"), CART);
  expect((await own.run()).audit.tasks).toMatchObject([{ signer: { principal: "dana" } }]);
});

test("requireReview needs a second person: not the author, and on a bot's pull request not the approver", async () => {
  const { github, opened, run } = await cloudPullRequest(undefined, { ...OPTED_IN, requireReview: true });
  github.add(person("lee"), CART);
  const unreviewed = await run();
  expect(problemsIn(unreviewed.audit)).toEqual(["error review-required"]);
  expect(unreviewed.summary).toContain("other than the author or an approver, comments");
  github.add(person("lee"), acceptLine(unreviewed));
  expect((await run()).audit).toMatchObject({
    verdict: "fail",
    remarks: [expect.stringMatching(/they approved the plan/)],
  });

  opened.author = "lee";
  const own = await run();
  expect([problemsIn(own.audit), own.summary.includes("an approver")]).toEqual([["error review-required"], false]);
  opened.author = "dana";
  expect((await run()).audit).toMatchObject({ verdict: "pass", findings: [{ code: "not-watched" }] });

  opened.author = "Copilot";
  github.add(person("kim"), acceptLine(unreviewed));
  expect((await run()).audit).toMatchObject({ verdict: "pass", acceptance: { acceptedBy: "kim" } });
});

test("an acceptance that an app posts under a writer's login does not count, and one that has lapsed says so", async () => {
  const { github, push, run } = await cloudPullRequest(undefined, { requireEvidence: "always" });
  const line = acceptLine(await run());
  github.add(person("lee"), line).app = "claude";
  const byApp = await run();
  expect([byApp.status, byApp.audit.remarks]).toEqual([
    1,
    [expect.stringMatching(/acceptance by lee .*an app posted it/)],
  ]);

  github.add(person("lee"), line);
  expect((await run()).status).toBe(0);
  push(STRAY);
  expect((await run()).summary).toContain("The acceptance by lee has lapsed");
});

test("what cannot be read approves nothing, and the report says why", async () => {
  const { github, opened, run } = await cloudPullRequest(BOTH);
  github.issues[3] = issue();
  opened.body = "Fixes #3";
  github.add(person("lee"), CART);
  github.add(person("kim"), AUTH, 3);
  const failing = async (on: RegExp) => {
    github.faults.push({ on, times: 1, status: 403, message: "Resource not accessible by integration" });
    const { audit, summary } = await run();
    return { problems: problemsIn(audit), summary, draft: audit.draft };
  };

  for (const on of [/lee\/permission/, /GET .*issues\/7\/comments/]) {
    expect(await failing(on)).toEqual({
      problems: ["error evidence-missing"],
      summary: expect.stringContaining("so no comment approves anything: GitHub answered 403"),
    });
  }
  expect(await failing(/issues\/3$/)).toEqual({
    problems: ["error out-of-scope src/auth.ts"],
    summary: expect.stringMatching(/Could not read issue 3.*`issues: read`/),
  });
  expect((await run()).status).toBe(0);
});

test("a thousand comments cost one permission request for each approver, and limits are stated", async () => {
  const { github, opened, run } = await cloudPullRequest(BOTH);
  for (let index = 0; index < 940; index++) github.add(person(`user${index}`), index % 2 ? "Any news?" : "/taskfense");
  for (let index = 0; index < 60; index++) github.add(person(index % 2 ? "lee" : "kim"), CART);
  const numbers = Array.from({ length: 12 }, (_, index) => index + 10);
  for (const number of numbers) github.issues[number] = issue();
  opened.body = numbers.map((number) => `Fixes #${number}`).join("\n");
  github.add(person("lee"), acceptLine(await run({ inputs: { comment: "never" } })).replace(/.$/, "x"));
  github.requests.length = 0;

  const { audit } = await run({ inputs: { comment: "never" } });

  const asked = (pattern: RegExp) => github.requests.filter((route) => pattern.test(route)).length;
  expect([asked(/permission$/), asked(/issues\/7\/comments/), asked(/issues\/\d+$/)]).toEqual([2, 11, 10]);
  expect([audit.tasks.length, audit.remarks.length]).toEqual([50, 12]);
  expect(audit.remarks.join("\n")).toMatch(/closes 12 issues, and only the first 10.*only the first 50 do.*left out/s);
});

test("a crowd's commands cost a bounded number of requests, and do not keep a member's approval out", async () => {
  const { github, run } = await cloudPullRequest();
  for (let index = 0; index < 200; index++) github.add(person(`user${index}`), CART);
  const member = { author_association: "MEMBER" };
  for (let index = 0; index < 60; index++)
    Object.assign(github.add(person("kim"), CART), member, { updated_at: EDITED });
  Object.assign(github.add(person("lee"), CART), member);

  const { status, audit } = await run({ inputs: { comment: "never" } });

  const asked = (pattern: RegExp) => github.requests.filter((route) => pattern.test(route)).length;
  expect([status, asked(/permission$/), asked(/graphql/)]).toEqual([0, 52, 21]);
  expect(audit.remarks.join()).toContain("only 50 outsiders");
});

test("a draft comes from the issue, else a committed plan, else the description, and posting it passes", async () => {
  const spec = "specs/001-discounts";
  const { github, opened, push, run } = await cloudPullRequest(undefined, { commentApprovals: true });
  const draft = async () => (await run()).audit.draft;
  expect(await draft()).toMatchObject({ from: "diff", comment: CART });
  expect(github.comments[0]?.body).toContain("approves the work as it stands");

  github.issues[3] = issue({ body: "Discounts would be nice." });
  opened.body = "Fixes #3\n\n- [x] Apply the discount in `src/cart.ts`\n";
  expect(await draft()).toMatchObject({ from: "description", uncovered: [] });

  push({
    [`${spec}/tasks.md`]: "# Tasks: Discounts\n\n- [ ] T001 Apply the discount in src/cart.ts\n",
    [`${spec}/plan.md`]: "# Plan\n\nDo not change `src/auth.ts`.\n",
    [`${spec}/contracts/cart.yaml`]: "paths: {}\n",
  });
  expect(await draft()).toMatchObject({ from: "plan", name: spec, uncovered: [] });
  github.add(person("lee"), offeredIn(github.comments[0]?.body) ?? "");
  const { audit } = await run();
  expect([audit.findings, audit.tasks[0].steps]).toMatchObject([[{ code: "not-watched" }], [{ status: "done" }]]);

  github.comments.pop();
  github.issues[3].body = "To see the fault, change `src/old.ts`.";
  expect(await draft()).toMatchObject({ from: "plan" });
  github.issues[3].body = "Change `src/cart.ts`.";
  expect(await draft()).toMatchObject({ from: "issue", uncovered: [`${spec}/contracts/cart.yaml`] });
});

test("a person's pull request gets no draft and no comment, unless its description links an agent's session", async () => {
  const { github, opened, run } = await cloudPullRequest();
  opened.author = "dana";
  opened.body = "> See https://jules.google.com/task/123\n\nI did this by hand.";
  expect([(await run()).status, github.comments]).toEqual([0, []]);

  opened.body = "*Made by Jules for task [123](https://jules.google.com/task/123)*";
  expect((await run()).audit).toMatchObject({ verdict: "fail", draft: { from: "diff" } });
});

test("no result of a check is expected from a command that cannot record one", async () => {
  const { github, run } = await cloudPullRequest(undefined, { ...OPTED_IN, checks: ["npm test"] });
  github.add(person("lee"), CART);
  const { status, audit, summary } = await run();
  expect([status, audit.tasks[0].checks]).toEqual([0, [{ command: "npm test", result: "not-run" }]]);
  expect(summary + JSON.stringify(audit)).not.toContain("taskfence check");
});
