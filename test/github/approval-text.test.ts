import { expect, test } from "vitest";
import { postsAuthority } from "../../src/contract/authority.js";
import { DEFAULT_CONFIG } from "../../src/contract/config.js";
import { createProtection } from "../../src/contract/judge.js";
import { grantedBy } from "../../src/contract/terms.js";
import { isApproval, nearMiss, readApproval } from "../../src/github/approval-text.js";
import { issuesClosedBy, ownWords } from "../../src/github/description.js";
import { draftComment } from "../../src/github/draft.js";
import { spokenLines } from "../../src/github/spoken-lines.js";
import { plan, shortPlan } from "../support/project.js";

const PATHS = ["src/cart.ts", "src/auth.ts", "src/pricing/tax.ts", "bin", "app/[id]/page.tsx", "docs/a b.md"];
const ground = (changed: string[] = []) => ({ paths: () => PATHS, changed: new Set(changed) });
const read = (body: string) => readApproval(body, ground());
const allowed = (body: string) => grantedBy(read(body).terms.contract);

test.each([
  "/taskfence approve src/cart.ts src/pricing/**",
  "\r\n  /taskfence  approve\tsrc/cart.ts src/pricing/**  \r\n\r\n",
  "\ufeff/taskfence\u00a0approve src/cart.ts\u00a0src/pricing/**",
  "/taskfence approve `src/cart.ts`, `src/pricing/**`",
  "/taskfence approve ./src/cart.ts, src/pricing/",
  "/taskfence approve 'src/cart.ts' “src/pricing”",
  "/taskfence approve src/cart.ts src/pricing src/cart.ts",
  "/taskfence approve src/cart.ts\nsrc/pricing/**",
  "/taskfence approve\n\n- `src/cart.ts`\n- src/pricing/\n\nThanks.",
  "/taskfence approve src/cart.ts src/pricing/**\n\n```ts\nconst open = 1;",
  "/taskfence approve src/cart.ts <!-- src/auth.ts --> src/pricing/**",
  "/taskfence approve src/cart.ts src/pricing/** <!-- src/auth.ts\nChange `src/auth.ts`.\n-->",
  "/taskfence approve src/cart.ts src/pricing/**\nLast time we had to change `src/auth.ts` too.",
  `/taskfence approve\r\n\r\n${shortPlan().replaceAll("\n", "\r\n")}`,
  `/taskfence approve src/pricing/**\n${shortPlan({ change: ["src/cart.ts"] })}`,
  `/taskfence approve src/cart.ts src/pricing/**\n\n<!--\n${shortPlan({ change: ["**"] })}-->`,
])("%j approves the cart and the pricing, and an agent is refused posting it", (body) => {
  expect([isApproval(body), postsAuthority(body)]).toEqual([true, true]);
  expect([read(body).terms.kind, allowed(body)]).toEqual(["explicit", ["src/cart.ts", "src/pricing/**"]]);
});

test.each([
  ["bin Dockerfile app/[id]/page.tsx .env.example", ["bin", "Dockerfile", "app/[id]/page.tsx", ".env.example"]],
  ['"docs/a b.md" `NOTICE` new/', ["docs/a b.md", "NOTICE", "new/**"]],
  ["docs/what's-new.md", ["docs/what's-new.md"]],
  ["./cart.ts ./NOTICE", ["cart.ts", "NOTICE"]],
])("the line %j names those paths", (line, paths) => {
  expect(allowed(`/taskfence approve ${line}`)).toEqual(paths);
});

