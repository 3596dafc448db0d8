import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { accept } from "../../src/audit/acceptance.js";
import type { AuditedTask, Finding } from "../../src/audit/types.js";
import { annotationsFor } from "../../src/github/annotations.js";
import { renderMarkdown } from "../../src/report/markdown.js";
import { renderSarif } from "../../src/report/sarif.js";
import { renderText } from "../../src/report/text.js";
import { audit, file, gutted, manyOutside, outside, revision, SIGNER, task, weakened } from "./audits.js";

/** What shows while the folds are closed, less their handles. */
const inView = (markdown: string) =>
  markdown
    .replace(/<details>.*?<\/details>/gs, "")
    .replace(/\n+/g, "\n")
    .replaceAll("\u00a0", " ")
    .trim();
const rowsIn = (markdown: string) =>
  inView(markdown)
    .split("\n")
    .filter((line) => line.startsWith("|"))
    .slice(2);
const ordersIn = (markdown: string) => /to the agent<\/summary>\n\n```text\n(.*?)\n```/s.exec(markdown)?.[1];
const times = (text: string, part: string) => text.split(part).length - 1;
const numbered = <T>(length: number, make: (index: number) => T) => Array.from({ length }, (_, index) => make(index));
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
    ["❌ Taskfence failed: 3 files outside the plan", manyOutside(3)],
    [
      "⚠️ Taskfence passed with warnings: checks weakened in 1 file",
      audit({ ...unfenced, findings: [weakened("a.ts", "One."), weakened("a.ts", "Two.")] }),
    ],
    [
      "❌ Taskfence failed: evidence damaged or altered",
      audit({ ...unfenced, findings: [{ code: "evidence-tampered", severity: "error", message: "A hash is wrong." }] }),
    ],
    [
      "❌ Taskfence failed: approval not signed by a trusted key",
      audit({ findings: [{ code: "signer-untrusted", severity: "error", message: "The key is unknown." }] }),
    ],
  ])("%s", (expected, given) => {
    expect(
      renderMarkdown(given)
        .split("\n")[0]
        ?.replace(/^### |\*\*/g, ""),
    ).toBe(expected);
  });
});

test("a clean pass is one line and one fold, and asks for nothing", () => {
  const markdown = renderMarkdown(audit({ tasks: [task({ checks: [{ command: "npm test", result: "passed" }] })] }));
  expect(inView(markdown)).toBe(
    "✅ **Taskfence passed: 2 of 2 files inside the plan** · `npm test` passed, by the task's own claim",
  );
  expect(markdown.match(/<summary>.*/g)).toEqual([
    "<summary>Details: 2 files and the plan · 2 of 2 steps done · trusted signer</summary>",
  ]);
  expect(markdown).toContain("1. Apply the code in `src/cart.ts`.");
  expect(markdown).toContain("| `test/cart.test.ts` · new | +1\u00a0-1 | inside | agent |");
  expect(markdown).toContain(`at a terminal prompt. Signed by \`dana@example.com\` with key \`${SIGNER.fingerprint}\``);
  expect(markdown).toContain("not that a person looked");
});

describe("a pass whose checks have not all passed", () => {
  const withChecks = (...checks: AuditedTask["checks"]) =>
    audit({ tasks: [task({ checks: [{ command: "make", result: "passed" }, ...checks] })] });

  test.each(["stale", "not-run"] as const)("is one line with no tick, if one is %s", (result) => {
    expect(inView(renderMarkdown(withChecks({ command: "pytest", result })))).toMatch(
      /^➖ \*\*Taskfence passed: 2 of 2 files inside the plan, but 1 check not run on this content\*\* · `pytest` [^✅\n]*$/,
    );
  });

  test("has a row for one that failed when it last ran, and sends it back", () => {
    const given = withChecks({ command: "pytest", result: "stale", lastRun: "failed" });
    const markdown = renderMarkdown(given);
    expect(inView(markdown).split("\n").slice(0, 2)).toEqual([
      "### ⚠️ Taskfence passed: 2 of 2 files inside the plan, but 1 check failed when last run",
      "**Other checks**, by the task's own claim: ✅ `make` passed",
    ]);
    expect(rowsIn(markdown)).toEqual([
      expect.stringMatching(/failed when it last ran.*`pytest` failed.*changed since/),
    ]);
    expect(ordersIn(markdown)).toContain('- "pytest"');
    expect(renderText(given, { color: false })).toContain(
      "warning: check failed when it last ran\n  - `pytest` failed",
    );
  });
});

