import { describe, expect, test } from "vitest";
import { DEFAULT_CONFIG } from "../../src/contract/config";
import { parseConfig } from "../../src/contract/config-file";
import { createJudge } from "../../src/contract/judge";
import { parseContract } from "../../src/contract/parse";
import { matcher } from "../../src/contract/selector";

const EMPTY = { version: 1, write: [], create: [], delete: [], protected: [], commands: [], packageManager: "npm" };
const json = (fields: object) => JSON.stringify({ ...EMPTY, ...fields }, null, 1);
const terms = (fields: object, rest = {}) => ({
  title: "",
  kind: "explicit",
  steps: [],
  leaveAlone: [],
  contract: { ...EMPTY, ...fields },
  ...rest,
});

test.each([
  ["src/a.ts", ["src/a.ts"], ["src/a.tsx", "SRC/a.ts", "x/src/a.ts", "src/a.ts/b"]],
  ["src/**", ["src", "src/.env", "src/a/b/c", "src/new\nline"], ["srcs/a", "x/src/a"]],
  ["**", ["a", ".github/x", "a/b\nc"], []],
  ["**/*.md", ["a.md", ".hidden/b.md", "x/new\nline.md"], ["a.mdx", "amd"]],
  ["src/*.ts", ["src/a.ts", "src/.a.ts"], ["src/a/b.ts"]],
  ["src/*/**", ["src/a/b", "src/a/b/c"], ["lib/a/b"]],
  ["app/(shop)/[id]/page.tsx", ["app/(shop)/[id]/page.tsx"], ["app/shop/i/page.tsx"]],
  ["app/(shop)/[id]/*.tsx", ["app/(shop)/[id]/a.tsx"], ["app/shop/i/a.tsx", "app/(shop)/i/a.tsx"]],
  ['!{a,b}+?"$^|@*', ['!{a,b}+?"$^|@x'], ["a", "other", '!a+?"$^|@x']],
  ["caf\u00e9/*", ["cafe\u0301/menu"], ["cafe/menu"]],
])("the selector %j", (selector, hits, misses) => {
  expect([...hits, ...misses].filter(matcher([selector]))).toEqual(hits);
});

test.each([
  [json({ write: ["/etc/passwd"] }), 13, "absolute"],
  [json({ write: ["./src/a.ts"] }), 13, 'Write "src/a.ts"'],
  [json({ write: ["src/"] }), 13, '"src/**"'],
  [json({ write: ["src\\a.ts"] }), 13, "backslash"],
  [json({ write: ["*a*a*a*a*b"] }), 13, "too many wildcards"],
  [json({ write: "src/a.ts" }), 12, "a list"],
  [json({ version: 2 }), 12, "write is not a known field"],
  [json({ delete: undefined }), 10, "delete is missing"],
  [json({}).replace('"create"', '"creates"'), 13, "creates is not a known field"],
  [json({}).replace('"create"', '"write"'), 13, "appears twice"],
  [json({}).replace('"npm"', '"npm",'), 18, "trailing commas"],
  [json({}).replace("{", '{"__proto__": 1,'), 10, "not a known field"],
  [json({ commands: ["npm test"] }), 17, "an object"],
  [json({ commands: [{ argv: ["npm"], cwd: "../x" }] }), 21, "cwd"],
  [json({ commands: [{ argv: ["yarn", "test"], cwd: "." }] }), 17, "yarn"],
  [json({ commands: [{ argv: ["npx", "taskfence", "approve"], cwd: "." }] }), 17, "commands[0]"],
  ["[".repeat(100_000), 10, "nested too deeply"],
  ["", 10, "Write an object"],
  [json({ write: ["src/**/"] }), 13, 'Write "src/**"'],
  [json({ write: ["src/main.ts"] }).replace("/", "\\"), 13, "Separate folders with /"],
  [json({}).replace(' "write"', '\u00a0"write"'), 12, "no-break"],
  [`\`\`\`json\n${json({})}\n\`\`\``, 10, "Markdown fence"],
])("bad contract %#: line %2$s", (text, line, words) => {
  const error = thrown(() => parseContract(text, { file: "plan.md", line: 10 }));
  expect(error.message).toMatch(new RegExp(`^plan\\.md:${line}: `));
  expect(`${error.message} ${error.remedy}`).toContain(words);
});

function thrown(work: () => void) {
  try {
    work();
  } catch (error) {
    return error;
  }
  throw new Error("Nothing was thrown.");
}

