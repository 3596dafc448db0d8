import { join } from "node:path";
import { expect, test } from "vitest";
import { createMerge } from "../../src/git/merge";
import { folder, sandbox } from "../support/sandbox";

function repository() {
  const { dir, env } = sandbox();
  const repo = folder(join(dir, "shop"), env);
  repo.git("init", "-q");
  const hash = (input: string, ...flags: string[]) =>
    `100644 ${repo.run("git", ["hash-object", "--stdin", ...flags], { input }).stdout.trim()}`;
  return { root: repo.root, versionOf: (text: string) => hash(text), stored: (text: string) => hash(text, "-w") };
}

const lines = (letters: string) => [...letters].map((letter) => `${letter}\n`).join("");

test("merges that are made together each give their own result", () => {
  const { root, stored, versionOf } = repository();
  const base = stored(lines("abcde"));
  const cases = [
    { ours: stored(lines("Abcde")), theirs: stored(lines("abcdE")), result: versionOf(lines("AbcdE")) },
    { ours: stored(lines("Xbcde")), theirs: stored(lines("Ybcde")), result: undefined },
    { ours: stored("\0binary"), theirs: stored(lines("abcdE")), result: undefined },
    { ours: versionOf("never stored"), theirs: stored(lines("abcdE")), result: undefined },
    { ours: base, theirs: null, result: null },
    { ours: stored(lines("bcde")), theirs: stored(lines("abcd")), result: versionOf(lines("bcd")) },
  ];
  const merge = createMerge(root);
  expect(merge.each(cases, ({ ours, theirs }) => merge(ours, base, theirs))).toEqual(cases.map(({ result }) => result));
});

test("a merge can build on an earlier one, and the work's own error is passed on", () => {
  const { root, stored, versionOf } = repository();
  const [base = "", ...edits] = ["abcde", "Abcde", "abCde", "abcdE"].map((letters) => stored(lines(letters)));
  const merge = createMerge(root);
  const all = (count: number) => edits.slice(0, count).reduce((sum, edit) => merge(sum, base, edit) ?? "", base);
  expect(merge.each([3, 2], all)).toEqual([versionOf(lines("AbCdE")), versionOf(lines("AbCde"))]);

  expect(() => merge.each([1], () => JSON.parse("{"))).toThrow(SyntaxError);
  expect(merge(edits[1] ?? "", base, edits[2] ?? "")).toBe(versionOf(lines("abCdE")));
});