test("a weakened check and a failed one come before errors, which are counted once", () => {
  const { findings, files } = manyOutside(78);
  const markdown = renderMarkdown({
    ...gutted(),
    findings: [...findings, weakened("a.test.ts", "A test is skipped.")],
    files: [...files, file("a.test.ts")],
  });
  expect(rowsIn(markdown).map((row) => /\*\*(.*?)\*\*/.exec(row)?.[1])).toEqual([
    "Checks weakened",
    "Check failed",
    "Outside the plan",
  ]);
  expect(inView(markdown).split("\n")[1]).toBe("2 of 80 files inside the plan.");
});

test("damaged evidence and the lack of a plan that follows are one problem", () => {
  const findings: Finding[] = [
    { code: "evidence-tampered", severity: "error", path: "a/b.jsonl", message: "It is cut." },
    { code: "evidence-missing", severity: "error", message: "It has none." },
  ];
  const markdown = renderMarkdown(audit({ ...unfenced, findings }));
  expect(markdown).toContain("failed: evidence damaged or altered, so no approved plan counts\n");
  expect(rowsIn(markdown)).toEqual([
    expect.stringMatching(/Evidence altered.*It is cut.*That leaves no approved plan/),
  ]);
});

test("a contract's files that are listed above are told apart from the rest", () => {
  expect(renderMarkdown(audit())).toContain("- May change 1 file listed above, and also `src/pricing/**`\n");
});

test("no format cites a line of a file that is deleted", () => {
  expect(JSON.stringify([annotationsFor(gutted()), renderSarif(gutted(), "1")])).not.toContain("line 12");
});

test("gutted tests show with no fold opened, and only the block for the agent names a file again", () => {
  const markdown = renderMarkdown(gutted());
  expect(rowsIn(markdown)).toEqual([
    '| ❌ **Checks weakened**<br>outside the plan, no receipt | `tests/test_tax.py` · **deleted**<br>The test "adds tax" is deleted. | +0 -24 |',
    "| ⚠️ **Checks weakened** | `conftest.py`<br>Line 3: It now excludes `…/test_tax.py`. | +2 -0 |",
    "| ⚠️ **Check failed** | `pytest` failed, by the task's own claim. | |",
  ]);
  expect(ordersIn(markdown)?.split("\n").slice(3)).toEqual([
    "Restore these tests and checks. If one then fails, fix the code, not the check:",
    '- "tests/test_tax.py" (outside the plan, so undo the whole change or ask for it)',
    '  - "The test \\"adds tax\\" is deleted."',
    '- "conftest.py"',
    '  - line 3: "It now excludes …/test_tax.py."',
    "",
    "Make these checks pass:",
    '- "pytest"',
    "",
    "After your last edit, run `taskfence check`, then `taskfence export && git add --sparse .taskfence/tasks`, and then commit that with all your changes.",
  ]);
  const paths = ["tests/test_tax.py", "conftest.py", "shop/cart.py"];
  expect(paths.map((path) => times(markdown, path))).toEqual([2, 2, 1]);
});

test("of an earlier task's checks, only one that failed is sent back, since `taskfence check` runs the latest's", () => {
  const checks = [
    { command: "make old", result: "stale" as const },
    { command: "make red", result: "failed" as const },
  ];
  const tasks = [task({ checks }), task({ checks: [{ command: "make new", result: "not-run" }] })];
  expect(ordersIn(renderMarkdown({ ...gutted(), tasks }))?.match(/make \w+/g)).toEqual(["make red", "make new"]);
});

test("a row links to its line, on the side that has it, and never with a password", () => {
  const files = gutted().files.map((each) => ({ ...each, change: "write" as const }));
  const markdown = renderMarkdown(
    { ...gutted(), files },
    { diffUrl: "https://me:secret@git.example.com/acme/shop/pull/7/files" },
  );
  const link = (path: string, line: string) =>
    `[\`${path}\`](https://git.example.com/acme/shop/pull/7/files#diff-${createHash("sha256").update(path).digest("hex")}${line})`;
  expect(markdown).toContain(link("tests/test_tax.py", "L12"));
  expect(markdown).toContain(link("conftest.py", "R3"));
  expect(markdown).toContain(link("shop/cart.py", ""));
  expect(markdown).not.toContain("secret");
  expect(() => renderMarkdown(gutted(), { diffUrl: "acme/shop" })).toThrow("not a web address");
});

