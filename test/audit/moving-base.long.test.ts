import { expect, test } from "vitest";
import { plan } from "../support/project";
import { honestHistory } from "./honest-history";

function history(script: string) {
  const p = honestHistory();
  p.play(script.split(", "));
  const origins = () => p.auditClone().files.map(({ origin }) => origin);
  return { ...p, origins };
}

test('a squash and "Update branch" keep a file accounted for, and a conflict resolved with no hook does not', () => {
  const p = history("approve, edit agent a, commit person, squash unhooked, baseEdit a, merge unhooked");
  expect(p.origins()).toEqual(["agent"]);

  const ours = p.read("src/a.ts");
  p.write({ "../upstream/src/a.ts": ours.replace("a edit 1\n", "theirs\n") });
  p.git("-C", "../upstream", "commit", "-q", "--no-verify", "-am", "The same line");
  expect(p.run("git", ["merge", "main"]).stdout).toContain("CONFLICT");
  p.write({ "src/a.ts": ours.replace("a edit 1\n", "both\n") });
  p.commit("Resolved", "--no-verify");
  expect(p.origins()).toEqual(["unreceipted"]);
  p.play(["export", "commit unhooked"]);
  expect(p.origins()).toEqual(["external"]);
});

test("two tasks on one file compose when the base comes in between them, and again later", () => {
  const p = history("approve, edit person a, commit person, baseEdit a, merge person");
  p.play(["approve", "edit person a", "commit person"]);
  expect(p.origins()).toEqual(["external"]);
  p.play(["baseEdit a", "merge unhooked"]);
  expect(p.origins()).toEqual(["external"]);

  // Neither of the base's two edits may be quietly undone.
  const merged = p.read("src/a.ts").split("\n");
  const fromBase = merged.flatMap((line, at) => (at > 20 && line.includes("edit") ? at : []));
  expect(fromBase).toHaveLength(2);
  for (const at of fromBase) {
    p.write({ "src/a.ts": merged.with(at, `a line ${at}`).join("\n") });
    p.commit("Revert", "--no-verify");
    expect(p.origins()).toEqual(["unreceipted"]);
  }
});

test("a file sealed after a rebase, between two of the base's renames, is accounted for", () => {
  const p = history("approve, edit person a, commit person, baseRename a, rebase person, edit person a, commit person");
  p.play(["baseRename a", "rebase person"]);
  expect(p.origins()).toEqual(["external"]);
});

test("a squash keeps two tasks' file accounted for, though it drops the version between them", () => {
  const start = "approve, edit person a, commit person, baseEdit a, rebase person";
  const honest = history(`${start}, approve, edit person a, commit person, squash unhooked`);
  expect(honest.origins()).toEqual(["external"]);

  const slipped = history(`${start}, complete, edit person a, amend unhooked`);
  slipped.play(["approve", "edit person a", "commit person", "squash unhooked"]);
  expect(slipped.origins()).toEqual(["unreceipted"]);
});

test("a second task's file stays accounted for when a rebase drops the merge that the first one sealed", () => {
  const p = history("approve, edit person a, commit unhooked, export, amend unhooked, baseEdit a, merge unhooked");
  p.play(["complete", "amend unhooked", "approve", "edit person a", "commit person", "baseEdit a"]);
  p.git("rebase", "-q", "main");
  expect(p.origins()).toEqual(["external"]);
});

test("a file that the task moves takes the base's edit along, and nothing else", () => {
  const p = honestHistory();
  p.approve(plan({ delete: ["src/a.ts"] }, "# Move\n"));
  const [moved, content] = ["src/pricing/a.ts", p.read("src/a.ts").replace("a line 2\n", "ours\n")];
  p.write({ "src/a.ts": null, [moved]: content });
  p.play(["commit person", "baseEdit a", "rebase unhooked"]);
  expect(p.auditClone()).toMatchObject({ findings: [], files: [{ origin: "external" }, { origin: "external" }] });

  // One adds a line, and the other undoes the base's edit.
  for (const slipped of [`${p.read(moved)}extra\n`, content]) {
    p.write({ [moved]: slipped });
    p.play(["commit unhooked"]);
    expect(p.auditClone().files[0]).toMatchObject({ path: "src/a.ts", origin: "unreceipted" });
  }
});

test("the base moves the file, and then puts another under its old name", () => {
  const p = history("approve, edit person a, commit person, baseRename a, merge unhooked");
  p.onBase({ "src/a.ts": "It has moved.\n" });
  p.play(["merge unhooked"]);
  expect(p.auditClone()).toMatchObject({ findings: [], files: [{ scope: "allowed", origin: "external" }] });
});

test("a branch that the fence does not know as the base is merged in between two seals", () => {
  const p = honestHistory();
  p.git("config", "taskfence.base", "start");
  p.git("branch", "start");
  p.play(["approve", "edit person a", "commit person"]);
  const sealed = p.read("src/a.ts");
  p.onBase({ "src/a.ts": p.upstream.read("src/a.ts").replace("a line 30\n", "theirs\n") });
  p.play(["merge person", "edit person a", "commit person"]);
  expect(p.auditClone()).toMatchObject({ findings: [], files: [{ origin: "external" }] });

  p.write({ "src/a.ts": sealed.replace("a line 9\n", "more\n") });
  p.play(["commit person"]);
  expect(p.auditClone().files, "the base's edit is undone").toMatchObject([{ origin: "unreceipted" }]);
});

test("a fix that is cherry-picked from the base is no change, until it differs from the base's", () => {
  const p = history("approve, edit person a, commit person");
  p.onBase({ "secrets/prod.json": "fixed\n", "src/auth.ts": null });
  p.git("cherry-pick", "main");
  expect(p.auditClone()).toMatchObject({ findings: [], files: [{ path: "src/a.ts" }] });
  p.play(["commit person"]);
  expect(p.auditClone(), "once it is sealed").toMatchObject({ findings: [], files: [{ path: "src/a.ts" }] });

  p.write({ "secrets/prod.json": "fixed, and more\n" });
  p.play(["commit unhooked"]);
  expect(p.auditClone().findings[0]).toMatchObject({ code: "protected-path", path: "secrets/prod.json" });
  p.upstream.git("checkout", "work", "--", ".");
  p.onBase({});
  expect(p.auditClone().verdict, "a re-run once it is squashed into the base").toBe("fail");
});

test("a merge in which both sides made the same edit cannot be confirmed", () => {
  const p = history("approve, edit person a, edit person a, commit person");
  p.onBase({ "src/a.ts": p.upstream.read("src/a.ts").replace("a line 0\n", "a edit 1\n") });
  p.play(["merge unhooked"]);
  expect(p.origins()).toEqual(["unreceipted"]);
});

test.each([
  ["a commit", ["commit person"], "--no-ff"],
  ["an export", ["stash person", "rebase unhooked", "pop person", "export", "commit unhooked"], "--squash"],
])("work left out of a pull request that has merged is sealed again by %s", (_, moves, how) => {
  const p = history("approve, edit person a, edit person b, partial person a");
  p.upstream.git("merge", "-q", "--no-commit", how, "work");
  p.onBase({});
  p.play(moves);
  expect(p.auditClone()).toMatchObject({ findings: [], files: [{ path: "src/b.ts", origin: "external" }] });
});
