import { spawnSync } from "node:child_process";
import type { IncomingMessage, ServerResponse } from "node:http";

type Host = { root: string; env: Record<string, string>; tokens: string[] };

/** Git over HTTP for a private repository: exactly one Authorization header, with a known token. */
export function serveGit(host: Host, url: URL, request: IncomingMessage, input: Buffer, response: ServerResponse) {
  const [header = "", ...others] = request.headersDistinct.authorization ?? [];
  const token = Buffer.from(header.replace(/^basic /i, ""), "base64")
    .toString()
    .replace("x-access-token:", "");
  if (others.length > 0 || !host.tokens.includes(token)) {
    response.writeHead(others.length > 0 ? 400 : 401).end();
    return;
  }
  const { stdout } = spawnSync("git", ["http-backend"], {
    input,
    env: {
      ...host.env,
      GIT_PROJECT_ROOT: host.root,
      GIT_HTTP_EXPORT_ALL: "1",
      GIT_PROTOCOL: String(request.headers["git-protocol"]),
      REQUEST_METHOD: request.method,
      PATH_INFO: url.pathname,
      QUERY_STRING: url.search.slice(1),
      CONTENT_TYPE: request.headers["content-type"],
      HTTP_CONTENT_ENCODING: request.headers["content-encoding"],
    },
  });
  const split = stdout.indexOf("\r\n\r\n");
  const type = /^Content-Type: (.*)$/m.exec(stdout.toString("latin1", 0, split))?.[1];
  response.writeHead(200, { "content-type": type ?? "text/plain" }).end(stdout.subarray(split + 4));
}
