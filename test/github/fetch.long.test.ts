import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CHECKOUTS, hosted } from "../support/fake-github-runner.js";
import { addCommits } from "../support/long-history.js";
import { startProduct } from "../support/product.js";
import { FILES, project } from "../support/project.js";

const inputs = { comment: "never" };
const CART = FILES["src/cart.ts"];
const ACCOUNTED = { verdict: "pass", files: [{ scope: "allowed", origin: "external" }] };
const sum = (sizes: number[]) => sizes.reduce((total, size) => total + size, 0);

/** A task's commit on top of 3,000 others, behind a private origin. */
async function longLived() {
  const repo = project({ config: { requireEvidence: "always" } });
  repo.git("config", "uploadpack.allowFilter", "true");
  addCommits(repo, "main", 3000);
  repo.git("merge", "-q", "main");
  repo.approve();
  repo.write({ "src/cart.ts": `// Discounts\n${CART}` });
  repo.ship();
  const onMain = (change: () => unknown) => {
    repo.git("switch", "-q", "main");
    change();
    repo.commit("Someone else's work", "--no-verify");
    repo.git("switch", "-q", "work");
  };
  const rebase = () => repo.git("-c", "core.hooksPath=no-hooks", "rebase", "-q", "main");
  /** What a fetch of those commits takes, for a clone that has all the others. */
  const bytesOf = (...revisions: string[]) =>
    Number(
      repo.must("sh", [
        "-c",
        'printf "%s\\n" "$@" | git pack-objects -q --revs --thin --stdout | wc -c',
        "",
        ...revisions,
      ]),
    );
  const host = await hosted(repo);
  async function fetchedBy(job: Parameters<typeof host.run>[0] = {}) {
    host.github.sent.length = 0;
    const result = await host.run({ workspace: host.privateCheckout("depth-1"), inputs, ...job });
    return { ...result, bytes: sum(host.github.sent) };
  }
  return { repo, onMain, rebase, bytesOf, fetchedBy, ...host };
}

test("with any filters or none, a fork point 50 commits back costs at most twice those commits", async () => {
  const { repo, bytesOf, fetchedBy } = await longLived();
  addCommits(repo, "main", 50);
  for (const [setting, value] of [
    ["uploadpack.allowFilter", "true"],
    ["uploadpackfilter.tree.allow", "false"],
    ["uploadpack.allowFilter", "false"],
  ] as const) {
    repo.git("config", setting, value);
    const { audit, log, bytes } = await fetchedBy();
    expect(audit, log).toMatchObject(ACCOUNTED);
    expect(bytes, `${setting} ${value}`).toBeLessThan(2 * bytesOf("main", "work", "^main~50"));
  }
});

test("a rebase costs more only once a file needs what it was sealed on, and then not the whole history", async () => {
  const { repo, onMain, rebase, bytesOf, fetchedBy } = await longLived();
  addCommits(repo, "main", 300);
  rebase();
  const apart = await fetchedBy();
  expect(apart.audit).toMatchObject(ACCOUNTED);
  expect(apart.bytes).toBeLessThan(bytesOf("main", "^main~300") / 2);

  onMain(() => repo.git("mv", "src/cart.ts", "src/basket.ts"));
  onMain(() => repo.write({ "src/basket.ts": `${CART}// The end\n` }));
  addCommits(repo, "main", 100);
  rebase();
  const shared = await fetchedBy();
  expect(shared.audit).toMatchObject(ACCOUNTED);
  expect(shared.bytes).toBeLessThan(bytesOf("main") / 2);
});

test("a pull request that lacks its task is tried as a revert against a part of the history", async () => {
  const { repo, bytesOf, fetchedBy } = await longLived();
  repo.git("reset", "-q", "--hard", "main");
  repo.git("switch", "-qc", "unplanned", "main~50");
  repo.write({ "README.md": "# Store\n" });
  repo.commit("Rename", "--no-verify");
  const { audit, bytes } = await fetchedBy();
  expect(audit).toMatchObject({ findings: [{ code: "evidence-missing" }] });
  expect(bytes).toBeLessThan(bytesOf("main") / 2);
});

test("a passing failure of any request is retried, and a lasting one gives no verdict", async () => {
  const { repo, github, onMain, rebase, fetchedBy } = await longLived();
  const sealedOn = repo.git("rev-parse", "main^{tree}");
  onMain(() => repo.write({ "src/cart.ts": `${CART}// The end\n` }));
  addCommits(repo, "main", 100);
  rebase();

  github.faults.push({ on: /^git $/, times: 1, status: 502 }, { on: /deepen 256/, times: 1, status: 200 });
  expect((await fetchedBy()).audit).toMatchObject(ACCOUNTED);
  expect(github.faults).toMatchObject([{ times: 0 }, { times: 0 }]);
  for (const on of [new RegExp(`want ${sealedOn}`), /deepen 256/]) {
    github.faults.splice(0, Infinity, { on, times: Infinity, status: 503 });
    const { status, outputs, log } = await fetchedBy();
    expect([status, outputs, log]).toEqual([2, { verdict: "error" }, expect.stringContaining("Could not fetch")]);
  }
});

