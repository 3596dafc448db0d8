import { expect, test } from "vitest";
import { audit } from "../../src/audit/audit.js";
import { openPullRequest } from "../../src/github/pull.js";
import { plainPullRequest } from "../support/fake-github-runner.js";

test("outside Actions, a pull request is fetched, audited and commented on by number", async () => {
  const { github, repo, checkout, synchronize } = await plainPullRequest();
  synchronize();
  const env = { ...github.env, GH_TOKEN: "personal" };

  const { request, comment } = await openPullRequest({ root: checkout("main").root, number: 7, env });

  expect(request).toMatchObject({ head: repo.git("rev-parse", "HEAD"), author: "dana", branch: "feature" });
  expect(await comment(audit(request))).toBe("Posted a comment on pull request 7.");
  expect(github.comments).toMatchObject([{ user: { login: "maintainer" }, body: expect.stringContaining("failed") }]);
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
