import { expect, test } from "vitest";
import { honestHistory } from "./honest-history";

function history(script: string) {
  const p = honestHistory();
  p.play(script.split(", "));
  const origins = () => p.auditClone().files.map(({ origin }) => origin);
  return { ...p, origins };
}

test('a squash and "Update branch" keep a file accounted for, and a conflict resolved by hand does not', () => {
  const p = history("approve, edit agent a, commit person, squash unhooked, baseEdit a, merge unhooked");
  expect(p.origins()).toEqual(["agent"]);

  const ours = p.read("src/a.ts");
  p.write({ "../upstream/src/a.ts": ours.replace("a edit 1\n", "theirs\n") });
  p.git("-C", "../upstream", "commit", "-q", "--no-verify", "-am", "The same line");
  expect(p.run("git", ["merge", "main"]).stdout).toContain("CONFLICT");
  p.write({ "src/a.ts": ours.replace("a edit 1\n", "both\n") });
  p.commit("Resolved");
  expect(p.origins()).toEqual(["unreceipted"]);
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
