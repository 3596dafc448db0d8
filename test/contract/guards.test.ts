import { describe, expect, test } from "vitest";
import { DEFAULT_CONFIG } from "../../src/contract/config";
import { createJudge } from "../../src/contract/judge";
import { parseContract } from "../../src/contract/parse";
import { addition, restraintsOf, withAddition } from "../../src/contract/revise";
import { doubtsAbout } from "../../src/contract/selector-doubts";
import { choicesOf } from "../../src/contract/selector";
import { termsSchema } from "../../src/contract/terms-schema";
import { explicitTerms } from "../../src/contract/written";

const OPEN = { version: 1, write: ["**"], create: [], delete: [], protected: [], commands: [], packageManager: "npm" };
const approved = (fields: object) => explicitTerms("", { ...OPEN, ...fields }, []);
const closed = (terms, config: object, paths: string[]) =>
  paths.filter((path) => createJudge([terms], { ...DEFAULT_CONFIG, ...config })(path, "write").scope === "protected");

test.each([
  ["infra", ["infra", "infra/tls.tf", "INFRA/a/b"], ["infrastructure/a", "src/infra/a"]],
  ["packages/*/secrets", ["packages/a/secrets", "packages/a/secrets/key"], ["packages/a/src/key"]],
  ["infra/*", ["infra/main.tf", "infra/modules/vpc.tf"], ["src/a"]],
  ["infra/*.{tf,tfvars}", ["infra/main.tf", "infra/a.tfvars"], ["infra/README.md", "main.tf"]],
  ["{infra/, ops/{a,b}}", ["infra/x", "ops/a/x", "ops/b"], ["ops/c"]],
  ["a{1,2}.txt", ["a{1,2}.txt", "a1.txt"], ["a3.txt"]],
  ["{{name}}", ["{{name}}/a.js"], ["name/a.js", "{name}/a.js"]],
  ["app/[id]", ["app/[id]/page.tsx"], ["app/i/page.tsx"]],
])("the guard %j closes the same in a contract and in the config", (guard, hits, misses) => {
  const paths = [...hits, ...misses];
  expect(closed(approved({ protected: [guard] }), {}, paths)).toEqual(hits);
  expect(closed(approved({}), { protected: [guard] }, paths)).toEqual(hits);
});

test("terms keep the meaning that they were signed with", () => {
  const now = approved({ protected: ["infra"] });
  const { alsoProtected: _, ...earlier } = now;
  const paths = ["infra", "infra/tls.tf"];
  expect(closed(termsSchema.parse(earlier), {}, paths)).toEqual(["infra"]);
  for (const terms of [termsSchema.parse(now), restraintsOf(now), withAddition(now, addition(now, ["a"]))]) {
    expect(closed(terms, {}, paths)).toEqual(paths);
  }
  expect(addition(now, ["a"])).not.toHaveProperty("alsoProtected");
});

test("braces cannot leave the project, or grow without bound", () => {
  expect(approved({ protected: ["{..,a}/b/**"] }).alsoProtected).toEqual(["a/b/**"]);
  expect(choicesOf("{a,b}".repeat(40))).toBeUndefined();
  const many = JSON.stringify({ ...OPEN, protected: Array.from({ length: 200 }, () => "{a,b}".repeat(6)) });
  expect(() => parseContract(many, { file: "plan.md", line: 1 })).toThrow("protected[156] makes more than 10000");
});

test.each([
  [{ write: ["src/**", "!src/**/*.md"] }, 'write[1] ("!src/**/*.md") excludes nothing'],
  [{ create: ["src/**", "!**/*.md"] }, "create[1]"],
  [{ delete: ["src/**", ":(exclude)src/a.ts"] }, "delete[1]"],
  [{ protected: ["infra/**", "!infra/README.md"] }, "protected[1]"],
])("a contract with a hole cut by negation is refused: %j", (fields, words) => {
  expect(() => parseContract(JSON.stringify({ ...OPEN, ...fields }), { file: "plan.md", line: 1 })).toThrow(words);
});

