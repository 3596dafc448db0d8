import fc from "fast-check";
import { expect, test } from "vitest";
import { readPatch } from "../../src/shell/patch.js";
import { runs } from "../support/property";
import { read, refusals, standings } from "./kit.js";

const wrapped = (body: string) => `*** Begin Patch\n${body}\n*** End Patch\n`;
const edits = (patch: string) => readPatch(patch).map(({ effect, path }) => `${effect} ${path}`);

test.each([
  ["*** Add File: a b.txt \n+*** Delete File: text", ["write a b.txt"]],
  ["*** Update File: a\n*** Move to: b\n@@\n-x\n+y\n*** Delete File:c", ["delete a", "write b", "delete c"]],
  ["*** Update File: a\n*** Move to: a\n@@\n+y", ["write a"]],
  ["*** Update File: a\n@@\n+y\n*** Move to: b", ["write a", "write b"]],
  ["*** Update File: a\n@@\n+x\n*** Update File: a\n@@\n+y", ["write a"]],
  ["*** Delete File: a\n*** Add File: a\n+x", ["write a"]],
  ["*** Update File: a\n*** Move to: b\n*** Add File: a\n+x", ["write b", "write a"]],
  ["*** Add File: a\n+x\n*** Delete File: a\n*** Delete File: a", ["write a", "delete a"]],
  ["*** Update File: a\n@@\n *** Delete File: context\n+y", ["write a"]],
  ["*** Update File: a\n@@\n+y\n*** End of File\n  *** Delete File: b", ["write a", "delete b"]],
  ["  *** Add File: a\n+x\n\t*** Delete File: b", ["write a", "delete b"]],
  ["*** Environment ID: remote\n*** Add File: ", []],
])("%j names %j", (body, expected) => {
  expect(edits(wrapped(body))).toEqual(expected);
});

test("apply_patch is a file command where its patch can be read", () => {
  const patch = wrapped("*** Add File: a\n+$x\n*** Delete File: ../b");
  for (const line of [`cd src && apply_patch <<'EOF'\n${patch}EOF`, `cd src; applypatch '${patch}'`]) {
    expect(standings(line)).toEqual(["read-only", "file"]);
    expect(read(line).writes).toMatchObject([
      { path: "/p/src/a", effect: "write" },
      { path: "/p/b", effect: "delete" },
    ]);
  }
  for (const line of [`apply_patch <<EOF\n${patch}EOF`, "cat patch | apply_patch", 'apply_patch "$(cat patch)"']) {
    expect(refusals(line)).toEqual([expect.stringContaining("not known beforehand")]);
  }
});

const TEXTS = [
  "x",
  "",
  "*** Delete File: decoy",
  "*** End Patch",
  "*** Move to: decoy",
  "@@",
  "é\u2028*** Add File: b",
];
const body = (...marks: string[]) =>
  fc.array(
    fc.tuple(fc.constantFrom(...marks), fc.constantFrom(...TEXTS)).map((line) => line.join("")),
    { maxLength: 3 },
  );

const section = (path: string) => {
  const update = `*** Update File: ${path}`;
  const headed = (head: string[], marks: string[], names: string[]) =>
    body(...marks).map((lines) => ({ lines: [...head, ...lines], names }));
  return fc.oneof(
    fc.constant({ lines: [`*** Delete File: ${path}`], names: [`delete ${path}`] }),
    headed([`*** Add File: ${path}`], ["+"], [`write ${path}`]),
    headed([update, "@@"], ["+", "-", " "], [`write ${path}`]),
    headed([update, `*** Move to: ${path}~`], ["-", " "], [`delete ${path}`, `write ${path}~`]),
  );
};

test("random patches give back their files, and damaged ones keep the rest", () => {
  const paths = ["a", "src/a b.ts", "../up", "/etc/é", "[id].tsx", "*** x"];
  const cases = fc.record({
    sections: fc
      .shuffledSubarray(paths, { minLength: 1, maxLength: 4 })
      .chain((chosen) => fc.tuple(...chosen.map(section))),
    lineEnd: fc.constantFrom("\n", "\r\n"),
    lead: fc.constantFrom("", "\ufeff", "<<'EOF'\n"),
    cut: fc.nat(),
    junk: fc.constantFrom("\0", "\ud800", "***", "\r"),
  });
  const property = fc.property(cases, ({ sections, lineEnd, lead, cut, junk }) => {
    const patch = wrapped(sections.flatMap(({ lines }) => lines).join("\n")).replaceAll("\n", lineEnd);
    const expected = sections.flatMap(({ names }) => names);
    expect(edits(lead + patch)).toEqual(expected);

    const damaged = patch.slice(0, cut % patch.length) + junk;
    expect(edits(`${damaged}\n${patch}`).slice(-expected.length)).toEqual(expected);
  });
  fc.assert(property, runs(300));
});
