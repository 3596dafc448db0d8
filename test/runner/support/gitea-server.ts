/** A real Gitea on loopback, with a new home and its own users. */
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Octokit } from "@octokit/rest";
import { vi } from "vitest";
import { folder, freshHome } from "../../support/folder.js";

const NOBODY = 65_534;

export type Account = { login: string; token: string; api: Octokit };

const settings = (dir: string, user: string, port: number) => `
RUN_USER = ${user}
WORK_PATH = ${dir}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
SQLITE_TIMEOUT = 20000
[security]
INSTALL_LOCK = true
[cron.update_checker]
ENABLED = false
[actions]
ENABLED = true
[queue]
TYPE = channel
[indexer]
ISSUE_INDEXER_TYPE = db
[log]
LEVEL = Warn
`;

/** The start of a command line that runs a program as an ordinary user, since Gitea refuses root. */
function asOrdinaryUser(place: ReturnType<typeof folder>): string[] {
  if (process.getuid?.() !== 0) return ["env"];
  // An ordinary user gets a network namespace by posing as root in a user namespace, which holds no other user.
  const [, outerId, count] = readFileSync("/proc/self/uid_map", "utf8").trim().split(/\s+/);
  if (count === "1") return ["unshare", `--map-user=${outerId}`];
  place.must("chown", ["-R", `${NOBODY}:${NOBODY}`, "."]);
  return ["setpriv", `--reuid=${NOBODY}`, `--regid=${NOBODY}`, "--clear-groups"];
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** `onEnd` is handed what stops the server and removes its folder, before anything that can fail. */
export async function startGitea(onEnd: (stop: () => Promise<void>) => void) {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "taskfence-gitea-")));
  let kill = async () => {};
  onEnd(async () => {
    await kill();
    rmSync(dir, { recursive: true, force: true, maxRetries: 5 });
  });
  const { env } = freshHome(dir);
  const place = folder(dir, env);
  // The checkout may lie where only root can read.
  const program = join(dir, "gitea");
  copyFileSync(place.must("sh", ["-c", "command -v gitea"]), program);
  const [launcher = "", ...identity] = asOrdinaryUser(place);
  const gitea = (...args: string[]) => [...identity, program, "--config", join(dir, "app.ini"), ...args];

  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  env.USER = place.must(launcher, [...identity, "id", "-un"]);
  place.must(launcher, [...identity, "touch", "app.ini"]);
  place.write({ "app.ini": settings(dir, env.USER, port) });

  const server = spawn(launcher, gitea("web"), { cwd: dir, env, stdio: ["ignore", "pipe", "pipe"] });
  let log = "";
  for (const stream of [server.stdout, server.stderr]) stream.on("data", (chunk) => (log += chunk));
  const closed = once(server, "close");
  kill = async () => {
    server.kill("SIGKILL");
    await closed;
  };
  const isUp = () =>
    fetch(`${url}/api/healthz`).then(
      ({ ok }) => ok,
      () => false,
    );
  await vi.waitUntil(() => server.exitCode !== null || isUp(), { timeout: 90_000, interval: 100 });
  if (server.exitCode !== null) throw new Error(`Gitea did not start:\n${log}`);

  const quiet = { debug() {}, info() {}, warn() {}, error() {} };
  const client = (auth?: string) => new Octokit({ baseUrl: `${url}/api/v1`, auth, log: quiet });
  const password = randomUUID();
  const basic = (login: string) => ({ authorization: `Basic ${btoa(`${login}:${password}`)}` });
  const admin = ["--admin", "--username=operator", `--password=${password}`, "--email=operator@example.com"];
  place.must(launcher, gitea("admin", "user", "create", ...admin, "--must-change-password=false"));

  async function signUp(login: string): Promise<Account> {
    const user = { username: login, email: `${login}@example.com`, password, must_change_password: false };
    await client().request("POST /admin/users", { ...user, headers: basic("operator") });
    const wanted = { name: "tests", scopes: ["all"], headers: basic(login) };
    const { data } = await client().request(`POST /users/${login}/tokens`, wanted);
    return { login, token: data.sha1, api: client(data.sha1) };
  }

  return { url, signUp };
}
