import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { CHECKOUT, folder } from "../support/sandbox.js";
import { emulatedGitHub, SHOP } from "./support/emulate.js";
import { releasedCopy, runBeside } from "./support/programs.js";

const SCRIPT = join(CHECKOUT, "scripts/release.sh");

/** Taskfence's repository, with a bare one as its origin. */
function maintained() {
  const work = releasedCopy();
  const origin = folder(join(work.dir, "origin.git"), work.env);
  origin.git("init", "-q", "--bare");

  /** Pushes a tag on a commit of `version`, and checks it out as actions/checkout would. */
  function push(tag: string, version = tag.slice(1)) {
    for (const file of ["package.json", ".claude-plugin/plugin.json"]) {
      work.write({ [file]: JSON.stringify({ ...JSON.parse(work.read(file)), version }) });
    }
    const commit = work.commit();
    work.git("tag", "-am", tag, tag);
    work.git("push", "-q", origin.root, tag);
    const job = folder(mkdtempSync(join(work.dir, "job-")), work.env);
    job.git("clone", "-q", "--depth=1", "--branch", tag, `file://${origin.root}`, ".");
    return {
      ...job,
      tagged: commit,
      release: (step: string, ...more: string[]) => job.run(SCRIPT, [step, tag, ...more]),
    };
  }
  return { ...work, origin, push };
}

/** A proxy to emulate that also answers gh's one GraphQL question, whether the tag was pushed. */
async function withTagLookup(emulate: string): Promise<string> {
  const server = createServer((asked, answer) => {
    const { pathname, search } = new URL(asked.url ?? "/", emulate);
    if (pathname === "/graphql") return answer.end('{ "data": { "repository": { "ref": { "id": "tag" } } } }');
    const onward = request(emulate + pathname + search, { method: asked.method, headers: asked.headers }, (reply) =>
      reply.pipe(answer.writeHead(reply.statusCode ?? 502, reply.headers)),
    );
    return asked.pipe(onward);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

test("the tarball matches its checksum, and installs", () => {
  const { push, dir } = maintained();
  const job = push("v1.2.3");
  const assets = folder(join(dir, "release assets"), { PATH: process.env.PATH, HOME: dir });
  expect(job.release("pack", assets.root).status).toBe(0);

  const tarball = "taskfence-1.2.3.tgz";
  expect(readdirSync(assets.root)).toEqual([tarball, `${tarball}.sha256`]);
  const digest = createHash("sha256")
    .update(readFileSync(join(assets.root, tarball)))
    .digest("hex");
  expect(assets.read(`${tarball}.sha256`)).toBe(`${digest}  ${tarball}\n`);
  assets.must("npm", ["install", "--global", "--offline", "--prefix", join(dir, "prefix"), `./${tarball}`]);
  expect(assets.must(join(dir, "prefix/bin/taskfence"), ["--help"])).toContain("verify");
});

test.each(["1.2.3", "2.0.0-rc.1"])("publishing %s attaches both files to its release", async (version) => {
  const { push, env } = maintained();
  const { url, api } = await emulatedGitHub();
  const proxy = await withTagLookup(url);
  // gh speaks plain HTTP to this one host name.
  const gh = { GH_REPO: "github.localhost/dana/shop", HTTP_PROXY: proxy, HTTPS_PROXY: proxy };
  // emulate's upload address is on localhost, which gh takes for an Enterprise Server.
  const tokens = { GH_TOKEN: "personal", GH_ENTERPRISE_TOKEN: "personal" };
  const quiet = { GH_NO_UPDATE_NOTIFIER: "1", DO_NOT_TRACK: "1" };
  const tag = `v${version}`;
  const job = await runBeside(SCRIPT, ["publish", tag], {
    cwd: push(tag).root,
    env: { ...env, ...gh, ...tokens, ...quiet },
  });
  expect(job.status, job.log).toBe(0);

  const { data } = await api.rest.repos.getReleaseByTag({ ...SHOP, tag });
  expect(data).toMatchObject({ draft: false, prerelease: version.includes("-") });
  const names = data.assets.map(({ name }) => name).sort();
  expect(names).toEqual([`taskfence-${version}.tgz`, `taskfence-${version}.tgz.sha256`]);
});

test("the major tag follows the newest stable release of its line, and no other", () => {
  const { push, origin } = maintained();
  const release = (tag: string) => {
    const job = push(tag);
    expect(job.release("move-major").status).toBe(0);
    return job.tagged;
  };
  expect(release("v1.9.0")).toBe(origin.git("rev-parse", "v1"));
  const newest = release("v1.10.0");
  for (const tag of ["v1.9.1", "v1.11.0-rc.1", "v2.0.0-rc.1"]) release(tag);
  expect(release("v10.0.0")).toBe(origin.git("rev-parse", "v10"));
  expect([origin.git("rev-parse", "v1"), origin.git("tag", "--list", "v2")]).toEqual([newest, ""]);
});

test("a tag that is not the version, or not the checkout, releases nothing", () => {
  const { push, origin } = maintained();
  const refused = (said: string) => ({ status: 1, stderr: expect.stringContaining(said) });
  expect(push("v1.0.0", "0.9.0").release("move-major")).toMatchObject(refused("package.json says 0.9.0"));
  expect(push("v1.x").release("move-major")).toMatchObject(refused("not a version tag"));
  const job = push("v1.0.1");
  job.commit("Later");
  expect(job.release("move-major")).toMatchObject(refused("not a checkout of v1.0.1"));
  expect(origin.git("tag", "--list", "v1")).toBe("");
});
