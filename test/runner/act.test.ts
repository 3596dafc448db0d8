import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hosted } from "../support/fake-github-runner.js";
import { project } from "../support/project.js";
import { expectExit, runAct } from "./support/act.js";
import { offeredApproval } from "./support/offered.js";
import { releasedCopy } from "./support/programs.js";

const ACTION = "acme/taskfence@v1";
const LEE = { login: "lee", type: "User" } as const;
const APPROVAL = "/taskfence approve src/cart.ts";
const onIssue = (number: number, state = "open") => ({ issue: { number, state } });

type Repository = ReturnType<typeof project>;

function fencedWork(repo: Repository) {
  repo.git("switch", "-qC", "work&more");
  repo.approve();
  repo.agent.write("src/cart.ts", "export const discount = 0.1;\n");
  repo.ship();
}

function cloudWork(repo: Repository) {
  repo.write({ ".taskfence/config.json": '{ "requireEvidence": "agents", "commentApprovals": true }' });
  repo.commit("Let comments approve");
  repo.git("switch", "-qc", "copilot/discounts");
  repo.write({ "src/cart.ts": "export const discount = 0.1;\n" });
  repo.commit();
}

/** A repository that `init` has set up, with a pull request, and act to run its workflows. */
async function setUp(work: (repo: Repository) => void) {
  const repo = project();
  repo.git("switch", "-q", "main");
  repo.ok("init", "--enforce", "--yes", "--action", ACTION);
  repo.commit("Set Taskfence up");
  work(repo);
  const { github, opened, synchronize, checkout, httpUrl } = await hosted(repo);
  const job = { env: github.env, secrets: { GITHUB_TOKEN: "workflow" } };
  let released: string | undefined;

  function check(payload = synchronize()) {
    // It keeps no credentials, as the workflow asks.
    const workspace = checkout();
    workspace.git("remote", "set-url", "origin", httpUrl);
    released ??= releasedCopy().root;
    return runAct("pull_request", payload, { ...job, workspace: workspace.root, actions: { [ACTION]: released } });
  }

  function comment(action: string, login: string, body: string, more = {}) {
    const issue = { number: 7, state: "open", pull_request: { url: "pulls/7" } };
    const payload = { action, issue, comment: { body, user: { login, id: 2, type: "User" } }, ...more };
    return runAct("issue_comment", payload, { ...job, workspace: repo.root });
  }

  /** The runs that have been started again since the last look. */
  const reruns = () =>
    github.requests
      .splice(0)
      .flatMap((route) => /^POST .*runs\/(\d+)\/rerun$/.exec(route)?.[1] ?? [])
      .sort();
  const finished = (id: number, head = synchronize().pull_request.head) => ({
    id,
    head,
    event: "pull_request",
    status: "completed",
    conclusion: "failure",
  });
  github.permissions = { lee: "write", sam: "read" };
  return { repo, github, opened, synchronize, check, comment, reruns, finished };
}

test("init's workflows pass honest work, fail drift, and pass it again once a second person accepts", async () => {
  const { repo, github, synchronize, check, comment, reruns } = await setUp(fencedWork);
  await expectExit(check(), 0);
  expect(github.comments).toMatchObject([{ body: expect.stringContaining("passed: 1 of 1 file inside the plan") }]);

  repo.write({ "src/auth.ts": "export const auth = false;\n" });
  repo.commit();
  const event = synchronize();
  await expectExit(check(event), 1);
  expect(github.comments).toMatchObject([{ body: expect.stringContaining("1 file outside the plan") }]);

  const { head } = event.pull_request;
  const failed = { event: "pull_request", head, status: "completed", conclusion: "failure" };
  const underWay = { ...failed, id: 2, status: "in_progress", conclusion: null };
  github.runs = [
    { ...failed, id: 5, head: { ...head, ref: "another-pull-request" } },
    { ...failed, id: 4, head: { ...head, sha: "0".repeat(40) } },
    { ...failed, id: 3, event: "push" },
    underWay,
    { ...failed, id: 1 },
  ];
  github.after(/runs\/2$/, () => Object.assign(underWay, failed));
  const command = /^\/taskfence accept \w+$/m.exec(github.comments[0]?.body ?? "")?.[0] ?? "";
  github.add(LEE, command);
  await expectExit(comment("created", "lee", command), 0);
  expect([reruns(), underWay.status]).toEqual([["2"], "queued"]);

  await expectExit(check(event), 0);
  expect(github.comments).toMatchObject([{ body: expect.stringContaining("Accepted by `lee`") }, { body: command }]);
});

test("only a writer's acceptance, or its withdrawal, starts the check again", async () => {
  const { github, synchronize, comment, reruns } = await setUp(cloudWork);
  const command = "/taskfence accept 0123";
  const run = { id: 1, event: "pull_request", head: synchronize().pull_request.head, status: "completed" };

  await expectExit(comment("created", "lee", "Looks fine."), 0);
  await expectExit(comment("created", "lee", `<!-- taskfence:report -->\n${command}`), 0);
  expect(github.requests).toEqual([]);
  await expectExit(comment("created", "sam", command), 0);
  expect(github.requests).toEqual(["GET /repos/acme/shop/collaborators/sam/permission"]);

  github.runs = [{ ...run, conclusion: "action_required" }];
  await expectExit(comment("created", "lee", command), 1);
  expect(github.requests.at(-1)).toMatch(/taskfence\.yml\/runs$/);
  github.runs = [{ ...run, conclusion: "failure" }];
  github.faults.push({ on: /permission$/, status: 403, times: 1 });
  await expectExit(comment("created", "lee", command), 1);
  expect(reruns()).toEqual([]);

  for (const [action, body, more] of [
    ["deleted", command, { sender: { login: "dana" } }],
    ["edited", "Not yet.", { changes: { body: { from: command } } }],
  ] as const) {
    github.runs = [{ ...run, conclusion: "success" }];
    await expectExit(comment(action, "lee", body, more), 0);
  }
  expect(reruns()).toEqual(["1", "1"]);
});

