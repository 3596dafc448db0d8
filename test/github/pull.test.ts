import { expect, onTestFinished, test, vi } from "vitest";
import { connect } from "../../src/github/client.js";
import { openPullRequest } from "../../src/github/pull.js";
import { plainPullRequest } from "../support/fake-github-runner.js";
import { startProduct } from "../support/product.js";
import { sandbox } from "../support/sandbox.js";

test("outside Actions, `verify --pr 7 --comment` fetches, audits and comments", async () => {
  const { github, checkout, synchronize } = await plainPullRequest();
  synchronize();
  const options = { cwd: checkout("main").root, env: { ...sandbox().env, ...github.env, GH_TOKEN: "personal" } };

  const verify = await startProduct("cli", ["verify", "--pr", "7", "--comment"], options);

  expect(verify).toMatchObject({ status: 1, stderr: "Posted a comment on pull request 7.\n" });
  expect(github.comments).toMatchObject([{ user: { login: "maintainer" }, body: expect.stringContaining("failed") }]);
});

test("when the history cannot be fetched, `verify --pr 7 --comment` takes back an earlier pass", async () => {
  const { github, checkout, synchronize } = await plainPullRequest();
  synchronize().pull_request.head.sha = "1".repeat(40);
  github.add({ login: "maintainer", type: "User" }, "<!-- taskfence:report head=0 run=0 began=1 -->\nTaskfence passed");
  const options = { cwd: checkout("main").root, env: { ...sandbox().env, ...github.env, GH_TOKEN: "personal" } };

  const verify = await startProduct("cli", ["verify", "--pr", "7", "--comment"], options);

  expect(verify).toMatchObject({ status: 2 });
  expect(github.comments).toMatchObject([{ body: expect.stringContaining("could not finish") }]);
});

test.each([
  "https://git.example/acme/shop",
  "git@git.example:acme/shop.git",
  "ssh://git@git.example:22/acme/shop.git/",
])("the repository is read from %s, and an unknown number is a clear error", async (origin) => {
  const { github, repo } = await plainPullRequest();
  repo.git("remote", "add", "origin", origin);
  const env = { ...github.env, GITHUB_REPOSITORY: undefined, GITHUB_TOKEN: "personal" };
  await expect(openPullRequest({ root: repo.root, number: 8, env })).rejects.toThrow(
    "Could not read pull request 8 of acme/shop: GitHub answered 404 (Not Found).",
  );
});

test("with origin on another server and no GITHUB_API_URL, the token is sent nowhere", async () => {
  const { repo, httpUrl, github } = await plainPullRequest();
  repo.git("remote", "add", "origin", httpUrl);
  const env = { GITHUB_REPOSITORY: "acme/shop", GITHUB_TOKEN: "personal" };
  const send = vi.spyOn(globalThis, "fetch").mockRejectedValue(new Error("No request was expected."));
  onTestFinished(() => send.mockRestore());
  await expect(openPullRequest({ root: repo.root, number: 7, env })).rejects.toMatchObject({ code: "server-unknown" });
  expect([send.mock.calls, github.requests]).toEqual([[], []]);
});

test.each([
  ["https://api.github.com", "https://api.github.com/graphql"],
  ["https://api.acme.ghe.com/", "https://api.acme.ghe.com/graphql"],
  ["https://git.example/api/v3/", "https://git.example/api/graphql"],
])("beside %s, GraphQL is at %s", (apiUrl, graphqlUrl) => {
  expect(connect({ apiUrl, token: undefined }, { owner: "acme", repo: "shop" }).graphqlUrl).toBe(graphqlUrl);
});
