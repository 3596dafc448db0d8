import { expect, test } from "vitest";
import { plainPullRequest } from "../support/fake-github-runner.js";
import { CLI } from "../support/project.js";
import { sandbox } from "../support/sandbox.js";
import { emulatedGitHub, SHOP } from "./support/emulate.js";
import { runBeside } from "./support/programs.js";

const FAILED = expect.stringContaining("Taskfence failed");

/** A failing pull request whose commits are both in a real repository and, under the same ids, on emulate. */
async function emulatedPullRequest() {
  const { repo, run, checkout, onMain, github: fake } = await plainPullRequest();
  const { url, api, appToken } = await emulatedGitHub();
  for (const branch of ["main", "feature"]) {
    const [message = "", name, email, date, parents] = repo
      .git("log", "-1", "--format=%s%n%an%n%ae%n%aI%n%P", branch)
      .split("\n");
    const tree = repo
      .git("ls-tree", "-r", "--name-only", branch)
      .split("\n")
      .map((path) => ({
        path,
        mode: "100644",
        type: "blob",
        content: repo.run("git", ["show", `${branch}:${path}`]).stdout,
      }));
    const { data: made } = await api.rest.git.createTree({ ...SHOP, tree });
    const commit = { message, tree: made.sha, parents: parents ? [parents] : [], author: { name, email, date } };
    const { sha } = (await api.rest.git.createCommit({ ...SHOP, ...commit })).data;
    expect(sha).toBe(repo.git("rev-parse", branch));
    if (branch === "main") await api.rest.git.updateRef({ ...SHOP, ref: "heads/main", sha, force: true });
    else await api.rest.git.createRef({ ...SHOP, ref: `refs/heads/${branch}`, sha });
  }
  const { data: pull } = await api.rest.pulls.create({ ...SHOP, title: "Change", base: "main", head: "feature" });
  const thread = { ...SHOP, issue_number: pull.number };
  const env = { GITHUB_API_URL: url, GITHUB_GRAPHQL_URL: `${url}/graphql`, GITHUB_REPOSITORY: "dana/shop" };
  return {
    onMain,
    appToken,
    say: (body: string) => api.rest.issues.createComment({ ...thread, body }),
    async comments() {
      expect(fake.requests).toEqual([]);
      return api.paginate(api.rest.issues.listComments, thread);
    },
    action: (token: string) => run({ payload: { pull_request: pull }, inputs: { "github-token": token }, env }),
    verify: () =>
      runBeside(process.execPath, [CLI, "verify", "--pr", String(pull.number), "--comment"], {
        cwd: checkout("main").root,
        env: { ...sandbox().env, ...env, GITHUB_TOKEN: "personal" },
      }),
  };
}

test("the Action posts one comment, finds it on a later page, and updates it when the finding clears", async () => {
  const { action, appToken, say, comments, onMain } = await emulatedPullRequest();
  for (let index = 0; index < 100; index++) await say("Any news?");
  const token = await appToken("write");

  expect((await action(token)).status).toBe(1);
  const posted = (await comments()).slice(100);
  expect(posted).toMatchObject([{ user: { login: "fence-app[bot]" }, body: FAILED }]);

  onMain({ ".taskfence/config.json": null });
  expect((await action(token)).status).toBe(0);
  const updated = { id: posted[0]?.id, body: expect.stringContaining("Taskfence passed") };
  expect((await comments()).slice(100)).toMatchObject([updated]);
});

test("an app leaves a person's copy of the marker alone", async () => {
  const { action, appToken, say, comments } = await emulatedPullRequest();
  const body = `<!-- taskfence:report head=${"0".repeat(40)} run=1 began=1 -->\nMine.`;
  await say(body);
  await action(await appToken("write"));
  expect(await comments()).toMatchObject([{ body }, { user: { login: "fence-app[bot]" }, body: FAILED }]);
});

test("a read-only token leaves the verdict as it is, and the report in the summary", async () => {
  const { action, appToken, comments } = await emulatedPullRequest();
  const job = await action(await appToken("read"));
  expect(job).toMatchObject({ status: 1, summary: FAILED, log: expect.stringContaining("the token is read-only") });
  expect(await comments()).toEqual([]);
});

test("`verify --pr --comment` keeps one comment with a personal token", async () => {
  const { verify, comments } = await emulatedPullRequest();
  expect(await verify()).toMatchObject({ status: 1, log: expect.stringContaining("Posted a comment") });
  expect(await verify()).toMatchObject({ status: 1, log: expect.stringContaining("Updated the comment") });
  expect(await comments()).toMatchObject([{ user: { login: "dana" }, body: FAILED }]);
});