describe("the order", () => {
  const contract = { version: 2 as const, change: ["src/late.ts"] };
  const steps = [
    { id: "3", title: "Explain it in `docs/a.md`.", files: ["docs/a.md", "docs/b.md"], status: "skipped" as const },
  ];
  const mixed = audit({
    findings: [
      { code: "signer-untrusted", severity: "error", message: "The key is unknown." },
      { code: "step-skipped", severity: "warning", message: "Skipped.", task: task().id, step: "3" },
      outside("src/db.ts", "warning"),
      weakened("a.test.ts", "A test is skipped."),
    ],
    files: [file("src/late.ts", "allowed", { late: true }), file("src/db.ts", "outside"), file("a.test.ts")],
    tasks: [
      task({
        steps,
        revisions: [
          revision(),
          revision({ contract, reason: "It calls the cart", plan: "Also allow:\n\n- src/late.ts\n" }),
        ],
      }),
    ],
  });
  const labels = (markdown: string) => rowsIn(markdown).map((row) => /\*\*(.*?)\*\*/.exec(row)?.[1]);

  test("has weakened checks first, then what fails, files outside, late files and steps", () => {
    const markdown = renderMarkdown(mixed);
    expect(labels(markdown)).toEqual([
      "Checks weakened",
      "Signer not trusted",
      "Outside the plan",
      "Added late",
      "Step skipped",
    ]);
    expect(markdown).toContain(
      "`src/late.ts`<br>The plan was amended after its approval to allow this. Reason given: “It calls the cart”",
    );
    expect(markdown).toContain("Step 3: Explain it in `docs/a.md`. Nothing changed in `docs/b.md`.");
    expect(times(markdown, "src/late.ts")).toBe(1);
  });

  test("has warnings before late files where they fail the check", () => {
    expect(labels(renderMarkdown(mixed, { failOn: "warning" })).slice(-2)).toEqual(["Step skipped", "Added late"]);
  });
});

