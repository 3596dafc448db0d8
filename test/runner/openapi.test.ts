import { expect, test } from "vitest";
import { WORKFLOW_BOT } from "../support/fake-github-api.js";
import { comment, WRITTEN } from "../support/fake-github-shapes.js";
import { fakeGitHub, traffic } from "../support/fake-github.js";
import { sandbox } from "../support/sandbox.js";
import { problemsWith } from "./support/traffic.js";

const COMMENTS = "/repos/acme/shop/issues/7/comments";
const BARE = { id: 1, user: WORKFLOW_BOT, body: "Hello", created_at: WRITTEN, updated_at: WRITTEN };
const SOUND = { path: COMMENTS, input: '{"body":"Hello"}', status: 201, body: comment(BARE) };

test.each([
  [{}, undefined],
  [{ path: "/repos/acme/shop/issues/7/remarks" }, "no such operation"],
  [{ path: "/repos/acme/shop/issues/seven/comments" }, "issue_number must be integer"],
  [{ path: `${COMMENTS}?limit=5` }, "no parameter limit"],
  [{ input: "" }, "has no body"],
  [{ input: '{"text":"Hello"}' }, "required property 'body'"],
  [{ status: 200 }, "never answers 200"],
  [{ body: BARE }, "required property 'node_id'"],
  [{ body: comment({ ...BARE, created_at: "today" }) }, 'format "date-time"'],
])("the check tells a sound exchange from a wrong one (%#)", (change, problem) => {
  const { path, input, status, body } = { ...SOUND, ...change };
  const url = new URL(path, "http://127.0.0.1");
  const problems = problemsWith({ route: `POST ${url.pathname}`, url, token: "workflow", input }, { status, body });
  if (problem === undefined) expect(problems).toEqual([]);
  else expect(problems).toContainEqual(expect.stringContaining(problem));
});

test("the fake is watched, and enforces sizes, permissions and rate limits", async () => {
  expect(traffic.listenerCount("exchange")).toBe(1);
  const { dir, env } = sandbox();
  const github = await fakeGitHub(dir, env);
  const post = async (token: string, length = 1) => {
    const request = {
      headers: { authorization: `token ${token}` },
      body: JSON.stringify({ body: "x".repeat(length) }),
    };
    return (await fetch(github.env.GITHUB_API_URL + COMMENTS, { method: "POST", ...request })).status;
  };
  expect([await post("workflow", 65_536), await post("workflow", 65_537)]).toEqual([201, 422]);
  expect([await post("fork"), await post("expired")]).toEqual([403, 401]);
  github.limits.hourly.left = 1;
  expect([await post("workflow"), await post("workflow")]).toEqual([201, 403]);
  github.limits.secondary.left = 4;
  expect(await post("workflow")).toBe(429);
  expect(github.comments).toHaveLength(2);
});
