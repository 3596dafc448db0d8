import { expect, test } from "vitest";
import { statusLine } from "../../src/report/line";

test.for([
  ["Fix #12", "Fix #12"],
  ["a\nb\u001b[2J\u202e", "a＼nb＼u001b[2J＼u202e"],
  ["$(id) `id` %F{red} #(id) #[bold]", "＄(id) ｀id｀ ％F{red} ＃(id) ＃[bold]"],
  ["😀".repeat(41), `${"😀".repeat(39)}…`],
])("the title %j is short, and acts on no terminal or prompt", ([title, shown]) => {
  const task = { title, driftScore: 0, steps: [], files: [] };
  expect(statusLine({ status: "rolled_back", task })).toBe(`${shown}: rolled back · drift 0`);
});
