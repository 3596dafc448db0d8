import { expect, test } from "vitest";
import { panelLines } from "../../src/report/panel";

const many = (length, make) => Array.from({ length }, (_, index) => make(index + 1));
const progress = {
  status: "active",
  task: {
    title: "Big",
    mode: "warn",
    driftScore: 5,
    steps: many(40, (n) => ({ id: `${n}`, title: `Step ${n}`, files: ["a"], status: n < 20 ? "done" : "todo" })),
    files: many(90, (n) => ({ path: `f${n}`, change: "write", scope: n === 90 ? "outside" : "allowed" })),
    drift: many(30, (n) => ({ verdict: "OUT", blocked: false, path: `d${n}` })),
  },
};

test("a panel fits the terminal, and keeps the next step, the stray file and the latest drift", () => {
  const lines = panelLines(progress, 24);
  expect(lines).toHaveLength(24);
  const after = (heading) => lines[lines.findIndex((line) => line.startsWith(heading)) + 1];
  expect(after("Steps (5 of 40)")).toMatch(/to do +20\. /);
  expect(after("Files (6 of 90)")).toMatch(/outside +write +f90/);
  expect(after("Recent drift")).toContain("d30");
  expect(panelLines(progress, 3)).toHaveLength(3);
});
