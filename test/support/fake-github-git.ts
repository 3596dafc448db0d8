import { spawnSync } from "node:child_process";
import type { IncomingMessage } from "node:http";

type Host = { root: string; env: Record<string, string>; tokens: string[] };

/** Git over HTTP for a private repository: exactly one Authorization header, with a known token. */
export function serveGit(host: Host, url: URL, request: IncomingMessage, input: Buffer) {
  const [header = "", ...others] = request.headersDistinct.authorization ?? [];
  const token = Buffer.from(header.replace(/^basic /i, ""), "base64")
    .toString()
    .replace("x-access-token:", "");
  if (others.length > 0 || !host.tokens.includes(token)) {
    return { status: others.length > 0 ? 400 : 401, body: Buffer.alloc(0) };
  }
  const { stdout } = spawnSync("git", ["http-backend"], {
    input,
    maxBuffer: Infinity,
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
  return { status: 200, headers: { "content-type": type ?? "text/plain" }, body: stdout.subarray(split + 4) };
}
