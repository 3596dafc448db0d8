import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { renderText } from "../../src/report/text.js";
import { audit, file, manyOutside, outside } from "./audits.js";

const drifted = audit({ findings: [outside("src/db.ts")], files: [file("src/cart.ts"), file("src/db.ts", "outside")] });

test("the verdict comes first, then the finding and its remedy, then steps and files", () => {
  const [verdict, finding, steps, files] = renderText(drifted, { color: false }).split("\n\n");
  expect(verdict).toBe("Taskfence failed: 1 of 2 files inside the plan, 1 outside");
  expect(finding?.split("\n")).toEqual([
    "error: 1 file outside the plan (out-of-scope)",
    "  - src/db.ts: The contract does not allow this change.",
    "  What to do: Undo the change, or run `taskfence amend --allow src/db.ts`.",
  ]);
  expect(steps).toContain("✓ 2. Test it");
  expect(files).toContain("outside  changed  src/db.ts (agent)");
});

test.each([
  ["my $&file.ts", "--allow 'my $&file.ts'`"],
  ["a`b.ts", "--allow <path>`"],
  ["a\nb.ts", "--allow <path>`"],
])("the remedy for %j is safe to paste", (path, command) => {
  expect(renderText(audit({ findings: [outside(path)] }), { color: false })).toContain(command);
});

test("colour adds nothing but colour", () => {
  const coloured = renderText(drifted, { color: true });
  expect(coloured).toContain("\u001b[1;31mTaskfence failed");
  expect(stripVTControlCharacters(coloured)).toBe(renderText(drifted, { color: false }));
});

test("5,000 findings fit on a screen or two, and the report says where the rest are", () => {
  const text = renderText(manyOutside(5000), { color: false });
  expect(text.split("\n").length).toBeLessThan(60);
  expect(text).toContain("and 4990 more (--format json lists them)");
});

test("an unfenced change says that nothing was checked", () => {
  const given = audit({ tasks: [], files: [file("a.ts", "unfenced")] });
  expect(renderText(given, { color: false })).toContain("no approved plan covers them");
  expect(renderText({ ...given, exempt: true }, { color: false })).toContain("exemptAuthors");
});
