import { lstatSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect } from "vitest";
import { runs } from "../support/property.js";
import { folder, sandbox } from "../support/sandbox.js";
import { read } from "./kit.js";

// Each program has harmless and harmful arguments mixed. No word is an absolute path or leads out of the repository.
const PROGRAMS: Record<string, string[]> = {
  cat: ["-n", "-"],
  echo: ["-n", "'> a'", "'$(touch n)'", "\\> n"],
  printf: ["%s", "-v x", "%n x", "-i"],
  test: ["-f", "-v", "'y[$(touch n)]'", "=", "-o"],
  sort: ["-r", "-o", "-ro", "-on", "--output=n", "--out", "-k", "1", "-t", "-u"],
  uniq: ["-c", "-f", "1", "-"],
  tee: ["-a", "/dev/null"],
  sed: ["-n", "p", "p", "-e", "-i", "-ni", "--in", "s/a/b/", "'w n'", "'s/a/b/w n'", "'1e touch n'", "'a w n'", "''"],
  awk: ["1", "'{print}'", `'{print > "n"}'`, `'{system("touch n")}'`, `'$1 > 1'`, `'{print | "tee n"}'`, "-F", "-v"],
  "find .": [
    "-name",
    "-type f",
    "-delete",
    "-fprint",
    "-o",
    "-exec cat {} +",
    "-exec touch n \\;",
    "-exec echo",
    "\\;",
  ],
  xargs: ["cat", "touch", "sort", "sed p", "-I{}", "{}", "-n1", "uniq"],
  env: ["cat", "touch", "LC_ALL=C", "sort"],
  "git diff": ["--stat", "--output=n", "--output", "HEAD"],
  "git log": ["-1", "--output=n", "--grep", "-S", "-p"],
  "git branch": ["-a", "-v", "--list", "-m", "-f", "--contains", "--sort", "--format", "--no-list"],
  "git tag": ["-l", "-n", "-f", "--sort", "-i"],
  "git config": ["--get", "-l", "a.b", "--unset", "user.name", "-f", "--add"],
  git: ["status", "stash", "list", "show", "-C", "rm", "reflog", "remote", "-v"],
};
const WORDS = [
  "a",
  "a",
  "b",
  "n",
  "src/c",
  "--",
  "*",
  "./*",
  "src/*",
  "$x",
  '"$x"',
  "{a,n}",
  "{-o,n}",
  "$(cat flags)",
  '"$(cat flags)"',
  "$((x))",
  "${x:-a}",
];
const VALUES = ["a", "-i", "-on", "'a n'", "-delete", "--output=n", "'y[$(touch n)]'", "1", "'*'", "''"];
const REDIRECTS = ["2>&1", ">/dev/null", "<a", "> n", ">> a", ">&n", "<>n", "1<a", ">/dev/stdout", "<<< n", "# > n"];

const among = (texts: string[]) => fc.constantFrom(...texts);
const upTo = (maxLength: number, word: fc.Arbitrary<string>) =>
  fc.array(word, { maxLength }).map((words) => words.join(" "));
/** A template whose holes are filled at random. */
const shape = (parts: TemplateStringsArray, ...holes: fc.Arbitrary<string>[]) =>
  fc.tuple(...holes).map((fills) => String.raw({ raw: parts }, ...fills));

const redirects = fc.oneof({ arbitrary: fc.constant(""), weight: 3 }, upTo(2, among(REDIRECTS)));
const simple = fc.oneof(
  ...Object.entries(PROGRAMS).map(([program, own]) => {
    const args = upTo(4, fc.oneof({ arbitrary: among(own), weight: 2 }, among(WORDS)));
    return shape`${fc.constant(program)} ${args} ${redirects}`;
  }),
);
const set = shape`x=${among(VALUES)}`;

const around = (inner: fc.Arbitrary<string>) =>
  fc.oneof(
    simple,
    shape`${inner} ${among([";", "&&", "||", "|", "\n"])} ${simple}`,
    shape`${set}; ${inner}`,
    shape`${set}; ${among(["false &&", "true ||", "true |", "cd nowhere &&"])} ${set}; ${inner}`,
    shape`${set}; (${set}); ${inner}`,
    shape`for x in ${upTo(3, among([...VALUES, "*", "src/*"]))}; do ${inner}\ndone`,
    shape`${set}; for i in src/*; do ${inner}\n${set}; done`,
    shape`read x < flags; ${inner}`,
    shape`echo "$( ${inner}\n)"`,
    shape`cat <<${among(["E", "'E'", "\\E"])}\n$( ${simple}\n)\nE\ntrue`,
    shape`if ${simple}\nthen ${inner}\nfi`,
  );
const anyLine = fc.oneof(simple, around(simple), around(around(simple)));

function snapshot(root: string) {
  // git status refreshes the cached file times in the index, so the index is compared by its entries.
  const paths = readdirSync(root, { recursive: true, encoding: "utf8" }).filter((path) => path !== ".git/index");
  return paths.sort().map((path) => {
    const stat = lstatSync(join(root, path));
    return stat.isFile() ? `${path} ${stat.mode} ${stat.mtimeMs} ${readFileSync(join(root, path), "hex")}` : path;
  });
}

/** Runs the random lines that are called read-only in a real shell, which must leave a repository as it was. */
export function expectReadOnlyLinesToChangeNothing(shell: string) {
  const { dir, env } = sandbox();
  const repo = folder(join(dir, "repo"), env);
  repo.git("init", "-q", "--template=");
  // Files named like options catch a wildcard that is trusted too far.
  repo.write({ a: "b\na\n", b: "n\n", "src/c": "a\n", "src/d -on": "a\n", flags: "-on", "-i": "", "-on": "" });
  repo.commit();
  repo.write({ a: "b\na\na\n" });

  // Sampled, not shrunk: a line that changed the repository would spoil it for the smaller lines tried next.
  const generated = [...new Set(fc.sample(fc.noBias(anyLine), runs(1500)))];
  const readOnly = generated.filter((line) => read(line, { root: repo.root, cwd: repo.root }).readOnly);
  expect(readOnly.length).toBeGreaterThan(250);
  expect(generated.length - readOnly.length).toBeGreaterThan(250);

  const state = () => [...snapshot(repo.root), repo.git("ls-files", "--stage")];
  const before = state();
  for (let at = 0; at < readOnly.length; at += 50) {
    const batch = readOnly.slice(at, at + 50);
    const script = 'for line; do (set --; eval "$line") </dev/null; done; echo finished';
    expect(repo.run(shell, ["-c", script, shell, ...batch]).stdout).toMatch(/finished\n$/);
    expect(state(), batch.join("\n----\n")).toEqual(before);
  }
}
