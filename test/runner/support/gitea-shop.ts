/** A private repository on Gitea that `init` has set up, its people, and its pull requests. */
import { randomUUID } from "node:crypto";
import { afterAll, beforeAll, expect, vi } from "vitest";
import { project } from "../../support/project.js";
import { giteaRunner } from "./gitea-runner.js";
import { type Account, startGitea } from "./gitea-server.js";

const CHECK = "Taskfence / taskfence (pull_request)";
const CONFIG = { requireEvidence: "agents", commentApprovals: true };

// Gitea tells only a repository's admins what another user may do, so the Action's own account is one.
const ACCESS = { fence: "admin", lee: "write", agent: "write", sam: "read" };

type People = Record<"owner" | keyof typeof ACCESS, Account>;

/** Starts one server for the calling file. Returns what gives a test a repository of its own there. */
export function giteaShops() {
  const people = {} as People;
  let url = "";
  let stop = async () => {};
  beforeAll(async () => {
    const gitea = await startGitea((given) => (stop = given));
    url = gitea.url;
    people.owner = await gitea.signUp("dana");
    for (const login of Object.keys(ACCESS)) people[login] = await gitea.signUp(login);
  });
  afterAll(() => stop());
  return (prepare?: Preparation) => giteaShop(url, people, prepare);
}

/** Adds to the first commit. */
type Preparation = (root: string) => void;

async function giteaShop(url: string, people: People, prepare?: Preparation) {
  const { owner, agent, fence } = people;
  const where = { owner: owner.login, repo: `shop-${randomUUID()}` };
  const path = `/repos/${where.owner}/${where.repo}`;
  await owner.api.request("POST /user/repos", { name: where.repo, private: true, default_branch: "main" });
  for (const [username, permission] of Object.entries(ACCESS)) {
    await owner.api.rest.repos.addCollaborator({ ...where, username, permission });
  }

  const repo = project();
  repo.git("switch", "-q", "main");
  repo.ok("init", "--action", "acme/taskfence@v1");
  repo.write({ ".taskfence/config.json": JSON.stringify(CONFIG) });
  prepare?.(repo.root);
  repo.commit("Set Taskfence up", "--no-verify");
  repo.git("remote", "add", "origin", `${url}/${where.owner}/${where.repo}`);
  const gitAs = ({ token }: Account, ...args: string[]) =>
    repo.git("-c", `http.extraHeader=Authorization: token ${token}`, ...args);
  gitAs(owner, "push", "-q", "--no-verify", "origin", "main");
  const rule = { rule_name: "main", enable_status_check: true, status_check_contexts: [CHECK] };
  await owner.api.request(`POST ${path}/branch_protections`, rule);
  const { data: registration } = await owner.api.request(`POST ${path}/actions/runners/registration-token`);
  const runner = await giteaRunner(url, registration.token);

  /** The agent commits on its own machine, where no hook of Taskfence's runs. */
  function push(changes: Record<string, string>) {
    repo.write(changes);
    repo.commit("Work", "--no-verify");
    gitAs(agent, "push", "-q", "--no-verify", "origin", "HEAD");
  }

  async function say({ api }: Account, issue_number: number, body: string) {
    const { data } = await api.rest.issues.createComment({ ...where, issue_number, body });
    return { ...where, comment_id: data.id };
  }

  /**
   * Gitea's API cannot run a job again. The workflow also runs when a pull request is edited, so a change to the
   * description's last line gets a new job for the same head.
   */
  const touch = (pull_number: number, description: string) =>
    agent.api.rest.pulls.update({ ...where, pull_number, body: `${description}\n\n<!-- ${randomUUID()} -->` });

  async function openPull(branch: string, description: string, changes: Record<string, string>) {
    repo.git("switch", "-qc", branch, "main");
    push(changes);
    const wanted = { title: "Add discounts", body: description, base: "main", head: branch };
    const { number } = (await agent.api.rest.pulls.create({ ...where, ...wanted })).data;

    /** Runs the job that Gitea queues next. `state` is what Gitea then shows for the check. */
    async function check(token: "job's" | "admin's" = "admin's") {
      const job = await runner.nextCheck();
      const head = repo.git("rev-parse", branch);
      expect(job.context.event.pull_request).toMatchObject({ number, head: { sha: head } });
      const result = await runner.perform(job, token === "job's" ? undefined : fence.token);
      const { data: combined } = await owner.api.rest.repos.getCombinedStatusForRef({ ...where, ref: head });
      const { data: comments } = await owner.api.rest.issues.listComments({ ...where, issue_number: number });
      const reports = comments.map(({ body = "" }) => body).filter((body) => body.startsWith("<!-- taskfence:report"));
      return { ...result, state: combined.state, reports, report: reports.at(-1) ?? "" };
    }

    /** Gitea's answer to a writer, once it has worked out whether the branches conflict. */
    const merge = () =>
      vi.waitUntil(
        async () => {
          const { status, message = "" } = await people.lee.api
            .request(`POST ${path}/pulls/${number}/merge`, { Do: "squash" })
            .catch((refusal) => refusal);
          return /try again later/i.test(message) ? undefined : { status, message };
        },
        { timeout: 30_000, interval: 200 },
      );

    async function recheck(token?: Parameters<typeof check>[0]) {
      await touch(number, description);
      return check(token);
    }

    return { number, check, recheck, merge };
  }

  return { ...people, url, repo, where, runner, gitAs, push, say, touch, openPull };
}