describe("a selector in doubt", () => {
  const PATHS = [
    ..."README.md infra/tls.tf infra/net/vpc.hcl secrets/key .github/workflows/ci.yml api/.env db/001.sql".split(" "),
    ..."{{name}}/a.js app/[x]/page.tsx app/(shop)/a.tsx !notes/a.md a{1,2}.txt what?.md api-v1/a".split(" "),
    "my notes/a, b.md",
  ];
  const below = (folder: string) => PATHS.filter((path) => folder === "" || path.startsWith(`${folder}/`));
  const files = {
    kindOf: (path) => (PATHS.includes(path) ? "file" : below(path).length > 0 ? "folder" : undefined),
    namesIn: (folder) => [
      ...new Set(below(folder).map((path) => path.slice(folder && folder.length + 1).split("/")[0])),
    ],
    find: (matches) => PATHS.find(matches),
  };
  const doubts = (role, selectors: string[], isExposed?) =>
    doubtsAbout({ name: "the list", role, selectors, exclusion: "Use another list." }, files, isExposed);

  test.each([
    ["*.tf", "**/*.tf"],
    ["*.{tf,tfvars}", "**/*.{tf,tfvars}"],
    ["tls.tf", "**/tls.tf"],
    [".env", "**/.env"],
    ["workflows/**", "**/workflows/**"],
    ["infra\tls.tf", "infra/tls.tf"],
    ["infra\net", "infra/net"],
    ["infra/tls.tf ", "infra/tls.tf"],
    [" infra/**", "infra/**"],
    ["infra/**\u00a0", "infra/**"],
    ["infra/*.hcl", "infra/**/*.hcl"],
    ["infra/.*", "infra/**"],
    ["infra/...", "infra/**"],
    ["infra/tls.tf # certs", "infra/tls.tf"],
    ["infra db", "infra"],
    [":(glob)infra/**", "infra/**"],
    ["github/workflows", ".github/workflows"],
    [".github/workflows/*.yaml", ".github/workflows/*.yml"],
    [".tf", "**/*.tf"],
    ["infra/tls", "infra/tls.*"],
    ["shop/infra/**", "infra/**"],
    ["secret/**", "secrets/**"],
    ["infar/**", "infra/**"],
  ])("the guard %j is named, with %j in its place", (guard, near) => {
    const [doubt, ...others] = doubts("guard", [guard]);
    expect(doubt).toContain(JSON.stringify(guard));
    expect(doubt).toContain(`Write ${JSON.stringify(near)}`);
    expect([...others, ...doubts("guard", [near])]).toEqual([]);
  });

  test.each([
    ["!src/a.md", "Use another list"],
    ["src/!*.md", "Use another list"],
    ["src/[ab].js", "square brackets"],
    ["src/*.[jt]s", "square brackets"],
    ["src/[a-z0-9]*.js", "square brackets"],
    ["src/[!_]*.js", "square brackets"],
    ["src/file[[:digit:]].js", "square brackets"],
    ["src/@(a|b).js", "group of choices"],
    ["src/!(a).js", "group of choices"],
    ["(src|lib)/**", "group of choices"],
    ["src/a?.js", "question mark"],
    ["db/{1..9}.sql", "braces"],
    ["src/*.{js}", "braces"],
    ["new/a.js ", 'Write "new/a.js"'],
    ["new\table.js", "backslash"],
    ["src/**.js", 'Write "src/**/*.js"'],
    ["src/**, lib/**", "entry of its own"],
    ["# keys", "comment"],
    ["^src/.+$", "regular expression"],
    ["~/shop/src/**", "from the project root"],
  ])("%j is never silently literal", (selector, words) => {
    for (const role of ["guard", "grant", "promise"]) expect(doubts(role, [selector]).join()).toContain(words);
  });

  test("braces and a folder's name open nothing, and say so", () => {
    expect(doubts("promise", ["src/{a,b}.js", "infra"])).toEqual([
      expect.stringContaining('Write "src/a.js", "src/b.js".'),
      expect.stringContaining('Write "infra/**".'),
    ]);
  });

  test("real names, routes to be made, and guards for files to come are left in peace", () => {
    const fine = [
      ...PATHS,
      ..."{{name}}/new.js {{other}}/** app/[x]/new.tsx **/[x]/*.tsx !notes/** app/(new)/a.tsx".split(" "),
      ..."app/[id]/page.tsx app/[[...slug]]/page.tsx pages/[postId].tsx routes/$id.tsx @types/a.d.ts".split(" "),
      ..."*.pem **/*.key vault/** db/002.sql api-v2/** *.md".split(" "),
    ];
    for (const role of ["guard", "grant", "promise"]) expect(doubts(role, fine)).toEqual([]);
    expect(doubts("guard", ["infra", "infra/*.{tf,tfvars}"])).toEqual([]);
  });

  test("a guard that matches only at the top is named when the plan reaches a namesake below", () => {
    expect(doubts("guard", ["*.md"], (path) => path.startsWith("infra/"))).toEqual([]);
    expect(doubts("guard", ["*.md"], (path) => path.startsWith("!notes/")).join()).toContain('Write "**/*.md"');
  });

  test("a long list is cut short", () => {
    const many = Array.from({ length: 1000 }, (_, index) => `src/${index}?.js`);
    expect(doubts("guard", many).slice(10)).toEqual(["In the list, 990 more entries are in doubt."]);
  });
});
