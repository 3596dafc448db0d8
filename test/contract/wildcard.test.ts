import fc from "fast-check";
import picomatch from "picomatch/posix.js";
import { expect, test } from "vitest";
import { matcher, selectorProblem } from "../../src/contract/selector";
import { runs } from "../support/property";

const pathOf = (...pieces: string[]) =>
  fc
    .array(fc.string({ unit: fc.constantFrom(...pieces), minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 4 })
    .map((names) => names.join("/"))
    .filter((path) => !selectorProblem(path));

// Released evidence was judged by picomatch, and must keep its meaning.
test("a star matches what it does in picomatch", () => {
  let matched = 0;
  const paths = fc.array(pathOf("a", "a", "b", "."), { minLength: 20, maxLength: 20 });
  const property = fc.property(pathOf("a", "b", ".", "*", "*", "**"), paths, (selector, some) => {
    const reference = picomatch(selector.replace(/\*{3,}/g, "**"), { dot: true, fastpaths: false });
    const found = some.filter(matcher([selector]));
    expect(found).toEqual(some.filter((path) => reference(path)));
    matched += found.length;
  });
  fc.assert(property, runs(1000));
  expect(matched).toBeGreaterThan(500);
});
