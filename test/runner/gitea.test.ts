/** The built Action on a real forge, which hosts the repository, queues the jobs and guards the merge. */
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { giteaShops } from "./support/gitea-shop.js";
import { offeredAcceptance, offeredApproval } from "./support/offered.js";

const DISCOUNT = { "src/cart.ts": "export const discount = 0.1;\n" };
const STRAY = { "src/auth.ts": "export const auth = false;\n" };
const PLAN = "## Plan\n\n1. Apply the discount in `src/cart.ts`.\n";

// `state` is Gitea's own, and there is never more than one report.
const GREEN = { status: 0, state: "success", reports: [expect.stringContaining("Taskfence passed")] };
const RED = { status: 1, state: "failure", reports: [expect.stringContaining("Taskfence failed")] };
const REFUSED = { status: 405, message: expect.stringMatching(/status checks/i) };

const newShop = giteaShops();

const approvedBy = (principal: string) => [{ signer: { trustedBy: "comment", principal } }];
const errors = ({ findings }) =>
  findings.filter(({ severity }) => severity === "error").map(({ code, path }) => [code, path ?? []].flat().join(" "));

test("an agent's pull request can be merged only while a writer's comment approves all of it", async () => {
  const { lee, repo, push, say, openPull, gitAs } = await newShop();
  const pull = await openPull("copilot/discounts", PLAN, DISCOUNT);
  const unapproved = await pull.check();
  expect(unapproved).toMatchObject({ ...RED, audit: { tasks: [] } });
  const offered = offeredApproval(unapproved.report);
  expect(offered).toBe(unapproved.audit.draft.comment.trimEnd());

  const approval = await say(lee, pull.number, offered);
  expect(await pull.recheck()).toMatchObject({ ...GREEN, audit: { tasks: approvedBy("lee") } });

  push({ "src/cart.ts": "export const discount = 0.2;\n" });
  expect(await pull.check()).toMatchObject(GREEN);

  push(STRAY);
  const drifted = await pull.check();
  expect(drifted).toMatchObject(RED);
  expect(errors(drifted.audit)).toEqual([expect.stringMatching(/ src\/auth\.ts$/)]);
  expect(await pull.merge()).toEqual(REFUSED);

  push({ "src/auth.ts": `${repo.git("show", "main:src/auth.ts")}\n` });
  expect(await pull.check()).toMatchObject(GREEN);

  await lee.api.rest.issues.deleteComment(approval);
  const withdrawn = await pull.recheck();
  expect(withdrawn).toMatchObject({ ...RED, audit: { tasks: [] } });
  expect(errors(withdrawn.audit)).toEqual(["evidence-missing"]);
  expect(await pull.merge()).toEqual(REFUSED);

  await say(lee, pull.number, offered);
  expect(await pull.recheck()).toMatchObject(GREEN);
  expect(await pull.merge()).toMatchObject({ status: 200 });
  gitAs(lee, "fetch", "-q", "origin", "main");
  expect(repo.git("show", "FETCH_HEAD:src/cart.ts")).toBe("export const discount = 0.2;");
});

test("a writer or the owner can accept, and the report says why other comments do not count", async () => {
  const { owner, lee, sam, agent, say, openPull } = await newShop();
  const pull = await openPull("copilot/discounts", PLAN, DISCOUNT);
  const { report } = await pull.check();
  const [acceptance, approval] = [offeredAcceptance(report), offeredApproval(report)];

  const edits = [];
  for (const body of [acceptance, approval]) {
    await say(sam, pull.number, body);
    edits.push({ ...(await say(lee, pull.number, "Looks interesting.")), body });
  }
  // Gitea's times are whole seconds and it has no GraphQL, so an edit in the second of posting leaves no trace.
  await setTimeout(1000);
  // Any writer may edit a comment, and its first author's name stays on it.
  for (const edit of edits) await agent.api.rest.issues.updateComment(edit);
  const refused = await pull.recheck();
  expect(refused).toMatchObject({ ...RED, audit: { tasks: [] } });
  for (const what of ["approval", "acceptance"]) {
    expect(refused.report).toContain(`The ${what} by sam does not count: they have no write access.`);
    expect(refused.report).toMatch(new RegExp(`The ${what} by lee does not count: its time has moved.* post it again`));
  }
  expect(refused.audit.remarks).toHaveLength(4);

  const accepted = await say(lee, pull.number, acceptance);
  expect(await pull.recheck()).toMatchObject({ ...GREEN, report: expect.stringContaining("Accepted by `lee`") });

  await lee.api.rest.issues.deleteComment(accepted);
  await say(owner, pull.number, acceptance);
  expect(await pull.recheck()).toMatchObject({ ...GREEN, report: expect.stringContaining("Accepted by `dana`") });

  // The job's own token may not ask what another user may do, so the same acceptance and a sound approval go unheard.
  await say(lee, pull.number, approval);
  const blind = await pull.recheck("job's");
  expect(blind).toMatchObject({ status: 1, state: "failure", audit: { tasks: [] } });
  expect(blind.report).toMatch(/Could not read .*permissions, so no comment approves anything: GitHub answered 403/);
  expect(blind.report).toMatch(/Could not read who has accepted: GitHub answered 403/);
});

test("an approval on an issue covers the pull request that closes it, for as long as the issue is open", async () => {
  const { owner, sam, where, say, openPull } = await newShop();
  const { data: issue } = await sam.api.rest.issues.create({ ...where, title: "Discounts", body: "Ten per cent off." });
  await say(owner, issue.number, `/taskfence approve src/cart.ts\n\n${PLAN}`);
  const pull = await openPull("copilot/discounts", `Fixes #${issue.number}`, DISCOUNT);
  expect(await pull.check()).toMatchObject({ ...GREEN, audit: { tasks: approvedBy("dana") } });

  await owner.api.rest.issues.update({ ...where, issue_number: issue.number, state: "closed" });
  expect(await pull.recheck()).toMatchObject({ ...RED, audit: { tasks: [] } });
});

test("ship opens a pull request that passes, and updates it", async () => {
  const { url, lee, repo, where } = await newShop();
  repo.git("config", "http.extraHeader", `Authorization: token ${lee.token}`);
  repo.git("switch", "-qc", "discounts");
  repo.write({ ".taskfence/allowed_signers": `${repo.ok("key")}\n` });
  repo.commit("Add a signer", "--no-verify");
  repo.git("push", "-q", "origin", "discounts:trunk");
  const env = { GITHUB_API_URL: `${url}/api/v1`, GITHUB_TOKEN: lee.token };
  const ship = (...args: string[]) => JSON.parse(repo.cli(["ship", "--yes", "--json", ...args], { env }).stdout);

  repo.approve();
  repo.agent.write("src/cart.ts", DISCOUNT["src/cart.ts"]);
  expect(ship("--base", "trunk")).toMatchObject({ audit: { verdict: "pass" }, pullRequest: { created: true } });
  repo.ok("amend", repo.savePlan("# More\n\n1. Edit `src/auth.ts`.\n"), "--yes");
  const { commit, pullRequest, base } = ship();
  expect([base, pullRequest.created]).toEqual(["trunk", false]);
  const { data } = await lee.api.rest.pulls.get({ ...where, pull_number: pullRequest.number });
  expect(data).toMatchObject({
    title: "Add discounts",
    body: expect.stringContaining("Amendment 1"),
    head: { sha: commit },
  });
});
