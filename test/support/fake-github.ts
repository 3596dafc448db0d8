import { EventEmitter } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { onTestFinished } from "vitest";
import { fakeApi, refusal, TOKENS, type Call, type Reply } from "./fake-github-api.js";
import { serveGit } from "./fake-github-git.js";
import { rateLimits } from "./fake-github-limits.js";

export { EDITED, WORKFLOW_BOT } from "./fake-github-api.js";

/**
 * Fails the next `times` requests that match `on` ("POST /repos/…", or "git " and the request's body). With `applied`,
 * they take effect first. The status 200 stands for a reply that breaks off in its body.
 */
type Fault = {
  on: RegExp;
  times: number;
  status: number;
  applied?: boolean;
  message?: string;
  headers?: Reply["headers"];
};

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

  /** What git has been sent: a size in bytes for each request. */
  const sent: number[] = [];

  function faultFor(route: string): Fault | undefined {
    const fault = faults.find(({ on, times }) => times > 0 && on.test(route));
    if (fault) fault.times -= 1;
    return fault;
  }

  function reply(call: Call, fault: Fault | undefined): Reply {
    if (!fault || fault.status === 200) return limits.refuse(call.route) ?? answer(call);
    if (fault.applied) answer(call);
    return { ...refusal(fault.status, fault.message ?? "Refused"), headers: fault.headers };
  }

  function send(response: ServerResponse, { status, headers }: Reply, body: Buffer, fault: Fault | undefined) {
    response.writeHead(status, { "content-type": "application/json", ...headers });
    if (fault?.status === 200) response.write(body.subarray(0, body.length >> 1), () => response.destroy());
    else response.end(body);
  }

  const server = createServer(async (request, response) => {
    const url = new URL(request.url ?? "/", `http://${request.headers.host}`);
    const input = await buffer(request);
    if (!url.pathname.startsWith("/api/")) {
      const fault = faultFor(`git ${request.headers["content-encoding"] ? gunzipSync(input) : input}`);
      const served = serveGit({ root: gitRoot, env: gitEnv, tokens: Object.keys(TOKENS) }, url, request, input);
      sent.push(served.body.length);
      return send(response, { ...served, status: fault?.status ?? served.status }, served.body, fault);
    }
    const route = `${request.method} ${url.pathname.replace("/api/v3", "")}`;
    const token = request.headers.authorization?.replace(/^(token|bearer) /i, "") ?? "";
    const call = { route, url, token, input: input.toString() };
    requests.push(route);
    const fault = faultFor(route);
    const replied = reply(call, fault);
    traffic.emit("exchange", call, replied);
    const due = watchers.findIndex(({ on }) => on.test(route));
    if (due !== -1) watchers.splice(due, 1)[0]?.effect();
    send(response, replied, Buffer.from(JSON.stringify(replied.body) ?? ""), fault);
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
  return Object.assign(state, { url, env, limits, faults, requests, sent, after });
}
