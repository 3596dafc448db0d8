/** Git never stops on evidence where the sources alone would not, and what comes of it passes in a fresh clone. */
import { cpSync, renameSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { audit } from "../../src/audit/audit";
import { FIXED_FILES } from "../../src/evidence/format";
import { fingerprint } from "../../src/system/fingerprint";
import { prepare } from "../support/prepared";
import { FILES, plan, project } from "../support/project";
import { folder } from "../support/sandbox";

const CART = "src/cart.ts";
const SET_UP = { signers: true, config: { requireEvidence: "always" }, files: Object.fromEntries(FIXED_FILES) };
// Long terms make a task's segments look alike, so that git could take one for a rename of another.
const PLAN = plan({ create: Array.from({ length: 150 }, (_, index) => `src/pricing/rule-number-${index}.ts`) });
const edited = (text: string, line: number, to = "edited") =>
  text.replace(new RegExp(`cart${line} = .*`), `cart${line} = ${to};`);

/** The agent has made three commits, One, Two and Three, each to another part of one file. */
function threeCommits() {
  const p = project(SET_UP);
  const edit = (line: number) => expect(p.agent.write(CART, edited(p.read(CART), line)).denied).toBeUndefined();
  prepare(p, "three commits", () => {
    p.approve(PLAN);
    for (const [name, line] of Object.entries({ One: 2, Two: 12, Three: 22 })) {
      edit(line);
      p.hook("stop");
      p.git("commit", "-qam", name);
      p.git("tag", name);
    }
  });
  let clones = 0;
  /** A clone that has never run Taskfence. */
  function clone() {
    const root = join(p.dir, `clone-${++clones}`);
    p.git("clone", "-q", "--no-local", "--no-tags", p.root, root);
    return folder(root, p.env);
  }
  /** What CI says of `repo`'s HEAD: the findings above a notice, and any departure from the plan. */
  function ci(repo = p) {
    const bare = folder(join(p.dir, `ci-${++clones}`), p.env);
    bare.git("init", "-q", "--bare");
    repo.git("push", "-q", bare.root, "HEAD:refs/heads/work", `${repo === p ? "main" : "origin/main"}:refs/heads/main`);
    const { findings, tasks } = audit({ root: bare.root, base: "main", head: "work" });
    expect(repo.git("status", "--porcelain")).toBe("");
    return [
      ...findings.filter(({ severity }) => severity !== "notice").map(({ code }) => code),
      ...tasks.flatMap(({ drift }) => drift),
    ];
  }
  const rebase = (repo, script: string, ...flags: string[]) =>
    repo.run("git", ["rebase", "-i", ...flags], { env: { GIT_SEQUENCE_EDITOR: script, GIT_EDITOR: "true" } });
  function onMain(change: () => void) {
    p.git("checkout", "-q", "main");
    change();
    p.commit("Someone else's work");
    p.git("checkout", "-q", "work");
  }
  return { ...p, edit, clone, ci: (repo?) => ci(repo), rebase, onMain };
}

test("each commit adds one file of evidence, and changes none", () => {
  const p = threeCommits();
  for (const name of ["One", "Two", "Three"]) {
    expect(p.git("show", "--name-status", "--format=", name, "--", ".taskfence")).toMatch(
      /^A\t\S+\/[0-9a-f]{64}\.jsonl$/,
    );
  }
  expect(p.git("check-attr", "linguist-generated", p.segments()[0])).toMatch(/: true$/);
  expect(p.verify()).toMatchObject({ findings: [], origins: { [CART]: "agent" } });
});

describe.each(["here", "in a clone that has never run Taskfence"])("%s", (where) => {
  const commit = (name: string) => `:/^${name}`;

  test.each(["One", "Two"])("%s is reverted", (name) => {
    const p = threeCommits();
    const repo = where === "here" ? p : p.clone();
    repo.git("revert", "--no-edit", commit(name));
    expect(p.ci(where === "here" ? undefined : repo)).toEqual([]);
  });

  test.each([
    ["drops Two", "pick One,pick Three"],
    ["drops Three", "pick One,pick Two"],
    ["reorders them", "pick Three,pick One,pick Two"],
    ["squashes them", "pick One,squash Two,squash Three"],
  ])("an interactive rebase %s", (_, todo) => {
    const p = threeCommits();
    const repo = where === "here" ? p : p.clone();
    const lines = todo.replace(/One|Two|Three/g, (name) => p.git("rev-parse", name)).replaceAll(",", "\\n");
    expect(p.rebase(repo, `printf '${lines}\\n' >`, "HEAD~3").status).toBe(0);
    expect(repo.git("log", "--format=%s")).not.toContain("seal");
    expect(p.ci(where === "here" ? undefined : repo)).toEqual([]);
  });
});

test("a fixup is squashed into the first commit", () => {
  const p = threeCommits();
  p.edit(4);
  p.git("commit", "-qa", "--fixup", "One");
  expect(p.rebase(p, "true", "--autosquash", "main").status).toBe(0);
  expect([p.ci(), p.git("rev-list", "--count", "main..")]).toEqual([[], "3"]);
});

test("one commit is picked onto a new branch", () => {
  const p = threeCommits();
  p.git("checkout", "-q", "-b", "picked", "main");
  p.git("cherry-pick", "Two");
  const { findings, tasks } = p.verify();
  expect([findings.map(({ code }) => code), tasks[0].signer.trusted]).toEqual([["evidence-gap"], true]);
});

test("work is stashed at the end of a turn, and popped after another commit", () => {
  const p = threeCommits();
  p.edit(7);
  p.hook("stop");
  p.git("stash", "-q");
  p.edit(27);
  p.git("commit", "-qam", "Four");
  p.git("stash", "pop", "-q");
  p.git("commit", "-qam", "Five");
  expect(p.ci()).toEqual([]);
});

test("an export does not stop a stash, a switch or a rebase, and the next commit replaces it", () => {
  const p = threeCommits();
  p.edit(7);
  p.ok("export");
  p.git("stash", "-qu");
  p.edit(27);
  p.ok("export");
  p.git("commit", "-qam", "Four");
  p.git("stash", "pop", "-q");
  p.commit("Five");
  expect([p.ci(), p.segments().length]).toEqual([[], 5]);
});

test("a turn that takes its edit back leaves git free to switch and to rebase", () => {
  const p = threeCommits();
  const before = p.read(CART);
  p.edit(7);
  p.agent.write(CART, before);
  p.hook("stop");
  expect(p.git("status", "--porcelain")).toBe("");
  p.onMain(() => p.write({ "README.md": "theirs\n" }));
  p.git("rebase", "-q", "main");
  expect(p.ci()).toEqual([]);
});

test.each(["merge", "rebase --onto main Three"])(
  "the branch goes on after it was squashed into the base: %s",
  (how) => {
    const p = threeCommits();
    p.onMain(() => p.git("merge", "-q", "--squash", "work"));
    p.agent.write("src/pricing/rule-number-1.ts", "more\n");
    p.commit("Four");
    p.git(...(how === "merge" ? ["merge", "--no-edit", "main"] : how.split(" ")));
    p.edit(27);
    p.commit("Five");
    expect(p.ci()).toEqual([]);
    expect(Object.values(p.verify().origins)).toEqual(["agent", "agent"]);
  },
);

test("segments are never taken for renames of each other", () => {
  const p = threeCommits();
  const mate = p.clone();
  for (const repo of [p, mate]) repo.git("revert", "--no-edit", ":/^Two");
  p.edit(27);
  p.commit("Four");
  expect(p.git("diff", "-M", "--name-status", "Three", "HEAD")).not.toMatch(/^R/m);
  mate.git("commit", "-q", "--amend", "-m", "The same revert");
  mate.git("pull", "-q", "--no-rebase", "--no-edit");
  expect(p.ci(mate)).toEqual([]);
});

test("nor is the segment of a large change that is reverted and made again", () => {
  const p = threeCommits();
  const change = () => {
    for (let index = 0; index < 40; index++) p.write({ [`src/pricing/rule-number-${index}.ts`]: `${index}\n` });
    return p.commit("Rules");
  };
  const first = change();
  p.git("revert", "--no-edit", first);
  change();
  expect(p.git("diff", "-M10%", "--name-status", first, "HEAD")).not.toMatch(/^R/m);
  p.git("revert", "--no-edit", first);
  expect(p.ci()).toEqual([]);
});

test.each(["--no-rebase", "--rebase"])("two people push to one task, and pull with %s", (how) => {
  const p = threeCommits();
  // The second has a copy of the first one's state, so both write segments that follow the same one.
  const other = project(SET_UP);
  for (const part of ["shop", "home"]) other.write({ [`../${part}`]: null });
  cpSync(p.dir, other.dir, { recursive: true });
  const stateOf = ({ root }) => join(other.home, ".local/state/taskfence/projects", fingerprint(root));
  renameSync(stateOf(p), stateOf(other));
  other.git("remote", "add", "origin", p.root);
  p.edit(7);
  p.agent.stop();
  p.commit("Mine");
  other.agent.write(CART, edited(other.read(CART), 27));
  other.agent.stop();
  other.commit("Theirs");
  other.git("pull", "-q", "--no-edit", how, "origin", "work");
  p.git("pull", "-q", "--ff-only", other.root, "work");
  expect([p.ci(), p.segments().length]).toEqual([[], 5]);
  p.edit(17);
  p.commit("Mine again");
  expect(p.verify()).toMatchObject({ findings: [], origins: { [CART]: "external" } });
});

describe("a later touch to the only sealed file passes with a notice", () => {
  test.each([false, true])("a review suggestion, after a rebase over the base's edit: %s", (isRebased) => {
    const p = threeCommits();
    p.git("reset", "-q", "--hard", "One");
    if (isRebased) p.onMain(() => p.write({ [CART]: edited(FILES[CART], 28, "theirs") }));
    p.git("rebase", "-q", "main");
    const reviewer = p.clone();
    reviewer.write({ [CART]: edited(reviewer.read(CART), 2, "suggested") });
    reviewer.commit("Apply suggestion");
    const { findings } = audit({ root: reviewer.root, base: "origin/main", head: "HEAD" });
    expect(findings).toMatchObject([{ code: "unreceipted-change", severity: "notice" }]);
  });

  test.each(["--merge", "--apply"])(
    "a conflict that is resolved in rebase %s gets one commit of evidence",
    (backend) => {
      const p = threeCommits();
      p.onMain(() => p.write({ [CART]: edited(FILES[CART], 2, "theirs") }));
      expect(p.run("git", ["rebase", backend, "main"]).status).toBe(1);
      p.write({ [CART]: edited(FILES[CART], 2, "both") });
      p.git("add", CART);
      const { status, stderr } = p.run("git", ["rebase", "--continue"], { env: { GIT_EDITOR: "true" } });
      expect([status, stderr]).toEqual([0, expect.stringContaining("one commit of evidence was added")]);
      expect(p.git("log", "--format=%s", "main..work").split("\n")).toEqual([
        "chore: seal the rebased work",
        "Three",
        "Two",
        "One",
      ]);
      expect(p.git("show", "--name-status", "--format=")).toMatch(/^A\t\S+\.jsonl$/);
      expect(p.ci()).toEqual([]);
    },
  );

  test("so does a dropped first commit, whose content only this machine still has", () => {
    const p = threeCommits();
    p.git("rebase", "-q", "--onto", "main", "One");
    expect(p.git("log", "-1", "--format=%s")).toBe("chore: seal the rebased work");
    expect(p.ci()).toEqual([]);
    expect(p.verify().tasks[0].revisions[0].plan).toContain("Apply the discount");
  });
});

test("content that a commit only inherits from the base does not make borrowed evidence count", () => {
  const p = threeCommits();
  p.git("checkout", "-q", "main");
  p.git("checkout", "One", "--", CART);
  p.commit("The same content, by another road");
  p.git("checkout", "-q", "-b", "borrower");
  p.git("checkout", "One", "--", ".taskfence/tasks");
  p.commit("Borrow", "--no-verify");
  p.write({ [CART]: "other work\n" });
  p.commit("Work", "--no-verify");
  expect(p.verify().problems).toEqual(["error evidence-missing"]);
  p.git("checkout", "main", "--", CART);
  p.commit("Back to the base's", "--no-verify");
  p.write({ [CART]: "other work\n" });
  p.commit("Work", "--no-verify");
  expect(p.verify().problems).toEqual(["error evidence-missing"]);
});

test("two tasks' work on one file goes into one commit, and a squash gives each commit's evidence anew", () => {
  const p = threeCommits();
  p.edit(7);
  p.approve(plan({}, "# Second\n"));
  p.edit(17);
  p.git("commit", "-qam", "Both");
  expect(p.git("show", "--name-only", "--format=", "--", ".taskfence").split("\n")).toHaveLength(2);
  expect(p.verify()).toMatchObject({ findings: [], origins: { [CART]: "agent" } });
  p.edit(27);
  p.commit();
  p.git("reset", "-q", "--soft", "main");
  p.commit("All");
  expect(p.ci()).toEqual([]);
  expect(p.verify()).toMatchObject({ findings: [], origins: { [CART]: "agent" } });
});
