import { EventEmitter } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { fakeApi, refusal, TOKENS, type Call, type Reply } from "./fake-github-api.js";
import { serveGit } from "./fake-github-git.js";
import { rateLimits } from "./fake-github-limits.js";

export { EDITED, WORKFLOW_BOT } from "./fake-github-api.js";

/** Fails the next `times` requests that match `on` ("POST /repos/…"). With `applied`, they take effect first. */
type Fault = { on: RegExp; times: number; status: number; applied?: boolean };

/** Every fake's requests and replies. test/runner checks them against GitHub's OpenAPI description. */
export const traffic = new EventEmitter<{ exchange: [Call, Reply] }>();

/**
 * Pull request 7 of acme/shop on loopback, at Enterprise Server's paths. Repositories under `gitRoot` are served to
 * any of the tokens: `workflow`, `fork` (read-only), `app` and `personal`.
 */
export async function fakeGitHub(gitRoot: string, gitEnv: Record<string, string>) {
  const { state, answer } = fakeApi();
  const limits = rateLimits();
  const faults: Fault[] = [];
  /** Each API request, as "METHOD /path". */
  const requests: string[] = [];
  const watchers: { on: RegExp; effect: () => void }[] = [];
  /** Lets something happen in the middle of a run: just after the next request that matches. */
  const after = (on: RegExp, effect: () => void) => void watchers.push({ on, effect });

  function reply(call: Call): Reply {
    const fault = faults.find(({ on, times }) => times > 0 && on.test(call.route));
    if (!fault) return limits.refuse(call.route) ?? answer(call);
    fault.times -= 1;
    if (fault.applied) answer(call);
    return refusal(fault.status, "Refused");
  }

  const server = createServer(async (request, response) => {
    const url = new URL(request.url ?? "/", `http://${request.headers.host}`);
    const input = await buffer(request);
    if (!url.pathname.startsWith("/api/")) {
      return serveGit({ root: gitRoot, env: gitEnv, tokens: Object.keys(TOKENS) }, url, request, input, response);
    }
    const route = `${request.method} ${url.pathname.replace("/api/v3", "")}`;
    const token = request.headers.authorization?.replace(/^(token|bearer) /i, "") ?? "";
    const call = { route, url, token, input: input.toString() };
    requests.push(route);
    const sent = reply(call);
    traffic.emit("exchange", call, sent);
    const due = watchers.findIndex(({ on }) => on.test(route));
    if (due !== -1) watchers.splice(due, 1)[0]?.effect();
    response.writeHead(sent.status, { "content-type": "application/json", ...sent.headers });
    response.end(JSON.stringify(sent.body));
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });

  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const env = {
    GITHUB_SERVER_URL: url,
    GITHUB_API_URL: `${url}/api/v3`,
    GITHUB_GRAPHQL_URL: `${url}/api/graphql`,
    GITHUB_REPOSITORY: "acme/shop",
  };
  return Object.assign(state, { url, env, limits, faults, requests, after });
}
