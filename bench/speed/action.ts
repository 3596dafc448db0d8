/** The Action, from a depth-1 checkout to its verdict, with origin behind `git http-backend` on loopback. */
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, dirname, join, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import { serveGit } from "../../test/support/fake-github-git.js";
import { folder } from "../../test/support/folder.js";
import { execute, median, row } from "./measure.js";
import { editions, type Repository, repository } from "./repository.js";

const FILES = 1000;
const LINES = 20;
const SINCE_THE_FORK = 50;
const TOKEN = "dummy";

/** Adds the commits numbered `first` to `last` to main. Each rewrites one line of one file, a minute after the last. */
function addCommits(repo: Repository, first: number, last: number): void {
  const commits = Array.from({ length: last - first + 1 }, (_, index) => {
    const number = first + index;
    const [file, edits] = [(number * 37) % FILES, Math.floor(number / FILES)];
    const lines = Array.from({ length: LINES }, (_, line) => {
      const edition = Math.floor((edits + line) / LINES);
      return `export const rate${line} = "${createHash("md5").update(`${file} ${line} ${edition}`).digest("hex")}";\n`;
    });
    return [
      `commit refs/heads/main\ncommitter Dev <dev@example.com> ${1_600_000_000 + number * 60} +0000`,
      `data <<END\nChange rate ${number}\nEND`,
      ...(index === 0 ? ["from refs/heads/main^0"] : []),
      `M 644 inline lib/part-${file % 40}/file-${file}.ts\ndata <<END\n${lines.join("")}END\n`,
    ].join("\n");
  });
  execute({ ...repo.status, args: ["fast-import", "--quiet"], input: commits.join("\n") });
}

/** An honest pull request of three commits. */
async function pullRequest(commits: number) {
  const repo = repository(3);
  const { env } = repo.status;
  addCommits(repo, 1, commits - SINCE_THE_FORK);
  repo.git("merge", "-q", "--no-verify", "main");
  execute(repo.approve);
  for (const edition of [1, 2, 3]) {
    repo.write(editions(3, edition));
    repo.commit("Round prices");
  }
  addCommits(repo, commits - SINCE_THE_FORK + 1, commits);
  const tree = repo.git("merge-tree", "--write-tree", "main", "work");
  repo.git("update-ref", "refs/pull/7/merge", repo.git("commit-tree", tree, "-p", "main", "-p", "work", "-m", "Merge"));
  repo.git("config", "uploadpack.allowFilter", "true");
  repo.git("repack", "-adfbq");

  let sent = 0;
  const server = createServer(async (request, response) => {
    const host = { root: dirname(repo.root), env, tokens: [TOKEN] };
    const { status, headers, body } = serveGit(host, new URL(request.url ?? "", url), request, await buffer(request));
    sent += body.length;
    response.writeHead(status, headers).end(body);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const workspace = folder(`${repo.root}-checkout`, env);
  workspace.git("init", "-q");
  workspace.git("fetch", "-q", "--depth=1", `file://${repo.root}`, "+refs/pull/7/merge:refs/remotes/pull/7/merge");
  workspace.git("checkout", "-q", "refs/remotes/pull/7/merge");
  workspace.git("remote", "add", "origin", `${url}/${basename(repo.root)}`);
  const tipOf = (ref: string) => ({ ref, sha: repo.git("rev-parse", ref) });
  const pull_request = { number: 7, user: { login: "dana" }, base: tipOf("main"), head: tipOf("work") };
  repo.write({ ".git/event.json": JSON.stringify({ pull_request }) });
  const job = {
    ...env,
    "INPUT_GITHUB-TOKEN": TOKEN,
    INPUT_COMMENT: "never",
    GITHUB_EVENT_NAME: "pull_request",
    GITHUB_EVENT_PATH: join(repo.root, ".git/event.json"),
    GITHUB_REPOSITORY: "acme/shop",
    GITHUB_SERVER_URL: url,
    GITHUB_API_URL: url,
    RUNNER_TEMP: dirname(repo.root),
  };
  const bytesOf = (...revisions: string[]): number => {
    const script = 'printf "%s\\n" "$@" | git pack-objects -q --revs --thin --delta-base-offset --stdout | wc -c';
    return Number(repo.must("sh", ["-c", script, "sh", ...revisions]));
  };

  return {
    own: bytesOf("main", "work", `^main~${SINCE_THE_FORK}`),
    whole: bytesOf("main", "work"),
    /** The checkout is left as it was, so every run does all the work. */
    async run(): Promise<{ ms: number; bytes: number }> {
      const [started, before] = [performance.now(), sent];
      const options = { cwd: workspace.root, env: job };
      const { stdout } = await promisify(execFile)(process.execPath, [resolve("dist/action/index.js")], options);
      if (!stdout.includes("Taskfence passed: 3 of 3 files")) throw new Error(`The Action said: ${stdout}`);
      return { ms: performance.now() - started, bytes: sent - before };
    },
  };
}

export async function action(rounds: number): Promise<void> {
  const [usual, tenfold] = [await pullRequest(10_000), await pullRequest(100_000)];
  const pairs = [];
  for (let round = 0; round < rounds; round++) pairs.push({ usual: await usual.run(), tenfold: await tenfold.run() });

  for (const [name, { own, whole }, runs] of [
    ["10,000", usual, pairs.map((pair) => pair.usual)],
    ["100,000", tenfold, pairs.map((pair) => pair.tenfold)],
  ] as const) {
    row(`The Action, ${name} commits`, median(runs.map(({ ms }) => ms)), "ms");
    row("What it fetches", median(runs.map(({ bytes }) => bytes)) / 1000, "kB", (2 * own) / 1000);
    row("The commits since the fork", own / 1000, "kB");
    row("The whole history", whole / 1000, "kB");
  }
  row("Its time at ten times the history", median(pairs.map((pair) => pair.tenfold.ms / pair.usual.ms)), "×", 1.25);
}
