import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { audit } from "../../src/audit/audit.js";
import { honestHistory } from "../audit/honest-history.js";
import { CHECKOUTS, hosted } from "../support/fake-github-runner.js";
import { addCommits } from "../support/long-history.js";
import { runs } from "../support/property.js";
import { folder } from "../support/sandbox.js";

/** The moves of `honestHistory`, and those that make a history hard to fetch a part of. */
function tangledHistory() {
  const p = honestHistory();
  const { upstream } = p;
  let serial = 0;
  /** A move that conflicts is given up. */
  function attempt(repo: typeof upstream, command: string, ...args: string[]) {
    const { status } = repo.run("git", ["-c", "core.hooksPath=no-hooks", command, ...args]);
    if (status !== 0) repo.run("git", [command, "--abort"]);
  }
  function fill(count: number, date?: number) {
    addCommits(p, "main", count, date);
    upstream.git("reset", "-q", "--hard");
  }
  function commitOn(repo: typeof upstream, message: string, env = {}) {
    const dated = folder(repo.root, { ...p.env, ...env });
    dated.write({ [`notes/${++serial}.txt`]: `${serial}\n` });
    dated.commit(message, "--no-verify");
  }
  const moves: Record<string, (word: string) => void> = {
    config: (requireEvidence) => p.onBase({ ".taskfence/config.json": JSON.stringify({ requireEvidence }) }),
    fill: (count) => fill(Number(count)),
    backdate: () => fill(10, 1_000_000_000),
    postdate: () => commitOn(p, "Early", { GIT_COMMITTER_DATE: "2099-01-01T00:00:00Z" }),
    note: () => commitOn(p, `Note (#${serial})\n\nCo-authored-by: Claude <noreply@anthropic.com>`),
    touch() {
      p.must("sh", [
        "-c",
        "for file in $(git ls-files src/a.ts 'lib/a-*'); do sed -i.old '20s/$/!/' $file; rm $file.old; done",
      ]);
      p.commit("By hand", "--no-verify");
    },
    // A branch that left the base long ago lands on it, with or without the pull request's first commits.
    side(from) {
      upstream.git("switch", "-qc", `side-${++serial}`, from === "work" ? "work" : `main~${from}`);
      for (let index = 0; index < 2; index++) commitOn(upstream, "Aside");
      const side = upstream.git("branch", "--show-current");
      upstream.git("switch", "-q", "main");
      attempt(upstream, "merge", "--no-ff", "--no-edit", side);
      upstream.git("branch", "-D", side);
    },
    cross() {
      commitOn(upstream, "Theirs");
      commitOn(p, "Ours");
      const ours = p.git("rev-parse", "HEAD");
      attempt(p, "merge", "--no-edit", "main");
      attempt(upstream, "merge", "--no-edit", ours);
    },
    join: () => attempt(p, "merge", "--no-edit", "main"),
    replant: () => attempt(p, "rebase", "main"),
    pick: (from) => (from === "main" ? attempt(p, "cherry-pick", "main") : attempt(upstream, "cherry-pick", "work")),
    revert(how) {
      const latest = p.git("log", "-1", "--first-parent", "--format=%H", "main", "--", "secrets");
      attempt(p, "revert", "--no-edit", latest);
      if (how === "unnamed") p.commit("Undo", "--amend", "--no-verify");
    },
  };
  function play(script: readonly string[]) {
    for (const line of script) {
      const [name = "", word = ""] = line.split(" ");
      if (moves[name]) moves[name](word);
      else p.play([line]);
    }
  }
  return { ...p, play };
}

async function expectSameAudit(script: string[], kind: (typeof CHECKOUTS)[number], branch = "work", hasFilters = true) {
  const p = tangledHistory();
  p.play(["fill 400", "baseEdit a", "fill 100", "join", ...script]);
  p.git("config", "uploadpack.allowFilter", "true");
  const { run, synchronize, privateCheckout } = await hosted(p);
  const pull = synchronize().pull_request;
  const merged = p.run("git", ["merge-tree", "--write-tree", "main", "work"]).status === 0;
  const workspace = privateCheckout(kind, merged && hasFilters ? undefined : pull.head.sha);
  p.git("config", "uploadpack.allowFilter", String(hasFilters));

  const payload = { pull_request: { ...pull, head: { ...pull.head, ref: branch } } };
  const fetched = await run({ payload, workspace, inputs: { comment: "never" } });

  const root = join(p.dir, "whole");
  p.git("clone", "-q", "--no-local", "--bare", p.root, root);
  // Only the Action knows of comments.
  expect({ ...fetched.audit, remarks: undefined }, fetched.log).toEqual(
    audit({ root, base: "main", head: "work", author: "dana", branch }),
  );
  return fetched.audit;
}

const TASK = ["approve", "edit person a", "commit person"];

test.each([
  ["a revert of an old change", ["revert named"], { findings: [{ code: "exact-revert" }] }],
  ["one that does not say so", ["fill 300", "join", "revert unnamed"], { findings: [{ code: "exact-revert" }] }],
  ["a base with dates out of order", [...TASK, "backdate"], { verdict: "pass" }],
  ["a criss-cross on a criss-cross", [...TASK, "fill 80", "cross", "cross", "cross", "note"], { files: [{}] }],
  [
    "a moved file that no seal accounts for",
    [...TASK, "baseRename a", "join", "touch"],
    { files: [{ origin: "unreceipted" }] },
  ],
  [
    "a file that was sealed between two moves",
    ["approve", "baseRename a", "merge person", ...TASK.slice(1), "fill 300", "baseRename a", "fill 80", "replant"],
    { files: [{ origin: "external" }] },
  ],
])("%s is audited as in a whole clone", async (_, script, expected) => {
  expect(await expectSameAudit(script, "depth-1")).toMatchObject(expected);
});

/** Commas part the choices, and a plus joins the moves of one. */
const someOf = (minLength: number, maxLength: number, choices: string) =>
  fc
    .array(fc.constantFrom(...choices.split(/,\s+/)), { minLength, maxLength })
    .map((chosen) => chosen.flatMap((each) => each.split(" + ")));

const MIDDLE = `fill 20, fill 90, fill 300, side 5, side 150, side work, backdate, postdate, baseEdit a, baseRename a,
  baseEdit a + fill 90 + replant, baseRename a + fill 90 + replant, join, replant, cross, baseEdit b + pick main,
  pick work, note, touch, edit person a + commit person, squash unhooked`;
const scripts = fc
  .tuple(
    someOf(0, 1, "config agents, config never"),
    someOf(1, 1, `${TASK.join(" + ")}, ${TASK.join(" + ")}, note, revert named, revert unnamed`),
    someOf(3, 8, MIDDLE),
  )
  .map((parts) => parts.flat());

test("any history is audited as in a whole clone", { timeout: 0 }, async () => {
  const property = fc.asyncProperty(
    fc.noBias(scripts),
    fc.noBias(fc.constantFrom("depth-1", "depth-1", ...CHECKOUTS)),
    fc.noBias(fc.constantFrom("work", "work", "develop")),
    fc.noBias(fc.boolean()),
    async (...given) => void (await expectSameAudit(...given)),
  );
  await fc.assert(property, { ...runs(6), endOnFailure: true });
});
