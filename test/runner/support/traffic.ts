import type { Call, Reply } from "../../support/fake-github-api.js";
import { graphqlProblems } from "./graphql.js";
import { restProblems } from "./openapi.js";

/** How one request and its reply differ from what GitHub publishes about its APIs. */
export function problemsWith(call: Call, reply: Reply): string[] {
  const check = call.route === "POST /api/graphql" ? graphqlProblems : restProblems;
  return check(call, reply).map((problem) => `${call.route}: ${problem}`);
}