test("an approval or a likely mistyping starts the check again, and none of its text reaches a shell", async () => {
  const { repo, github, comment, reruns, finished } = await setUp(cloudWork);
  const trace = join(repo.dir, "ran");
  const report = `<!-- taskfence:report -->\n${APPROVAL}`;
  const from = (body: string) => ({ changes: { body: { from: body } } });

  for (const [action, body, more] of [
    ["created", `${APPROVAL}\n\n"; touch ${trace}; '$(touch ${trace})'`],
    ["created", "/taskfense approve src/cart.ts"],
    ["created", "Fine by me. /taskfence aprove"],
    ["edited", "Not yet.", from("/taskfense approve")],
    ["edited", report, from(`Fine by me.\n\n/taskfence accept 0123`)],
  ] as const) {
    github.runs = [finished(1)];
    await expectExit(comment(action, "lee", body, more), 0);
    expect(reruns(), body).toEqual(["1"]);
  }
  expect(existsSync(trace)).toBe(false);

  for (const [action, body, more] of [
    ["created", "See acme/taskfence, and the /tasks page."],
    ["edited", `${report} src/auth.ts`, from(report)],
    ["created", APPROVAL, { issue: { number: 7, state: "closed", pull_request: { url: "pulls/7" } } }],
    ["created", APPROVAL, { comment: { body: APPROVAL, user: { login: "claude[bot]", id: 3, type: "Bot" } } }],
  ] as const) {
    await expectExit(comment(action, "lee", body, more), 0);
    expect(github.requests, body).toEqual([]);
  }
});

test("a comment on an issue starts the check of each open pull request that refers to it", async () => {
  const { github, synchronize, comment, reruns, finished } = await setUp(cloudWork);
  const { pull_request: model } = synchronize();
  const linked = ["Fixes #1.", "closes acme/shop#1", "Fixes gh-1", `Fixes ${github.url}/acme/shop/issues/1`];
  const unlinked = ["Fixes #12", "Fixes #21", "Fixes GH-10", "Fixes /issues/100", "Step 1", ...Array(100).fill(null)];
  const [first, ...rest] = linked;
  github.otherPulls = [first, ...unlinked, ...rest].map((body, index) => ({
    ...model,
    body,
    number: 100 + index,
    head: { ...model.head, ref: `copilot/${index}&more` },
  }));
  const everyRun = () => github.otherPulls.map(({ number, head }) => finished(number, head));
  const expected = github.otherPulls.filter(({ body }) => linked.includes(body)).map(({ number }) => String(number));

  github.runs = everyRun();
  await expectExit(comment("created", "sam", APPROVAL, onIssue(1)), 0);
  await expectExit(comment("created", "lee", APPROVAL, onIssue(2)), 0);
  expect(reruns()).toEqual([]);
  await expectExit(comment("deleted", "lee", APPROVAL, onIssue(1, "closed")), 0);
  expect(reruns()).toEqual(expected);

  // The first has no run, and GitHub refuses to start the second's.
  github.runs = everyRun().slice(1);
  github.faults.push({ on: new RegExp(`runs/${expected[1]}/rerun`), status: 403, times: 1 });
  await expectExit(comment("created", "lee", APPROVAL, onIssue(1)), 1);
  const queued = github.runs.filter(({ status }) => status === "queued").map(({ id }) => String(id));
  expect(queued).toEqual(expected.slice(2));

  github.faults.push({ on: /pulls$/, status: 403, times: 1 });
  await expectExit(comment("created", "lee", APPROVAL, onIssue(1)), 1);
});

test("init's workflows pass a cloud agent's work for as long as a writer's comment approves it", async () => {
  const { github, opened, check, comment, reruns, finished } = await setUp(cloudWork);
  Object.assign(opened, { author: "Copilot", body: "Fixes #3" });
  github.issues[3] = { title: "Add discounts", body: "Ten per cent off.", comments: [] };
  const report = () => github.comments[0]?.body ?? "";

  /** The comment's workflow starts the check again, which then ends with this code. */
  async function expectRecheck(action: string, body: string, place: object, exit: number) {
    github.runs = [finished(1)];
    await expectExit(comment(action, "lee", body, place), 0);
    expect(reruns()).toEqual(["1"]);
    await expectExit(check(), exit);
    expect(report()).toContain(exit === 0 ? "Taskfence passed" : "Taskfence failed");
  }

  await expectExit(check(), 1);
  const offered = offeredApproval(report());
  github.add(LEE, offered);
  await expectRecheck("created", offered, {}, 0);
  github.comments.pop();
  await expectRecheck("deleted", offered, {}, 1);
  github.add(LEE, offered, 3);
  await expectRecheck("created", offered, onIssue(3), 0);
});
