import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { serveGit } from "./fake-github-git.js";

type User = { login: string; type: "User" | "Bot" };
export type Comment = { id: number; user: User; body: string; created_at: string; updated_at: string };
export type Reply = { status: number; body?: unknown; headers?: Record<string, string> };

/** Answers the next `times` requests that match `on` ("POST /repos/…"). With `applied`, they take effect first. */
type Fault = Reply & { on: RegExp; times: number; applied?: boolean };

export const WORKFLOW_BOT: User = { login: "github-actions[bot]", type: "Bot" };

const TOKENS: Record<string, { user: User; readOnly?: boolean }> = {
  workflow: { user: WORKFLOW_BOT },
  fork: { user: WORKFLOW_BOT, readOnly: true },
  app: { user: { login: "fence-app[bot]", type: "Bot" } },
  personal: { user: { login: "maintainer", type: "User" } },
};

const WRITTEN = "2026-01-05T10:00:00Z";
export const EDITED = "2026-01-05T11:00:00Z";

const refusal = (status: number, message: string): Reply => ({ status, body: { message } });
const FORBIDDEN = refusal(403, "Resource not accessible by integration");
const NOT_FOUND = refusal(404, "Not Found");

/**
 * Pull request 7 of acme/shop on loopback, at Enterprise Server's paths. Repositories under `gitRoot` are served to
 * any of the tokens: `workflow`, `fork` (read-only), `app` and `personal`.
 */
export async function fakeGitHub(gitRoot: string, gitEnv: Record<string, string>) {
  const state = {
    pull: undefined as object | undefined,
    comments: [] as Comment[],
    /** By login. Anyone else is unknown to the server. */
    permissions: {} as Record<string, "admin" | "write" | "read" | "none">,
    signingKeys: {} as Record<string, string[]>,
    faults: [] as Fault[],
    /** Each API request, as "METHOD /path". */
    requests: [] as string[],
    graphql: true,
  };
  let lastId = 0;
  const add = (user: User, body: string) => {
    const comment = { id: ++lastId, user, body, created_at: WRITTEN, updated_at: WRITTEN };
    state.comments.push(comment);
    return comment;
  };

  function page(url: URL): Reply {
    const size = Math.min(100, Number(url.searchParams.get("per_page") ?? 30));
    const number = Number(url.searchParams.get("page") ?? 1);
    url.searchParams.set("page", String(number + 1));
    const headers = number * size < state.comments.length ? { link: `<${url}>; rel="next"` } : undefined;
    return { status: 200, body: state.comments.slice((number - 1) * size, number * size), headers };
  }

  function answer(route: string, url: URL, request: IncomingMessage, input: string): Reply {
    const token = TOKENS[request.headers.authorization?.replace(/^(token|bearer) /i, "") ?? ""];
    if (!token) return refusal(401, "Bad credentials");
    const { user, readOnly } = token;
    if (route === "POST /api/graphql") {
      return state.graphql ? { status: 200, body: { data: { viewer: { login: user.login } } } } : NOT_FOUND;
    }
    if (route === "GET /user") return user.type === "User" ? { status: 200, body: user } : FORBIDDEN;
    if (route === "GET /repos/acme/shop/pulls/7") return state.pull ? { status: 200, body: state.pull } : NOT_FOUND;
    if (route === "GET /repos/acme/shop/issues/7/comments") return page(url);
    const permission =
      state.permissions[/^GET \/repos\/acme\/shop\/collaborators\/(.+)\/permission$/.exec(route)?.[1] ?? ""];
    if (permission) return { status: 200, body: { permission, role_name: permission } };
    const keys = state.signingKeys[/^GET \/users\/(.+)\/ssh_signing_keys$/.exec(route)?.[1] ?? ""];
    if (keys) return { status: 200, body: keys.map((key, id) => ({ id, key, title: "Laptop", created_at: WRITTEN })) };
    if (request.method === "GET") return NOT_FOUND;
    if (readOnly) return FORBIDDEN;

    // As on GitHub, a token that may write may edit anyone's comment.
    const target = state.comments.find(({ id }) => route.endsWith(` /repos/acme/shop/issues/comments/${id}`));
    if (target && request.method === "DELETE") {
      state.comments.splice(state.comments.indexOf(target), 1);
      return { status: 204 };
    }
    const { body } = JSON.parse(input || "{}");
    if (typeof body !== "string" || body === "" || [...body].length > 65_536) return refusal(422, "Validation Failed");
    if (target && request.method === "PATCH")
      return { status: 200, body: Object.assign(target, { body, updated_at: EDITED }) };
    return route === "POST /repos/acme/shop/issues/7/comments" ? { status: 201, body: add(user, body) } : NOT_FOUND;
  }

  const server = createServer(async (request, response) => {
    const url = new URL(request.url ?? "/", `http://${request.headers.host}`);
    const input = await buffer(request);
    if (!url.pathname.startsWith("/api/")) {
      return serveGit({ root: gitRoot, env: gitEnv, tokens: Object.keys(TOKENS) }, url, request, input, response);
    }
    const route = `${request.method} ${url.pathname.replace("/api/v3", "")}`;
    state.requests.push(route);
    const fault = state.faults.find(({ on, times }) => times > 0 && on.test(route));
    if (fault) fault.times -= 1;
    if (fault?.applied) answer(route, url, request, input.toString());
    const reply = fault ?? answer(route, url, request, input.toString());
    response.writeHead(reply.status, { "content-type": "application/json", ...reply.headers });
    response.end(JSON.stringify(reply.body));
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
  return Object.assign(state, { url, env, add });
}
