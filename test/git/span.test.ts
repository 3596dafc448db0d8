import fc from "fast-check";
import { expect, test } from "vitest";
import { spanOf } from "../../src/git/fetch/span";
import { runs } from "../support/property";

/** For each commit, how far back its parents lie. One that would lie before the first commit is left out. */
const steps = fc.array(
  fc.oneof({ arbitrary: fc.integer({ min: 1, max: 3 }), weight: 4 }, fc.integer({ min: 1, max: 20 })),
  {
    minLength: 1,
    maxLength: 2,
  },
);
const histories = fc.array(steps, { minLength: 40, maxLength: 40 }).map((all) => {
  const parentsOf = (back: number[], index: number) => [
    ...new Set(back.map((each) => String(Math.max(0, index - each)))),
  ];
  return new Map(all.map((back, index) => [String(index), index === 0 ? [] : parentsOf(back, index)]));
});
const tips = fc.integer({ min: 30, max: 39 }).map(String);

test("once no cut is in doubt, a part of any history says what the whole does", () => {
  let stoppedEarly = 0;
  const property = fc.property(histories, tips, tips, (whole, base, head) => {
    const known = new Map([base, head].map((tip) => [tip, whole.get(tip) ?? []]));
    let span = spanOf(known, base, head);
    for (; span.doubtful.length > 0; span = spanOf(known, base, head)) {
      for (const cut of span.doubtful) known.set(cut, whole.get(cut) ?? []);
    }
    if (span.cuts.length > 0) stoppedEarly++;
    const facts = ({ ahead, behind, inside, forks, edge }: typeof span) =>
      [ahead, behind, inside, forks, edge].map((commits) => [...commits].sort());
    expect(facts(span)).toEqual(facts(spanOf(whole, base, head)));
  });
  fc.assert(property, runs(1000));
  expect(stoppedEarly).toBeGreaterThan(500);
});

test("a shared commit that is in sight is not taken for the fork while a newer one may hide behind a cut", () => {
  const known = new Map([
    ["head", ["own"]],
    ["own", ["old"]],
    ["base", ["old", "side"]],
  ]);
  expect(spanOf(known, "base", "head")).toMatchObject({ forks: ["old"], doubtful: ["old", "side"] });
  known.set("side", ["own"]);
  expect(spanOf(known, "base", "head")).toMatchObject({ forks: ["own"], doubtful: [] });
});
