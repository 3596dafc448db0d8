import { expect, test } from "vitest";
import { isNewer } from "../../src/github/marker.js";

const ours = { head: "a", run: 10, began: 1000 };

test.each([
  ["a run that began later", { head: "a", run: 11, began: 1500 }, true, true],
  ["a run that began earlier", { head: "a", run: 9, began: 500 }, true, false],
  ["a clock that is ahead", { head: "a", run: 0, began: 9000 }, true, false],
  ["a higher id, when ours is a re-run on the current head", { head: "b", run: 11, began: 500 }, true, false],
  ["a higher id on another head, when the head is unknown", { head: "b", run: 11, began: 500 }, false, true],
])("is this newer: %s", (_, theirs, headIsCurrent, expected) => {
  expect(isNewer(theirs, ours, headIsCurrent, 2000)).toBe(expected);
});
