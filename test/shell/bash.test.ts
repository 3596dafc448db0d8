import { lstatSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, sandbox } from "../support/sandbox.js";
import { chooser, read } from "./kit.js";

const SEED = Number(process.env.SHELL_SEED ?? 1);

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

function generator(seed: number) {
  const { below, pick, some } = chooser(seed);
  const simple = () => {
    const [program, own] = pick(Object.entries(PROGRAMS));
    const args = Array.from({ length: below(5) }, () => pick(below(3) === 0 ? WORDS : own));
    return [program, ...args, ...(below(4) === 0 ? some(REDIRECTS, 2) : [])].join(" ");
  };
  const line = (depth: number): string => {
    const inner = () => line(depth - 1);
    const set = () => `x=${pick(VALUES)}`;
    const forms = [
      simple,
      () => `${inner()} ${pick([";", "&&", "||", "|", "\n"])} ${simple()}`,
      () => `${set()}; ${inner()}`,
      () => `${set()}; ${pick(["false &&", "true ||", "true |", "cd nowhere &&"])} ${set()}; ${inner()}`,
      () => `${set()}; (${set()}); ${inner()}`,
      () => `for x in ${some([...VALUES, "*", "src/*"], 3).join(" ")}; do ${inner()}\ndone`,
      () => `${set()}; for i in src/*; do ${inner()}\n${set()}; done`,
      () => `read x < flags; ${inner()}`,
      () => `echo "$( ${inner()}\n)"`,
      () => `cat <<${pick(["E", "'E'", "\\E"])}${depth}\n$( ${simple()}\n)\nE${depth}\ntrue`,
      () => `if ${simple()}\nthen ${inner()}\nfi`,
    ];
    return depth === 0 ? simple() : pick(forms)();
  };
  return () => line(below(3));
}

function snapshot(root: string) {
  // git status refreshes the cached file times in the index, so the index is compared by its entries.
  const paths = readdirSync(root, { recursive: true, encoding: "utf8" }).filter((path) => path !== ".git/index");
  return paths.sort().map((path) => {
    const stat = lstatSync(join(root, path));
    return stat.isFile() ? `${path} ${stat.mode} ${stat.mtimeMs} ${readFileSync(join(root, path), "hex")}` : path;
  });
}

test("no line that is called read-only changes a repository under real bash", () => {
  const { dir, env } = sandbox();
  const repo = folder(join(dir, "repo"), env);
  repo.git("init", "-q", "--template=");
  // Files named like options catch a wildcard that is trusted too far.
  repo.write({ a: "b\na\n", b: "n\n", "src/c": "a\n", "src/d -on": "a\n", flags: "-on", "-i": "", "-on": "" });
  repo.commit();
  repo.write({ a: "b\na\na\n" });

  const next = generator(SEED);
  const generated = [...new Set(Array.from({ length: 1500 }, next))];
  const readOnly = generated.filter((line) => read(line, { root: repo.root, cwd: repo.root }).readOnly);
  expect(readOnly.length).toBeGreaterThan(250);
  expect(generated.length - readOnly.length).toBeGreaterThan(250);

  const state = () => [...snapshot(repo.root), repo.git("ls-files", "--stage")];
  const before = state();
  for (let at = 0; at < readOnly.length; at += 50) {
    const batch = readOnly.slice(at, at + 50);
    repo.run("bash", ["-c", 'for line; do (set --; eval "$line") </dev/null; done', "bash", ...batch]);
    expect(state(), batch.join("\n----\n")).toEqual(before);
  }
}, 60_000);