describe("the judge", () => {
  const scope = (revisions, path, change = "write", config = {}, id?: string) =>
    createJudge(revisions, { ...DEFAULT_CONFIG, ...config })(path, change, id).scope;
  const everything = terms({ write: ["**"], protected: ["caf\u00e9/**", "*.pem"] });

  test.each([".git/config", ".GIT/config", ".g\u200cit/config", ".taskfence", ".Claude/x", "CAFE\u0301/a", "KEY.PEM"])(
    "protects %j from everything",
    (path) => expect(scope([everything], path, "write", { alwaysAllow: ["**"] })).toBe("protected"),
  );

  test("unprotect opens a host's folder, but never .git, .taskfence or the contract's own", () => {
    const paths = [".claude/skills/a.md", ".git/config", ".taskfence/config.json", "key.pem"];
    expect(paths.map((path) => scope([everything], path, "write", { unprotect: ["**"] }))).toEqual([
      "allowed",
      "protected",
      "protected",
      "protected",
    ]);
  });

  test("counts every revision, for rights and for protection", () => {
    const revisions = [terms({ write: ["a"], protected: ["c"] }), terms({ write: ["b", "c"] })];
    expect(["a", "b", "c", "d"].map((path) => scope(revisions, path))).toEqual([
      "allowed",
      "allowed",
      "protected",
      "outside",
    ]);
  });

  const planAt = (path: string, fields = {}) => [terms(fields, { planFile: { path, id: "approved" } })];

  test.each([".claude/plans/a.md", ".opencode/plans/a.md", ".codex/plans/cents/tasks.md"])(
    "lets the plan %s be ticked, and opens nothing beside it",
    (path) => {
      expect([undefined, "ticked"].map((id) => scope(planAt(path), path, "write", {}, id))).toEqual([
        "allowed",
        "allowed",
      ]);
      expect(scope(planAt(path), path, "delete")).toBe("outside");
      expect(scope(planAt(path), path.replace(/\w+\.md$/, "other.md"))).toBe("protected");
    },
  );

  test.each([
    ".claude/commands/a.md",
    ".claude/commands/plans/a.md",
    ".claude/agents/a.md",
    ".claude/skills/plans/SKILL.md",
    ".claude/plans.md",
    ".claude/plans/CLAUDE.md",
    ".claude/plans/claude.local.md",
    ".codex/plans/AGENTS.md",
    ".claude/plans/.claude/commands/a.md",
    ".taskfence/plans/a.md",
  ])("lets only the approved text into the plan %s", (path) => {
    expect(["approved", "ticked"].map((id) => scope(planAt(path), path, "create", {}, id))).toEqual([
      "allowed",
      "protected",
    ]);
  });

  test("keeps a host's plan closed if it is no Markdown, or if a person protects it", () => {
    const [script, plan] = [".claude/plans/a.sh", ".claude/plans/a.md"];
    expect(scope(planAt(script), script, "write", {}, "approved")).toBe("protected");
    expect(scope(planAt(plan, { protected: [".claude/**"] }), plan)).toBe("protected");
    expect(scope(planAt(plan), plan, "write", { protected: [".claude/plans/**"] })).toBe("protected");
  });

  test("knows minor extras only under an inferred contract, and never in what the plan leaves alone", () => {
    const inferred = terms(
      { write: ["src/**"] },
      { kind: "inferred", leaveAlone: ["src/keep.ts", "test/keep.test.ts"] },
    );
    expect(["test/a.test.ts", "test/keep.test.ts", "src/keep.ts"].map((path) => scope([inferred], path))).toEqual([
      "minor",
      "outside",
      "outside",
    ]);
    expect(scope([inferred], "test/a.test.ts", "write", { ignoreMinorExtras: false })).toBe("outside");
    expect(scope([terms({})], "test/a.test.ts")).toBe("outside");
  });
});

test("a config reads the same however it was saved, and cannot soften tampering", () => {
  const clean = parseConfig(Buffer.from('{"mode":"warn"}'));
  expect(parseConfig(Buffer.from('\ufeff// é\r\n{\r\n"mode": "warn", /* x */\r\n}'))).toEqual(clean);
  expect(thrown(() => parseConfig(Buffer.from('{"severity":\n{"evidence-tampered":"off"}}'))).message).toContain(
    "config.json:2",
  );
});