test("sealed content that origin lacks sets off no search", async () => {
  const { repo, bytesOf, fetchedBy } = await longLived();
  const dropped = repo.git("rev-parse", "HEAD:src/cart.ts");
  repo.write({ "src/cart.ts": `// Rebates\n${CART}` });
  repo.ship();
  repo.git("reset", "-q", "--soft", "main");
  repo.write({ "src/cart.ts": `// Rebates\n${CART}// By hand\n` });
  repo.commit("Squashed", "--no-verify");
  repo.write({ ".taskfence/config.json": "{}" });
  repo.git("switch", "-qm", "main");
  repo.commit("Ask for no evidence", "--no-verify");
  repo.git("switch", "-q", "work");

  repo.git("reflog", "expire", "--expire=now", "--all");
  repo.git("prune");
  expect(repo.run("git", ["cat-file", "-e", dropped]).status).toBe(1);
  const { audit, bytes } = await fetchedBy();
  expect(audit).toMatchObject({ files: [{ origin: "unreceipted" }] });
  expect(bytes).toBeLessThan(bytesOf("main") / 20);
});

test("content that a task started from counts while any branch on origin holds it, and no longer", async () => {
  const repo = project();
  repo.write({ "src/cart.ts": `${CART}// The end\n` });
  repo.git("branch", "-m", "below");
  repo.commit("Never merged");
  repo.git("config", "taskfence.base", "below");
  repo.git("switch", "-qc", "work");
  repo.approve();
  repo.write({ "src/cart.ts": `// Discounts\n${repo.read("src/cart.ts")}` });
  repo.ship();
  repo.git("-c", "core.hooksPath=no-hooks", "rebase", "-q", "--onto", "main", "below");
  const { run } = await hosted(repo);

  expect((await run({ inputs })).audit).toMatchObject(ACCOUNTED);
  repo.git("branch", "-D", "below");
  expect((await run({ inputs })).audit).toMatchObject({ files: [{ origin: "unreceipted" }] });
});

test.each(CHECKOUTS)("a %s checkout gets its verdict, stays as it was, and keeps no token", async (kind) => {
  const { repo, onMain, rebase, run, privateCheckout } = await longLived();
  onMain(() => repo.write({ "src/cart.ts": `${CART}// The end\n` }));
  rebase();
  addCommits(repo, "main", 100);
  const workspace = privateCheckout(kind);
  const files = () => workspace.must("sh", ["-c", "find . -type f -exec cksum {} + | sort"]);
  const [before, TMPDIR] = [files(), join(repo.dir, "temporary")];
  mkdirSync(TMPDIR);

  const { audit, log, summary } = await run({ workspace, inputs, env: { TMPDIR } });

  expect(audit, log).toMatchObject(ACCOUNTED);
  expect(files()).toBe(before);
  expect(readdirSync(TMPDIR)).toEqual([]);
  expect(log + summary).not.toContain(btoa("x-access-token:workflow"));
  workspace.git("remote", "set-url", "origin", `file://${repo.root}`);
  expect(workspace.git("status", "--porcelain")).toBe("");
  workspace.git("fetch", "-q", "--depth=200", "origin", "main", "work");
  expect(workspace.git("merge-base", "origin/main", "origin/work")).toBe(repo.git("rev-parse", "main~100"));
  workspace.git("push", "-q", "origin", `${workspace.commit("A later step")}:refs/heads/later`);
});

test("`verify --pr` reaches origin from a shallow clone as that clone does", async () => {
  const { repo, github, synchronize, privateCheckout, httpUrl } = await longLived();
  const workspace = privateCheckout("depth-1");
  // As actions/checkout keeps its credentials: in a file that only this repository includes.
  const header = `AUTHORIZATION: basic ${btoa("x-access-token:workflow")}`;
  repo.git("config", "--file", join(repo.dir, "credentials"), `http.${github.url}/.extraheader`, header);
  workspace.git("config", `includeIf.gitdir:${workspace.root}/.git.path`, join(repo.dir, "credentials"));
  workspace.git("config", `url.${httpUrl}.insteadOf`, "shop:");
  workspace.git("remote", "set-url", "origin", "shop:");
  synchronize();

  const env = { ...repo.env, ...github.env, GH_TOKEN: "personal" };
  const { stdout } = await startProduct("cli", ["verify", "--pr", "7", "--json"], { cwd: workspace.root, env });
  expect(JSON.parse(stdout)).toMatchObject(ACCOUNTED);
});
