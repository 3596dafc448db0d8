import { describe, expect, test } from "vitest";
import { renderMarkdown } from "../../src/report/markdown.js";
import { audit, file, manyOutside, outside, revision, SIGNER, task } from "./audits.js";

const inView = (markdown: string) => markdown.replace(/<details>.*?<\/details>/gs, "").replace(/\n+/g, "\n");
const unfenced = { tasks: [], files: [file("a.ts", "unfenced"), file("b.ts", "unfenced")] };

describe("the headline", () => {
  test.each([
    ["✅ Taskfence passed: 2 of 2 files inside the plan", audit()],
    ["✅ Taskfence passed: 2 of 2 files inside the plans", audit({ tasks: [task(), task()] })],
    ["✅ Taskfence passed: no files changed", audit({ files: [] })],
    ["➖ Taskfence passed: 2 files changed, no plan to check against", audit(unfenced)],
    ["✅ Taskfence passed: 0 of 1 file inside the plan, 1 minor extra", audit({ files: [file("a.md", "minor")] })],
    // With out-of-scope switched off there is no finding, and the headline still has to say it.
    ["⚠️ Taskfence passed: 0 of 1 file inside the plan, 1 outside", audit({ files: [file("a.ts", "outside")] })],
    ["❌ Taskfence failed: 1 of 4 files inside the plan, 3 outside", manyOutside(3)],
    [
      "❌ Taskfence failed: evidence damaged or altered",
      audit({ ...unfenced, findings: [{ code: "evidence-tampered", severity: "error", message: "A hash is wrong." }] }),
    ],
    [
      "❌ Taskfence failed: approval not signed by a trusted key; 2 of 2 files inside the plan",
      audit({ findings: [{ code: "signer-untrusted", severity: "error", message: "The key is unknown." }] }),
    ],
  ])("%s", (expected, given) => {
    expect(renderMarkdown(given).split("\n")[0]).toBe(`### ${expected}`);
  });
});

test("a clean pull request gets three lines, and the rest is folded", () => {
  const markdown = renderMarkdown(audit());
  expect(inView(markdown).trim().split("\n")).toEqual([
    "### ✅ Taskfence passed: 2 of 2 files inside the plan",
    "**Plan** “Add discount codes” · 2 of 2 steps done · explicit contract · trusted signer",
    "<sub>Drift score 0 of 100 · `3fa85c1` checked against `9b1de4c`</sub>",
  ]);
  expect(markdown).toContain("1. Apply the code in `src/cart.ts`.");
  expect(markdown).toContain("| `test/cart.test.ts` | added | inside | agent |");
  expect(markdown).toContain(`at a terminal prompt. Signed by \`dana@example.com\` with key \`${SIGNER.fingerprint}\``);
  expect(markdown).toContain("not that a person looked");
});

test("a pass with files outside the plan names the setting that would fail it", () => {
  const findings = [outside("src/db.ts", "warning")];
  const files = [file("src/cart.ts"), file("src/db.ts", "outside")];
  const shown = inView(renderMarkdown(audit({ findings, files, enforceWith: '"mode": "strict"' })));
  expect(shown).toContain("passed with 1 warning: 1 of 2 files inside the plan, 1 outside");
  expect(shown).toContain('set `"mode": "strict"` in `.taskfence/config.json`');
  expect(shown).toContain("`taskfence amend --allow src/db.ts`");
});

test("a pass with a warning asks for nothing, and a failure does", () => {
  const reportOn = (severity: "warning" | "error") =>
    inView(renderMarkdown(audit({ findings: [outside("src/db.ts", severity)], acceptance: { digest: "abc" } })));
  expect(reportOn("warning").split("\n")[1]).toMatch(/^Nothing is required/);
  expect(reportOn("warning")).toContain("Optional: to accept");
  expect(reportOn("error")).not.toMatch(/Nothing is required|Optional/);
});