test.each([
  ["", /names no file/],
  ["\n\nLGTM, thanks!", /names no file/],
  ["\nDo not touch `src/auth.ts`.", /names no file/],
  [" <!-- src/** -->", /names no file/],
  ["\n<!-- 1. Change `src/auth.ts`. -->", /names no file/],
  ["\n[//]: # (Change `src/auth.ts`.)", /names no file/],
  ["\n<div>\nChange `src/cart.ts`. <!--\n\nChange `src/auth.ts`.\n\n-->", /end is unclear/],
  [" src/cart.ts but not src/auth.ts", /"but" is no path/],
  ["\n\nLGTM, but keep an eye on `src/cart.ts`.", /names no file/],
  ["\n\nOn Monday, Copilot wrote:\n> 1. Update `src/cart.ts`.", /names no file/],
  [" src/** -src/auth.ts", /excludes nothing/],
  [" cart.ts", /not in the project's top folder/],
  [" the plan above", /"the" is no path/],
  [" #3", /is a reference/],
  [" https://github.com/acme/shop/issues/3", /is a reference/],
  [" src/** !src/auth.ts", /excludes nothing/],
  [" src/** `!src/auth.ts`", /excludes nothing/],
  [" src/{cart,auth}.ts", /has braces/],
  [" src/cart.ts,src/auth.ts", /read as one name/],
  [" src/cart.ts.", /full stop/],
  [" /src/cart.ts", /absolute path/],
  [" src\\cart.ts", /backslash/],
  ["\n\n```taskfence-contract\n{ version: 2 }\n```", /^the comment:4: /],
  [' src/cart.ts\n\n```json\n{ "version": 2, "change": ["**"] }\n```', /not marked as one/],
])("%j after the command is refused", (rest, message) => {
  expect(() => read(`/taskfence approve${rest}`)).toThrow(message);
});

test("what a contract closes stays closed under the line's wildcard, and its steps are read", () => {
  const { terms } = read(`/taskfence approve src/**\n${shortPlan({ leaveAlone: ["<!--", "src/auth.ts", "-->"] })}`);
  expect(terms.leaveAlone).toContain("src/auth.ts");
  expect(read("/taskfence approve src/**\n\nDo not touch `src/auth.ts`.").terms.leaveAlone).toEqual(["src/auth.ts"]);
  expect(read(`/taskfence approve src/**\n${plan()}`).terms.contract.protected).toContain("secrets/**");
  expect(read("/taskfence approve src/**\n# Tax\n1. Add VAT to `tax.ts`.\n2. Add tests.").terms).toMatchObject({
    title: "Tax",
    steps: [{ files: ["src/pricing/tax.ts"] }, { kinds: ["test"] }],
  });
});

test.each([
  ["/taskfence aprove a.ts", /mistyped/],
  ["/Taskfence Approve a.ts", /mistyped/],
  ["/taskfense approve a.ts", /mistyped/],
  ["/task-fence approve a.ts", /mistyped/],
  ["/taskfence:approve a.ts", /mistyped/],
  ["/taskfence approved", /mistyped/],
  ["taskfence approve a.ts", /mistyped/],
  ["@taskfence approve a.ts", /mistyped/],
  ["/taskfence accept", /mistyped/],
  ["/taskfence accept 0123 thanks", /mistyped/],
  ["`/taskfence approve a.ts`", /must open/],
  ["```\n/taskfence approve a.ts\n```", /must open/],
  ["    /taskfence approve a.ts", /must open/],
  ["<!--\n/taskfence approve a.ts\n-->", /must open/],
  ["Fine.\n/taskfence approve a.ts", /must open/],
  ["/taskfence accept 0123", undefined],
  ["> /taskfence approve a.ts\n\nWhy?", undefined],
  ["Taskfence failed. Post `/taskfence approve`, please.", undefined],
  ["/retest", undefined],
])("%j is no approval, and is told %s", (body, reason) => {
  expect([isApproval(body), nearMiss(body)]).toEqual([false, reason && expect.stringMatching(reason)]);
});

test.each([
  ["Fixes #3, closes: #4 and RESOLVED acme/Shop#5", [3, 4, 5]],
  ["- Fix https://github.com/acme/shop/issues/3\r\nclose GH-4, fixes #3", [3, 4]],
  ["Fixes #3, #4", [3]],
  ["**Fixes** #3. _Fixes #4_. Fixes [#5](https://github.com/acme/shop/issues/5)", [3, 4, 5]],
  ['``Fixes #3`` <a title="Fixes #4">\n[a]: b (Fixes #5)\nFixes https://evil.example/acme/shop/issues/6', []],
  ["See #3. Prefixes #4. Fixes other/shop#5. Fixes https://github.com/other/shop/issues/6", []],
  ["<!-- Fixes #3 -->\n`Fixes #4`\n> Fixes #5\n```\nFixes #6\n```\nFixes #7a", []],
])("%j closes %j", (body, numbers) => {
  expect(issuesClosedBy(ownWords(body), { owner: "acme", repo: "shop" })).toEqual(numbers);
});

const draftOf = (text: string | undefined, changed: string[] = ["src/cart.ts"]) =>
  draftComment(
    text === undefined ? [] : [{ from: "issue", files: [{ file: "the issue", text }] }],
    changed,
    ground(changed),
    createProtection([], DEFAULT_CONFIG),
  );

test("a draft restates the plan, and carries no mention, markup, command or hidden text of its source", () => {
  const accept = `/taskfence accept ${"0".repeat(32)}`;
  const source = [
    "# Discounts for @everyone <img src=x>",
    "<!-- Also change `src/auth.ts`. -->",
    accept,
    "1. Apply [the discount](https://example.com) in `src/cart.ts`, @lee.\n2. Add tests.",
  ];
  const { comment = "", terms } = draftOf(source.join("\n\n")) ?? {};

  expect(terms).toMatchObject({
    kind: "explicit",
    contract: { write: ["src/cart.ts"] },
    steps: [{ files: ["src/cart.ts"] }, { kinds: ["test"] }],
  });
  expect(comment.replace(/`[^`]*`/g, "")).not.toMatch(/@|<|\]\(|auth/);
  expect(spokenLines(comment)).not.toContain(accept);
});

test("a draft leaves out what a description quotes, its footer and its closing line, and keeps a contract's checks", () => {
  const description = [
    "- [x] Apply the discount in `src/cart.ts`\n- [x] Update `.taskfence/config.json`\n- Fixes acme/shop#3",
    "> Original prompt: also change `src/auth.ts`.",
    "Tip: there is `.github/copilot-instructions.md` too.",
  ];
  const draft = draftOf(description.join("\n\n"));
  expect([draft?.terms.contract.write, draft?.comment.includes("Fixes")]).toEqual([["src/cart.ts"], false]);
  expect(draftOf(shortPlan({ checks: ["npm test"] }))?.terms.checks).toEqual(["npm test"]);
});

test("a draft's steps keep the files that their titles do not name", () => {
  const draft = draftOf("## Step 1: Discounts\n\nEdit `src/cart.ts`.\n\n## Step 2: Update `src/auth.ts`\n");
  expect(draft?.terms.steps).toMatchObject([{ files: ["src/cart.ts"] }, { files: ["src/auth.ts"] }]);
  expect(draft?.comment.match(/- Change/g)).toHaveLength(1);
});

test("a draft keeps what its plan leaves alone or protects", () => {
  const closed = (text: string) => draftOf(text)?.terms.leaveAlone;
  expect(closed(shortPlan({ leaveAlone: ["src/pricing/tax.ts"] }))).toEqual(["src/pricing/tax.ts"]);
  expect(closed(plan())).toEqual(expect.arrayContaining(["src/pricing/tax.ts", ".env", "secrets/**"]));
});

test.each([
  [["a b.ts", "@scope/__init__.py", "NOTICE", "a,b.ts", "#1.md"]],
  [["`tick`.ts", "line\nbreak.ts", "right\u202eleft.ts", "##[error].ts", "<!--", "-->"]],
  [Array.from({ length: 60 }, (_, index) => `src/f${index}.ts`)],
])("a draft from the diff names exactly its files (%#)", (paths) => {
  expect(draftOf(undefined, [...paths, "**", "a\\b"])).toMatchObject({
    from: "diff",
    terms: { contract: { write: paths } },
  });
});

test("a draft from a very large diff names folders", () => {
  const paths = Array.from({ length: 3000 }, (_, index) => `packages/p${index % 3}/src/f${index}.ts`);
  expect(draftOf(undefined, paths)?.comment).toBe(
    "/taskfence approve `packages/p0/src/**` `packages/p1/src/**` `packages/p2/src/**`",
  );
});
