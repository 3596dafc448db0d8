/** Takes real jobs from Gitea as its runner would, and runs the built Action on them. Nothing here reads a job's steps. */
import { mkdtempSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { vi } from "vitest";
import { startProduct } from "../../support/product.js";
import { folder, sandbox } from "../../support/sandbox.js";

export type Job = { id: string; context: Record<string, any> };

const CONTEXT = ["event_name", "sha", "ref", "repository", "run_id", "server_url", "api_url", "graphql_url"];

export async function giteaRunner(url: string, registration: string) {
  const { dir, env } = sandbox();
  const headers: Record<string, string> = { "content-type": "application/json" };

  async function call(method: string, message: object) {
    const address = `${url}/api/actions/runner.v1.RunnerService/${method}`;
    const reply = await fetch(address, { method: "POST", headers, body: JSON.stringify(message) });
    if (!reply.ok) throw new Error(`Gitea answered ${method} with ${reply.status}: ${await reply.text()}`);
    return reply.json();
  }

  const { runner } = await call("Register", { name: "tests", token: registration, labels: ["ubuntu-latest"] });
  Object.assign(headers, { "x-runner-uuid": runner.uuid, "x-runner-token": runner.token });

  const poll = async (): Promise<Job | undefined> => (await call("FetchTask", { tasksVersion: 0 })).task;
  const finish = ({ id }: Job, result: "SUCCESS" | "FAILURE" | "SKIPPED") =>
    call("UpdateTask", { state: { id, result: `RESULT_${result}`, stoppedAt: new Date().toISOString() } });

  /** What actions/checkout does: one commit, fetched with the job's token, which is not kept. */
  function checkout({ server_url, repository, token, sha }: Job["context"]) {
    const workspace = folder(mkdtempSync(join(dir, "workspace-")), env);
    workspace.git("init", "-q", "--template=");
    workspace.git("remote", "add", "origin", new URL(repository, server_url).href);
    const header = `http.extraHeader=Authorization: Basic ${btoa(`x-access-token:${token}`)}`;
    workspace.git("-c", header, "fetch", "-q", "--no-tags", "--depth=1", "origin", sha);
    workspace.git("checkout", "-q", "--force", sha);
    return workspace.root;
  }

  /** Runs the Action, by default with the job's own token, and gives Gitea the result. */
  async function perform(job: Job, token: string = job.context.token) {
    const temp = folder(mkdtempSync(join(dir, "job-")), env);
    temp.write({ "event.json": JSON.stringify(job.context.event), output: "", summary: "" });
    const workspace = checkout(job.context);
    const { status, stdout, stderr } = await startProduct("action", [], {
      built: true,
      cwd: workspace,
      env: {
        ...env,
        ...Object.fromEntries(CONTEXT.map((name) => [`GITHUB_${name.toUpperCase()}`, String(job.context[name])])),
        "INPUT_GITHUB-TOKEN": token,
        GITHUB_EVENT_PATH: join(temp.root, "event.json"),
        GITHUB_OUTPUT: join(temp.root, "output"),
        GITHUB_STEP_SUMMARY: join(temp.root, "summary"),
        GITHUB_WORKSPACE: workspace,
        RUNNER_TEMP: temp.root,
      },
    });
    await finish(job, status === 0 ? "SUCCESS" : "FAILURE");
    const auditPath = /^report-path<<.*\n(.*)$/m.exec(temp.read("output"))?.[1];
    if (!auditPath) throw new Error(`The Action ended with ${status} and no audit:\n${stdout}${stderr}`);
    return { status, log: stdout + stderr, audit: JSON.parse(readFileSync(auditPath, "utf8")) };
  }

  /** The next job for a pull request. Those of taskfence-accept.yml, which cannot work on Gitea, are skipped. */
  async function nextCheck(): Promise<Job> {
    const job = await vi.waitUntil(poll, { timeout: 30_000, interval: 100 });
    if (job.context.event_name === "pull_request") return job;
    await finish(job, "SKIPPED");
    return nextCheck();
  }

  return { poll, finish, perform, nextCheck };
}
