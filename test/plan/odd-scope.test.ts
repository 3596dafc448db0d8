import { expect, test } from "vitest";
import { project, shortPlan } from "../support/project";

const files = { "src/ui/page.ts": "", "src/ui/menu.ts": "", "src/ui/list.ts": "", "test/cart.test.ts": "" };
const warningsOf = (p: ReturnType<typeof project>, text: string): string[] =>
  JSON.parse(p.ok("contract", "validate", "--json", p.savePlan(text))).warnings;
const step = (text: string) => `# Add discounts\n\n1. Apply the discount in \`src/cart.ts\`.\n2. ${text}\n`;
const also = (...more: string[]) => ({ change: ["src/cart.ts", ...more] });

test("an ordinary scope draws no warning", () => {
  const p = project({ files, config: { alwaysAllow: ["src/old.ts"] } });
  for (const text of [
    shortPlan(),
    shortPlan(also("src/new.ts", "NEW.md", "src/ui/*.css", "src/pricing/**", "src/pricing/tax.ts")),
    shortPlan(also("lib/tax/rates.ts", "lib/tax/index.ts"), step("Create `lib/tax/rates.ts`.")),
    shortPlan({ ...also("src/ui/**"), leaveAlone: ["src/ui/menu.ts", "vault/**"] }),
    shortPlan({}, step("Read `src/auth.ts`, and follow the pattern in `src/ui/page.ts`.")),
    shortPlan({}, step("Do not touch `src/auth.ts`.")),
    shortPlan({}, step("If needed, edit `src/auth.ts`.")),
    shortPlan({}, step("Update `test/cart.test.ts`, `README.md`, `build/out.js` and `src/old.ts`.")),
  ]) {
    expect(warningsOf(p, text), text).toEqual([]);
  }
});

test("what is odd about a scope is said, once", () => {
  const p = project({ files });
  for (const [text, words] of [
    [shortPlan(also("lib/a.ts", "lib/b/*.ts")), '"lib/a.ts", "lib/b/*.ts" match nothing, and there is no folder "lib"'],
    [shortPlan(also("scr/**")), 'there is no folder "scr"'],
    [shortPlan(also("secret/dev.json")), 'Is "secrets" meant?'],
    [shortPlan(also("src/ui")), 'In the contract\'s "change", "src/ui" is a folder'],
    [shortPlan(also("src/{a,b}/x.ts")), "has braces"],
    [shortPlan({ leaveAlone: ["menu.ts"] }), 'In the contract\'s "leaveAlone", "menu.ts" matches nothing'],
    [shortPlan({}, step("Update `auth.ts`.")), "the contract leaves out: src/auth.ts."],
    [shortPlan({ ...also("src/ui/page.ts"), leaveAlone: ["src/ui"] }), 'cannot change: "src/ui/page.ts".'],
    [shortPlan({ change: ["**"] }), "most of the repository, 10 of 10 files"],
    [shortPlan({ change: ["src/**"] }), "most of the repository, 6 of 10 files"],
  ]) {
    expect(warningsOf(p, text), text).toEqual([expect.stringContaining(words)]);
  }
});

test("an amendment is not told of a step's file that the task already allows", () => {
  const p = project();
  p.approve(shortPlan());
  const { stderr } = p.taskfence(
    "amend",
    "--yes",
    p.savePlan(shortPlan({ change: ["src/old.ts"] }, step("Edit `auth.ts`."))),
  );
  expect(stderr).toContain("leaves out: src/auth.ts.");
  const allowed = p.taskfence("amend", "--yes", "--allow", "**", "--allow", "scr/a.ts").stderr;
  expect(allowed).toMatch(/no folder "scr"[^]*most of the repository/);
});
