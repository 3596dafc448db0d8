/** Honest work that has no plan of its own, or that a plan covers in other words. */
import { rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { BILLING, CART, edited, planFor, team } from "../support/team";

describe("G26: a person's pull request", () => {
  const BY_GITHUB = { GIT_COMMITTER_NAME: "GitHub", GIT_COMMITTER_EMAIL: "noreply@github.com" };
  const copilot = (id: number) => `Copilot <${id}+Copilot@users.noreply.github.com>`;
  test.each([
    [[], "Update src/cart.ts", copilot(175728472), BY_GITHUB],
    [[], "Rebased since", copilot(175728472), {}],
    [[], "Update src/cart.ts", "claude[bot] <209825114+claude[bot]@users.noreply.github.com>", BY_GITHUB],
    [["error evidence-missing"], "Apply suggestions from code review", "Claude <noreply@anthropic.com>", BY_GITHUB],
    [["error evidence-missing"], "Add discounts", copilot(223556219), {}],
    [["error evidence-missing"], "Add discounts (#12)", copilot(198982749), BY_GITHUB],
  ])("gives %j with the commit %j by %s", (problems, subject, coAuthor, env) => {
    const p = team();
    p.write({ [CART]: "changed\n" });
    p.run("git", ["commit", "-qam", `${subject}\n\nCo-authored-by: ${coAuthor}`], { env });
    expect(p.ci()).toEqual(problems);
  });
});

test.each([
  "Run `pnpm add -D -w kolorist` (updates `package.json` and the lockfile)",
  "Run `pnpm --filter shop add kolorist`, and check with `npm test` and `npx tsc`",
])("G28: %s", (step) => {
  const p = team({ files: { "package.json": "{}\n", "pnpm-lock.yaml": "\n" } });
  p.approve(`# Colour\n\n1. ${step}\n2. Use it in \`${CART}\`.\n`);
  p.agent.run(/`(.*?)`/.exec(step)[1], () => p.write({ "package.json": "{ }\n", "pnpm-lock.yaml": "kolorist\n" }));
  p.edit(2);
  p.agentCommit();
  expect(p.ci()).toEqual([]);
  expect(p.report()).toMatchObject({ findings: [], driftScore: 0 });
});

test.each([true, false])("G29: a step deletes a file that the task made (committed: %s)", (isCommitted) => {
  const p = team();
  p.approve("# Discounts\n\n1. Create `src/helper.ts`.\n");
  p.agent.write("src/helper.ts", "helper\n");
  if (isCommitted) p.agentCommit();
  p.ok(
    "amend",
    p.savePlan(`# Discounts\n\n1. Move the helper into \`${CART}\` and delete \`src/helper.ts\`.\n`),
    "--yes",
  );
  p.edit(2);
  p.sh("rm src/helper.ts");
  p.agentCommit();
  expect(p.status().task.steps).toMatchObject([{ files: [CART, "src/helper.ts"], status: "done" }]);
  expect(p.report()).toMatchObject({ driftScore: 0, tasks: [{ steps: [{ status: "done" }] }] });
});

const MERGES = {
  merge: (repo, branch: string) =>
    repo.git("merge", "--no-ff", "-m", `Merge pull request #1 from shop/${branch}`, `origin/${branch}`),
  squash(repo, branch: string) {
    repo.git("merge", "--squash", `origin/${branch}`);
    repo.commit(`Land ${branch} (#1)`);
  },
  rebase: (repo, branch: string) => repo.git("cherry-pick", `HEAD..origin/${branch}`),
};

/** Every pull request needs a task. `land` takes one through, in two commits. */
function strictTeam(how: keyof typeof MERGES, into = "main") {
  const p = team({ config: { requireEvidence: "always" } });
  p.elsewhere(into, () => {});
  let count = 0;
  function land(path: string | (() => void)) {
    const branch = `change-${++count}`;
    p.git("switch", "-q", "-c", branch, `origin/${into}`);
    if (typeof path === "string") {
      p.approve(planFor(path));
      for (const line of [count, count + 10]) {
        p.edit(line, branch, path);
        p.agentCommit(`Edit ${line}`);
      }
    } else {
      path();
      if (p.git("status", "--porcelain") !== "") p.commit("By hand");
    }
    p.git("push", "-q", "origin", branch);
    return p.elsewhere(into, (repo) => MERGES[how](repo, branch));
  }
  const revert = (tip: string) =>
    p.git("revert", "--no-edit", ...{ merge: ["-m1", tip], squash: [tip], rebase: [tip, `${tip}^`] }[how]);
  return { ...p, land, revert };
}

describe.each(Object.keys(MERGES))("where pull requests land by %s", (how) => {
  test("an exact revert passes with a warning that names what it undoes, and no other does", () => {
    const p = strictTeam(how);
    const tip = p.land(CART);
    p.onMain(25);
    p.git("switch", "-q", "-c", "undo", "main");
    p.revert(tip);
    expect(p.ci()).toEqual(["warning exact-revert"]);
    expect(p.report().findings[0].message).toContain(tip.slice(0, 7));

    p.write({ [CART]: edited(p.read(CART), 28, "slipped") });
    p.commit();
    expect(p.ci()).toEqual(["error evidence-missing"]);
  });

  test("a release passes when each change does, and fails for one that does not", () => {
    const p = strictTeam(how, "develop");
    const release = () => {
      p.git("switch", "-q", "--detach", "origin/develop");
      return p.ci({ branch: "develop" });
    };
    p.land(CART);
    p.land(() => p.write({ ".taskfence/allowed_signers": `${p.read(".taskfence/allowed_signers")}# A comment\n` }));
    p.revert = p.revert.bind(null, p.land(BILLING));
    p.onMain(20);
    p.elsewhere("develop", (repo) => repo.git("merge", "--no-edit", "origin/main"));
    p.land(CART);
    expect(release()).toEqual(["warning setup-changed .taskfence/allowed_signers"]);
    expect(p.report({ branch: "develop" }).tasks).toHaveLength(3);

    p.land(p.revert);
    p.land(() => p.git("rm", "-rq", ...p.folders()));
    expect(release()).toEqual(["warning setup-changed .taskfence/allowed_signers"]);

    p.land(() => p.write({ "src/auth.ts": "unplanned\n" }));
    expect(release()).toContain("error evidence-missing");
  });
});

test("a revert with no word of what it undoes is known by its content", () => {
  const p = strictTeam("merge");
  const tip = p.land(CART);
  p.git("switch", "-q", "-c", "undo", "main");
  p.git("checkout", `${tip}^`, "--", CART);
  p.commit("Take that back");
  expect(p.ci()).toEqual(["warning exact-revert"]);
});

test.each([".claude/settings.json", ".taskfence/allowed_signers"])("a revert that touches %s fails", (path) => {
  const p = strictTeam("squash");
  const tip = p.land(() => p.write({ [CART]: "changed\n", [path]: "# changed\n" }));
  p.git("switch", "-q", "-c", "undo", "main");
  p.revert(tip);
  expect(p.ci()).toContain(`error protected-path ${path}`);
});

describe("a release", () => {
  function twoChanges() {
    const p = strictTeam("merge", "develop");
    p.land(CART);
    p.land(BILLING);
    const release = (branch = "develop") => {
      p.git("switch", "-q", "--detach", "origin/develop");
      return p.ci({ branch });
    };
    return { ...p, release };
  }

  test("goes by the signers at the base's tip", () => {
    const p = twoChanges();
    p.elsewhere("main", (repo) => repo.write({ ".taskfence/allowed_signers": `${repo.ok("key")}\n` }));
    expect(p.release()).toEqual(["error signer-untrusted", "error signer-untrusted"]);
  });

  test("fails for a direct push, even to a planned file, until that is reverted", () => {
    const p = twoChanges();
    const pushed = p.elsewhere("develop", (repo) => repo.write({ [CART]: "pushed\n" }));
    expect(p.release()).toEqual(["error evidence-missing"]);
    p.land(() => p.git("revert", "--no-edit", pushed));
    expect(p.release()).toEqual(["warning exact-revert"]);
  });

  test("fails for a task that a later change revoked", () => {
    const p = twoChanges();
    p.ok("revoke", "--reason", "No", "--yes");
    p.commit();
    p.git("push", "-q", "origin", "change-2");
    p.elsewhere("develop", (repo) => MERGES.merge(repo, "change-2"));
    expect(p.release()).toContain("error evidence-missing");
  });

  test("is not failed for what an earlier, squashed release took", () => {
    const p = twoChanges();
    p.elsewhere("main", (repo) => MERGES.squash(repo, "develop"));
    rmSync(join(p.home, ".local/state/taskfence/user-key"), { recursive: true });
    p.elsewhere("main", (repo) => repo.write({ ".taskfence/allowed_signers": `${p.ok("key")}\n` }));
    p.elsewhere("develop", (repo) => repo.git("merge", "--no-edit", "origin/main"));
    p.land(CART);
    expect(p.release()).toEqual([]);
  });

  test("can have one of its changes reverted on main", () => {
    const p = twoChanges();
    p.elsewhere("main", (repo) => MERGES.merge(repo, "develop"));
    p.elsewhere("main", (repo) => repo.git("mv", BILLING, "src/bills.ts"));
    p.git("switch", "-q", "-c", "undo", "main");
    p.revert("origin/develop");
    expect(p.ci()).toEqual(["warning exact-revert"]);
  });

  test("passes with a resolved conflict, and fails for a change hidden in that merge", () => {
    const p = twoChanges();
    p.onMain(1);
    const mergeMain = (files: object) => (repo) => {
      repo.run("git", ["merge", "origin/main"]);
      repo.write({ [CART]: "resolved\n", ...files });
    };
    p.elsewhere("develop", mergeMain({}));
    expect(p.release()).toEqual([]);
    p.onMain(1, CART, "again");
    p.elsewhere("develop", mergeMain({ "src/auth.ts": "hidden\n" }));
    expect(p.release()).toContain("error evidence-missing");
  });

  test("is known by its merges where CI names no branch, and behind CI's trial merge", () => {
    const p = twoChanges();
    p.land(() => p.write({ ".taskfence/config.json": `${p.read(".taskfence/config.json")}\n` }));
    expect(p.release("")).toEqual(["warning setup-changed .taskfence/config.json"]);
    p.onMain(25);
    p.git("switch", "-q", "--detach", "main");
    p.git("merge", "--no-edit", "origin/develop");
    expect(p.ci({ branch: "develop" })).toEqual(["warning setup-changed .taskfence/config.json"]);
  });
});

test.each([
  ["always", "work"],
  ["agents", "release/1"],
  ["agents", "dev"],
])("under %s, the subjects of %s do not make it a release", (requireEvidence, branch) => {
  const p = team({ config: { requireEvidence } });
  p.approve(planFor(CART));
  p.edit(2);
  p.agentCommit("Add discounts (#12)");
  p.write({ ".taskfence/config.json": "{}" });
  p.commit("Tidy (#12)", "--no-verify");
  expect(p.ci({ branch })).toContain("error protected-path .taskfence/config.json");
});

test("a branch that only looks like a release passes as an ordinary one", () => {
  const p = team({ config: { requireEvidence: "always" } });
  p.begin();
  p.write({ [CART]: edited(p.read(CART), 12) });
  p.commit("Fix a typo (#12)", "--no-verify");
  expect(p.ci({ branch: "dev" })).toEqual([]);
});

test("several commits are reverted in one", () => {
  const p = strictTeam("rebase");
  const tip = p.land(CART);
  p.git("switch", "-q", "-c", "undo", "main");
  p.git("revert", "-n", `${tip}~2..${tip}`);
  p.git("commit", "-q", "--no-edit");
  expect(p.ci()).toEqual(["warning exact-revert"]);
});

test.each(["pnpm add --filter web kolorist", "npm install -w packages/web kolorist"])(
  "G28: %s allows the workspace's manifest",
  (command) => {
    const p = team({ files: { "packages/web/package.json": "{}\n" } });
    p.approve(`# Colour\n\n1. Run \`${command}\`.\n2. Use it in \`${CART}\`.\n`);
    p.agent.run(command, () => p.write({ "packages/web/package.json": "{ }\n" }));
    p.edit(2);
    p.agentCommit();
    expect(p.ci()).toEqual([]);
  },
);
