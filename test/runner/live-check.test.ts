/** The workflow that a maintainer starts on GitHub, run under act against Gitea. */
import { cpSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { CHECKOUT } from "../support/sandbox.js";
import { runAct } from "./support/act.js";
import type { Job } from "./support/gitea-runner.js";
import { giteaShops } from "./support/gitea-shop.js";

const FILES = [".github/workflows/live-check.yml", "scripts/live-check.sh"];

const newShop = giteaShops();
const withLiveCheck = () => newShop((root) => FILES.forEach((file) => cpSync(join(CHECKOUT, file), join(root, file))));

type Shop = Awaited<ReturnType<typeof withLiveCheck>>;

const nameOf = ({ context }: Job): string => context.head_ref.split("/").at(-1);

/** Starts the workflow, and is Gitea's runner until it ends. `check` deals with each pull request's job. */
async function liveCheck(shop: Shop, check: (job: Job) => Promise<unknown>) {
  const { url, where, repo, runner, owner, lee } = shop;
  const env = {
    GITHUB_SERVER_URL: url,
    GITHUB_API_URL: `${url}/api/v1`,
    GITHUB_REPOSITORY: `${where.owner}/${where.repo}`,
    POLL_SECONDS: "0.5",
  };
  // Gitea lists a repository's runs only to its owner.
  const secrets = { GITHUB_TOKEN: owner.token, LIVE_CHECK_TOKEN: lee.token };
  const workflow = runAct("workflow_dispatch", {}, { workspace: repo.root, env, secrets });

  while (!(await Promise.race([workflow, setTimeout(100)]))) {
    const job = await runner.poll();
    if (job?.context.event_name === "pull_request") await check(job);
    else if (job) {
      // This stands in for taskfence-accept.yml, which needs a route that Gitea lacks.
      const { comment, issue } = job.context.event;
      if (comment.body.startsWith("/taskfence ")) await shop.touch(issue.number, issue.body);
      await runner.finish(job, "SKIPPED");
    }
  }

  const { data: pulls } = await owner.api.rest.pulls.list({ ...where, state: "all" });
  expect(pulls).toMatchObject([
    { title: "Live check: drifting", state: "closed", merged: false },
    { title: "Live check: honest", state: "closed", merged: false },
  ]);
  expect(shop.gitAs(owner, "ls-remote", "--heads", "origin")).toBe(`${repo.git("rev-parse", "main")}\trefs/heads/main`);
  return workflow;
}

test("the live check passes when the Action gives both verdicts, and leaves nothing open", async () => {
  const shop = await withLiveCheck();
  const verdicts = { honest: [], drifting: [] };
  const { status, log } = await liveCheck(shop, async (job) => {
    const { audit } = await shop.runner.perform(job, shop.fence.token);
    verdicts[nameOf(job)].push(audit.verdict);
  });
  expect(status, log).toBe(0);
  expect(verdicts).toEqual({ honest: ["fail", "pass"], drifting: ["fail", "fail"] });
});

test("it fails when an approval changes nothing, and still leaves nothing open", async () => {
  const shop = await withLiveCheck();
  const checks = { honest: 0, drifting: 0 };
  const { status, log } = await liveCheck(shop, (job) => {
    checks[nameOf(job)] += 1;
    return shop.runner.finish(job, "FAILURE");
  });
  expect(status, log).toBe(1);
  expect(checks).toEqual({ honest: 2, drifting: 1 });
});
