/** What an edit is expected to leave, by which a person's save during its wait is noticed. */
import { expect, test } from "vitest";
import { patching, swapsIn, writing } from "../../src/hosts/actions";
import { letterSum } from "../../src/system/fingerprint";

const locate = (path: string) => `/project/${path}`;
const BEFORE = "one\ntwo\none\n";
const patch = (...lines: string[]) => patching(["*** Begin Patch", ...lines, "*** End Patch"].join("\n"), locate);
const several = swapsIn(
  JSON.parse('[{"from":"one","to":"1","all":true},{"from":"two","to":"$&"}]'),
  "from",
  "to",
  "all",
);

test.each([
  ["a replacement", writing("a", locate, { old: "one", fresh: "1" }), "1\ntwo\none\n"],
  ["several", writing("a", locate, { several }), "1\n$&\n1\n"],
  ["a text that is not there", writing("a", locate, { old: "three", fresh: "3" }), undefined],
  ["a patch", patch("*** Update File: b", "+b", "*** Update File: a", "@@", " one", "-two", "+2"), "one\n2\none\n"],
  ["a patch that does not fit", patch("*** Update File: a", "@@", "-three"), undefined],
  ["a patch that moves the file", patch("*** Update File: a", "*** Move to: b", "@@", "-two", "+2"), undefined],
  ["a patch that starts the file again", patch("*** Delete File: a", "*** Add File: a", "+new"), undefined],
])("%s", (_, action, after) => {
  expect(action.letters(BEFORE, "/project/a")).toBe(after === undefined ? undefined : letterSum(after));
});

test.each([
  ["if(a){b('c')}", 'if (a) {\r\n  b("c");\r\n}\r\n', true],
  ["import b\nimport a\n0XAB", "\ufeffimport a\nimport b\n0xab", true],
  ["* item _it_", "- item *it*", true],
  ["a < b", "a <= b", false],
  ["if (a)", "if (!a)", false],
  ["limit = 19", "limit = 28", false],
  ["café", "cafe", false],
])("%j becoming %j is only formatting: %s", (before, after, isSame) => {
  expect(letterSum(before) === letterSum(after)).toBe(isSame);
});
