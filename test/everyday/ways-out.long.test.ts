/** The easy ways round the fence and the audit are closed. */
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folder } from "../support/sandbox";
import { BILLING, CART, planFor, team } from "../support/team";

const PROSE = `# Add discounts\n\n1. Apply the discount in \`${CART}\`.\n`;

describe.each([
  ["an explicit contract", planFor(CART), {}],
  ["a prose plan in strict mode", PROSE, { mode: "strict" }],
])("under %s", (_, plan, config) => {
  function started(allow: string[] = []) {
    const p = team({ config, allow: ["git switch", ...allow] });
    p.begin(plan);
    return { ...p, refusal: (line: string) => p.agent.run(line, () => {}).denied };
  }

  test("G34: no spelling pushes to the default branch, or deletes it", () => {
    const p = started();
    const lines = [
      ...["HEAD:main", "work:main", "HEAD:refs/heads/main", "@:heads/main", "main", ":main", "work main", ":"].map(
        (refspec) => `git push origin ${refspec}`,
      ),
      ...[
        "--delete origin main",
        "origin -d main",
        "--del origin refs/heads/main",
        "--all origin",
        "--mirror",
        ". HEAD:main",
      ].map((words) => `git push ${words}`),
      "git push origin 'refs/heads/*:refs/heads/*'",
      'git push origin "HEAD:$(echo main)"',
      'git push origin "HEAD:$TARGET"',
      "git -C src push origin HEAD:main",
      "git -c remote.origin.push=HEAD:main push",
      "/usr/bin/git push -o ci.skip -- origin HEAD:main",
      "bash -c 'git push origin HEAD:main'",
      "git switch main && git push",
      "git switch main || git switch work; git push",
      "git switch - && git push origin HEAD",
    ];
    expect(lines.filter((line) => p.refusal(line) === undefined)).toEqual([]);
  });

  test.each([
    [
      ["push.default upstream", "branch.work.merge refs/heads/main"],
      ["git push", "git push origin work", "git checkout -b next origin/main && git push origin next"],
    ],
    [["push.default matching"], ["git push", "git push origin"]],
    [["remote.origin.push HEAD:main"], ["git push"]],
  ])("G34: nor does a push that %j sends there", (settings, lines) => {
    const p = started();
    for (const setting of settings) p.git("config", ...setting.split(" "));
    for (const line of lines) expect(p.refusal(line), line).toContain("could change main");
    expect(p.refusal("git push -u origin HEAD")).toBeUndefined();
  });

  test("G34: pushing its own branch runs, and so does a push that the config spells out", () => {
    const p = started(["git push origin HEAD:main"]);
    const lines = [
      "git push",
      "git push -u origin work",
      "git push origin HEAD",
      "git push origin HEAD:maintenance",
      "git push origin HEAD:main",
    ];
    expect([...lines, "git switch -c next && git push -u origin HEAD"].filter(p.refusal)).toEqual([]);
  });

  test("G34: the default branch is origin's, whatever its name", () => {
    const p = started();
    p.git("push", "-q", "origin", "main:live");
    p.git("remote", "set-head", "origin", "live");
    expect(p.refusal("git push origin HEAD:live")).toContain("could change live");
  });

  test("G35: git changes no other repository, and may read one", () => {
    const p = started();
    for (const root of [join(p.dir, "other"), join(p.root, "build/nested")]) folder(root, p.env).git("init", "-q");
    p.must("ln", ["-s", "../../other", "build/link"]);
    const changing = [
      "git -C ../other commit -am x",
      "git -C .. -C other add -A",
      "cd ../other && git commit -am x",
      "git -C build/link commit -am x",
      "git -C build/nested commit -am x",
      "git -C ../other push origin HEAD",
      "git -C ../origin.git checkout -b old",
      "git push ../other HEAD:refs/heads/x",
      "git --git-dir ../other/.git commit -m x",
      "GIT_DIR=../other/.git git commit -m x",
      'git -C "$THERE" commit -am x',
    ];
    expect(changing.filter((line) => p.refusal(line) === undefined)).toEqual([]);
    const harmless = [
      "git -C ../other log",
      "git -C ../other status",
      "git -C src add cart.ts",
      "cd src && git add cart.ts && cd - && git commit -m 'Stop setting GIT_DIR=x'",
      "pushd src && git add cart.ts && popd && git commit -m x",
      'cd "$(git rev-parse --show-toplevel)" && git add -A',
    ];
    expect(harmless.filter(p.refusal)).toEqual([]);
  });
});

describe("with no commit marked as an agent's, a stray still fails after", () => {
  function strayed() {
    const p = team();
    p.approve(planFor(CART));
    p.edit(2);
    p.write({ [BILLING]: "stray\n" });
    p.commit();
    expect(p.report().verdict).toBe("fail");
    return p;
  }

  test("G38: the task's folder is deleted", () => {
    const p = strayed();
    p.git("rm", "-rq", p.folders()[0]);
    p.commit("Tidy", "--no-verify");
    expect(p.ci()).toEqual(["error evidence-missing"]);
  });

  test.each([[["revoke", "--reason", "Never mind"]], [["rollback"]]])("G39, G40: %j", (command) => {
    const p = strayed();
    p.ok(...command, "--yes");
    p.commit();
    expect(p.ci()).toContain("error evidence-missing");
  });

  test("R4: a revocation is taken out again", () => {
    const p = strayed();
    p.ok("revoke", "--reason", "Never mind", "--yes");
    p.commit();
    p.git("revert", "--no-edit", "HEAD");
    expect(p.ci()).toContain("error evidence-missing");
  });
});

test("G38: pruning a merged task passes, beside a person's own change too", () => {
  const p = team();
  p.begin();
  p.ok("complete", "--yes");
  p.git("push", "-q", "origin", "HEAD:main");
  p.git("switch", "-q", "-c", "tidy");
  p.ok("prune", "--yes");
  p.write({ [BILLING]: "a person's\n" });
  p.commit();
  expect(p.folders()).toEqual([]);
  expect(p.ci()).toEqual([]);
});
