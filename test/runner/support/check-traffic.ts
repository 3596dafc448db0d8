// Fails any test in which a request to the fake GitHub, or its reply, breaks GitHub's OpenAPI description or its
// GraphQL schema.
import { beforeEach, expect } from "vitest";
import type { Call, Reply } from "../../support/fake-github-api.js";
import { traffic } from "../../support/fake-github.js";
import { problemsWith } from "./traffic.js";

beforeEach(() => {
  const exchanges: [Call, Reply][] = [];
  const record = (call: Call, reply: Reply) => exchanges.push([call, reply]);
  traffic.on("exchange", record);
  return () => {
    traffic.off("exchange", record);
    expect(exchanges.flatMap(([call, reply]) => problemsWith(call, reply))).toEqual([]);
  };
});