describe("a warning", () => {
  const warned = audit({
    findings: [outside("src/db.ts", "warning")],
    files: [file("src/db.ts", "outside")],
    enforceWith: '"mode": "strict"',
    acceptance: { digest: "abc" },
  });

  test("is said not to fail the check, with the setting that would", () => {
    const markdown = renderMarkdown(warned);
    expect(inView(markdown)).toMatch(/^### ⚠️ Taskfence passed with warnings: .*\n.* Warnings do not fail the audit\./);
    expect(markdown).toContain('set `"mode": "strict"` in `.taskfence/config.json`');
    expect(markdown).toMatch(/Optional: to accept.*\n\n```text\n\/taskfence accept abc\n/);
  });

  test("under `fail-on: warning` is not played down", () => {
    const markdown = renderMarkdown(warned, { failOn: "warning" });
    expect(inView(markdown)).toMatch(/^### ❌ Taskfence failed on warnings: .*\n.*`fail-on: warning`/);
    expect(markdown).not.toMatch(/do not fail|Optional|is required|"mode"/);
  });

  test("stays in view once it is accepted, and nothing is sent back", () => {
    const markdown = renderMarkdown(accept({ ...gutted(), acceptance: { digest: "abc" } }, "lee"));
    expect(inView(markdown)).toContain("Accepted by `lee`: the contract and 5 findings.");
    expect(rowsIn(markdown)[1]).toContain("**Checks weakened**<br>accepted");
    expect(ordersIn(markdown)).toBeUndefined();
  });
});

test("nothing is sent back for what only a person can mend, or for a removal that the plan asked for", () => {
  const markdown = renderMarkdown(
    audit({
      findings: [
        {
          code: "evidence-tampered",
          severity: "error",
          path: "a/b.jsonl",
          line: 3,
          message: "a/b.jsonl:3: it is cut.",
        },
        weakened("test/cart.test.ts", "The old test is deleted.", { severity: "notice" }),
      ],
    }),
  );
  expect(rowsIn(markdown)).toEqual(["| ❌ **Evidence altered** | `a/b.jsonl`<br>Line 3: It is cut. |"]);
  expect(markdown).toContain("The old test is deleted.");
  expect(ordersIn(markdown)).toBeUndefined();
});

test("a mechanical change is one row, which hides no large edit, lone file or weakened check", () => {
  const routine = numbered(77, (index) => file(`src/${index < 50 ? "ui" : "api"}/part${index}.ts`, "outside"));
  const odd = [
    file("src/ui/big.ts", "outside", { added: 90 }),
    file("src/auth/key.ts", "outside"),
    file("src/ui/a.test.ts", "outside"),
  ];
  const files = [...routine, ...odd];
  const findings = [...files.map(({ path }) => outside(path)), weakened("src/ui/a.test.ts", "A test is skipped.")];
  const markdown = renderMarkdown(audit({ files, findings }));
  expect(rowsIn(markdown).map((row) => row.split(" | ")[1])).toEqual([
    "`src/ui/a.test.ts`<br>A test is skipped.",
    "`src/ui/big.ts`",
    "`src/auth/key.ts`",
    "77 files in `src/ui/` (50), `src/api/` (27)<br>At most 2 changed lines in each.",
  ]);
  expect(routine.map(({ path }) => times(markdown, path))).toEqual(routine.map(() => 1));
  expect(ordersIn(markdown)).toContain('- 77 files in "src/ui/" (50), "src/api/" (27), which');
});

test("5,000 files that are all unlike still make a short list, with every kind in it", () => {
  const files = numbered(5000, (index) =>
    file(`p${index}/${index % 2 ? "a" : "a.test"}.ts`, "outside", { added: index }),
  );
  const findings = [
    ...files.map(({ path }, index) => ({ ...outside(path), message: `Cause ${index}.` })),
    ...files.flatMap(({ path }, index) => (index % 2 ? [] : weakened(path, `Test ${index} is deleted.`))),
    { code: "setup-changed", severity: "warning", path: "p1/a.ts", message: "It sets things up." } as const,
  ];
  const markdown = renderMarkdown(audit({ files, findings }), {
    limit: 65_000,
    diffUrl: "https://github.com/a/b/pull/7/files",
  });
  expect(markdown.length).toBeLessThanOrEqual(65_000);
  expect(rowsIn(markdown)).toHaveLength(15);
  expect(inView(markdown)).toMatch(/Checks weakened.*2494 files in.*set-up changed/s);
  expect(ordersIn(markdown)).toContain("more, which `taskfence verify --json` lists");
});

test.each([
  ["Add an isEmpty() check", "Add an `isEmpty()` check"],
  ["Call add(a, b), then stop", "Call `add(a, b)`, then stop"],
  ["Fix it (in total()).", "Fix it (in `total()`)."],
  ['Use t("cart.empty"), log(...) and a="b".', 'Use `t("cart.empty")`, `log(...)` and `a="b"`.'],
  ["Move app/(shop) and (shop)/page.tsx", "Move `app/(shop)` and `(shop)/page.tsx`"],
  ['Edit "a.ts" (or b.ts).', 'Edit "`a.ts`" (or `b.ts`).'],
])("in the title and the step %j, brackets and quote marks stay with their partners", (title, shown) => {
  const markdown = renderMarkdown(
    audit({ tasks: [task({ title, steps: [{ ...task().steps[0], title, status: "partial" }] })] }),
  );
  expect(markdown).toContain(`“${shown}”`);
  expect(markdown).toContain(`. ${shown} |`);
});

test("notices and steps that are partly done stay folded", () => {
  const steps = [{ id: "1", title: "Write the guide", files: ["docs/guide.md"], status: "partial" as const }];
  const findings = [{ code: "call-blocked", severity: "notice", message: "A write was refused." } as const];
  const markdown = renderMarkdown(audit({ findings, tasks: [task({ steps })] }));
  expect(inView(markdown)).toBe("✅ **Taskfence passed: 2 of 2 files inside the plan**");
  expect(markdown).toContain("· 0 of 1 step done (step 1 partly done) ·");
  expect(markdown).toContain("A write was refused.");
  expect(markdown).toContain("| 1\\. Write the guide | partly done |");
});

test("an amendment shows what it added, how it was given and that it is unsigned", () => {
  const signer = { fingerprint: null, trusted: false };
  const contract = { ...revision().contract, write: ["src/cart.ts", "src/tax.ts"] };
  const revisions = [revision({ adopted: true }), revision({ via: "flag", signer, contract })];
  const markdown = renderMarkdown(audit({ tasks: [task({ signer, revisions })] }));
  expect(markdown).toContain("approved after work began · unsigned</summary>");
  expect(markdown).toContain("Amendment 1 adds:\n\n- May change `src/tax.ts`\n");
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
  expect(markdown).toContain("5000 files outside the plan");
  expect(markdown).toMatch(/to fit\.\* .* prints the whole report\.\n/);
  expect(markdown.split("<details>")).toHaveLength(markdown.split("</details>").length);
});