test.each([
  ["Add an isEmpty() check", "Add an `isEmpty()` check"],
  ["Call add(a, b), then stop", "Call `add(a, b)`, then stop"],
  ["Fix it (in total()).", "Fix it (in `total()`)."],
  ['Use t("cart.empty"), log(...) and a="b".', 'Use `t("cart.empty")`, `log(...)` and `a="b"`.'],
  ["Move app/(shop) and (shop)/page.tsx", "Move `app/(shop)` and `(shop)/page.tsx`"],
  ['Edit "a.ts" (or b.ts).', 'Edit "`a.ts`" (or `b.ts`).'],
])("in the title and the step %j, brackets and quote marks stay with their partners", (title, shown) => {
  const markdown = renderMarkdown(audit({ tasks: [task({ title, steps: [{ ...task().steps[0], title }] })] }));
  expect(markdown).toContain(`“${shown}”`);
  expect(markdown).toContain(`. ${shown} |`);
});

test("200 files with one cause make one paragraph, and are all listed below the fold", () => {
  const markdown = renderMarkdown(manyOutside(200));
  expect(markdown.match(/does not allow|What to do/g)).toHaveLength(2);
  expect(inView(markdown)).toContain("and 192 more");
  expect(inView(markdown)).toContain("`taskfence amend --allow <path>`");
  expect(markdown).toContain("`vendor/lib/module-199.ts`");
});

test("notices stay folded, and open steps come into view", () => {
  const steps = [{ id: "1", title: "Write the guide", files: ["docs/guide.md"], status: "partial" as const }];
  const findings = [{ code: "call-blocked", severity: "notice", message: "A write was refused." } as const];
  const markdown = renderMarkdown(audit({ findings, tasks: [task({ steps })] }));
  expect(markdown).toContain("A write was refused.");
  expect(inView(markdown)).not.toContain("refused");
  expect(inView(markdown)).toContain("| 1\\. Write the guide | ◐ partly done | `docs/guide.md` |");
});

test("an amendment shows what it added, how it was given and that it is unsigned", () => {
  const signer = { fingerprint: null, trusted: false };
  const contract = { ...revision().contract, write: ["src/cart.ts", "src/tax.ts"] };
  const revisions = [revision({ adopted: true }), revision({ via: "flag", signer, contract })];
  const markdown = renderMarkdown(audit({ tasks: [task({ signer, revisions })] }));
  expect(inView(markdown)).toContain("1 amendment · approved after work began · unsigned");
  expect(markdown).toContain("**Amendment 1** adds:\n\n- May change `src/tax.ts`\n");
  expect(markdown).toContain("with `--yes` and no prompt. Not signed");
  expect(markdown.match(/# Add discount codes/g)).toHaveLength(1);
});

test("a plan's long paragraphs are wrapped without losing a word", () => {
  const plan = `${"many words ".repeat(40)}${"x".repeat(150)} end`;
  const [, block = ""] = /```text\n(.*?)\n```/s.exec(
    renderMarkdown(audit({ tasks: [task({ revisions: [revision({ plan })] })] })),
  )!;
  expect(block.replaceAll("\n", " ")).toBe(plan);
  expect(block.split("\n").filter((line) => line.length > 100)).toEqual(["x".repeat(150)]);
});

test.each([65_000, 5000, 400])("a huge report is cut to %i characters, whole, and says so", (limit) => {
  const huge = { ...manyOutside(5000), tasks: [task({ revisions: [revision({ plan: "Do it.\n".repeat(50_000) })] })] };
  const markdown = renderMarkdown(huge, { limit });
  expect(markdown.length).toBeLessThanOrEqual(limit);
  expect(markdown).toContain("1 of 5001 files inside the plan, 5000 outside");
  expect(markdown).toMatch(/to fit\.\* .* prints the whole report\.\n$/);
  expect(markdown.split("<details>")).toHaveLength(markdown.split("</details>").length);
});
