import { expect, test } from "vitest";
import { EDITED, refusal } from "../support/fake-github-api.js";
import { problemsWith } from "./support/traffic.js";

const asking = (fields: string) => `query($id: ID!) { node(id: $id) { ... on IssueComment { ${fields} } } }`;
const answered = (node: object | null) => ({ status: 200, body: { data: { node } } });
const SOUND = { query: asking("lastEditedAt"), variables: { id: "IC_1" }, reply: answered({ lastEditedAt: EDITED }) };
const REFUSED = refusal(502, "Bad Gateway");

test.each([
  [{}, undefined],
  [{ reply: answered(null) }, undefined],
  [{ reply: REFUSED }, undefined],
  [{ query: "query { viewer { login }" }, "Syntax Error"],
  [{ query: asking("performedViaGithubApp") }, 'Cannot query field "performedViaGithubApp"'],
  [{ query: asking("performedViaGithubApp"), reply: REFUSED }, "Cannot query field"],
  [{ query: asking("editor") }, "must have a selection of subfields"],
  [{ variables: {} }, 'Variable "$id" of required type "ID!" was not provided'],
  [{ variables: { id: true } }, "ID cannot represent"],
  [{ query: asking("body"), reply: answered({ body: null }) }, "non-nullable field IssueComment.body"],
  [{ reply: answered({}) }, "exactly the fields"],
  [{ reply: answered({ lastEditedAt: null, body: "Hello" }) }, "exactly the fields"],
])("the check tells a sound GraphQL exchange from a wrong one (%#)", (change, problem) => {
  const { reply, ...request } = { ...SOUND, ...change };
  const url = new URL("http://127.0.0.1/api/graphql");
  const call = { route: `POST ${url.pathname}`, url, token: "workflow", input: JSON.stringify(request) };
  expect(problemsWith(call, reply)).toEqual(problem === undefined ? [] : [expect.stringContaining(problem)]);
});
