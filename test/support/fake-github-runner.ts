import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fakeGitHub } from "./fake-github.js";
import { startProduct } from "./product.js";
import { project } from "./project.js";
import { folder, sandbox } from "./sandbox.js";

type Repository = Pick<ReturnType<typeof folder>, "root" | "git">;

type Job = {
  event?: string;
  /** An object, or the event file's text. By default, the pull request as it stands. */
  payload?: object | string;
  inputs?: Record<string, string>;
  workspace?: Repository;
  env?: Record<string, string>;
  built?: boolean;
};

export const CHECKOUTS = ["depth-1", "full", "blobless", "sparse"] as const;

export const REQUIRE_EVIDENCE = { ".taskfence/config.json": '{ "requireEvidence": "always" }' };

/** A pull request with no task, which changes one file on top of `base`. */
export async function plainPullRequest(base: Record<string, string> = REQUIRE_EVIDENCE) {
  const { dir, env } = sandbox();
  const repo = folder(join(dir, "shop"), env);
  repo.git("init", "-q");
  repo.write({ "src/cart.ts": "one\n", ...base });
  repo.commit("Start");
  repo.git("switch", "-qc", "feature");
  repo.write({ "src/cart.ts": "two\n" });
  repo.commit();
  /** Moves the base branch on, as merging another pull request does. */
  const onMain = (files: Record<string, string | null>) => {
    repo.git("switch", "-q", "main");
    repo.write(files);
    repo.commit();
    repo.git("switch", "-q", "feature");
  };
  return { repo, onMain, ...(await hosted(repo)) };
}

/** A pull request that holds an approved plan, an agent's work and its evidence. */
export async function fencedPullRequest(options: Parameters<typeof project>[0] = {}) {
  const repo = project(options);
  repo.approve();
  repo.agent.write("src/cart.ts", "export const discount = 0.1;\n");
  repo.ship();
  return { repo, ...(await hosted(repo)) };
}

/** Makes `repo` the origin behind a fake GitHub, with a pull request from its current branch into main. */
export async function hosted(repo: Repository) {
  const { dir, env } = sandbox();
  const github = await fakeGitHub(dirname(repo.root), env);

  /** How the pull request was opened. A test may change it. */
  const opened = { author: "dana", body: null as string | null, from: "acme/shop", at: "2026-01-05T09:00:00Z" };

  /** Brings GitHub's view of the pull request up to date, and returns the event that it would send. */
  function synchronize(author = opened.author) {
    const [base = "", head = ""] = repo.git("rev-parse", "main", "HEAD").split("\n");
    const pull = {
      number: 7,
      user: { login: author, type: /^Copilot$|\[bot\]$/.test(author) ? "Bot" : "User" },
      body: opened.body,
      created_at: opened.at,
      base: { ref: "main", sha: base },
      head: { ref: repo.git("branch", "--show-current"), sha: head, repo: { full_name: opened.from } },
    };
    github.pull = pull;
    return { pull_request: pull };
  }

  function testMerge() {
    const tree = repo.git("merge-tree", "--write-tree", "main", "HEAD");
    const merge = repo.git("commit-tree", tree, "-p", "main", "-p", "HEAD", "-m", "Merge");
    repo.git("update-ref", "refs/pull/7/merge", merge);
    return merge;
  }

  /** What actions/checkout does: one commit, detached. */
  function checkout(commit = testMerge(), ...options: string[]) {
    const workspace = folder(mkdtempSync(join(dir, "workspace-")), env);
    workspace.git("init", "-q", "--template=");
    workspace.git("remote", "add", "origin", `file://${repo.root}`);
    workspace.git("fetch", "--no-tags", "--depth=1", ...options, "origin", `+${commit}:refs/remotes/pull/7/merge`);
    workspace.git("checkout", "-q", "--force", "refs/remotes/pull/7/merge");
    return workspace;
  }

  const httpUrl = `${github.url}/${basename(repo.root)}`;

  /** A checkout of a private repository that kept no credentials. The server must allow filters for the last two. */
  function privateCheckout(kind: (typeof CHECKOUTS)[number], commit = testMerge()) {
    const workspace = folder(mkdtempSync(join(dir, "workspace-")), env);
    workspace.git("init", "-q", "--template=");
    workspace.git("remote", "add", "origin", `file://${repo.root}`);
    const history = kind === "full" ? ["+refs/heads/*:refs/remotes/origin/*"] : ["--depth=1"];
    const filter = kind === "blobless" || kind === "sparse" ? ["--filter=blob:none"] : [];
    workspace.git("fetch", "--no-tags", ...filter, "origin", ...history, commit);
    if (kind === "sparse") workspace.git("sparse-checkout", "set", "docs");
    workspace.git("checkout", "-q", "--force", commit);
    workspace.git("remote", "set-url", "origin", httpUrl);
    return workspace;
  }

  async function run({ event = "pull_request", payload = synchronize(), workspace = checkout(), ...job }: Job = {}) {
    const temp = mkdtempSync(join(dir, "job-"));
    const file = (name: string, content = "") => {
      writeFileSync(join(temp, name), content);
      return join(temp, name);
    };
    const inputs = Object.entries({ "github-token": "workflow", ...job.inputs });
    const {
      status,
      stdout: log,
      stderr,
    } = await startProduct("action", [], {
      built: job.built,
      cwd: workspace.root,
      env: {
        ...env,
        ...github.env,
        ...Object.fromEntries(inputs.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
        GITHUB_EVENT_NAME: event,
        GITHUB_EVENT_PATH: file("event.json", typeof payload === "string" ? payload : JSON.stringify(payload)),
        GITHUB_OUTPUT: file("output"),
        GITHUB_STEP_SUMMARY: file("summary"),
        GITHUB_WORKSPACE: workspace.root,
        RUNNER_TEMP: temp,
        ...job.env,
      },
    });
    if (stderr !== "") throw new Error(`The Action wrote to standard error:\n${stderr.slice(-2000)}`);
    const written = readFileSync(join(temp, "output"), "utf8").matchAll(/^([\w-]+)<<(.+)\n(.*)\n\2$/gm);
    const outputs = Object.fromEntries([...written].map(([, name, , value]) => [name, value]));
    const audit = outputs["report-path"] && JSON.parse(readFileSync(outputs["report-path"], "utf8"));
    const annotations = log.split("\n").filter((line) => line.startsWith("::"));
    return { status, log, outputs, audit, annotations, summary: readFileSync(join(temp, "summary"), "utf8") };
  }

  return { github, opened, synchronize, checkout, privateCheckout, run, httpUrl };
}
