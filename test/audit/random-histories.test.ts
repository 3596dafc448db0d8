import { expect, test } from "vitest";
import { honestHistory } from "./honest-history";
import { dice, seeds } from "./seeded";

function randomScript(seed: number): string[] {
  const { below, pick } = dice(seed);
  const author = () => pick(["agent", "person"]);
  const committer = () => pick(["agent", "person", "unhooked"]);
  const edit = () => `edit ${author()} ${pick(["a", "a", "b", "new"])}`;
  const base = () => `${pick(["baseEdit", "baseEdit", "baseRename"])} ${pick(["a", "a", "b"])}`;
  const update = () => `${pick(["merge", "rebase"])} ${committer()}`;
  const history = [
    () => [`commit ${committer()}`],
    () => [`partial ${committer()} ${pick(["a", "b", "new"])}`],
    () => [`amend ${committer()}`],
    () => [`squash ${committer()}`],
    () => [base()],
    () => [base(), `commit ${committer()}`, update()],
    () => [base(), `stash ${author()}`, update(), `pop ${author()}`],
    () => [`stash ${author()}`, `pop ${author()}`],
  ];
  const work = [
    ...history,
    () => [base(), `commit ${committer()}`, update(), edit()],
    () => [edit()],
    () => [edit()],
    () => [edit(), "export"],
    () => [...pick([[], ["complete"]]), ...pick([[], ["commit person"]]), "approve", edit()],
  ];
  const some = (moves: (() => string[])[], count: number) => Array.from({ length: count }, () => pick(moves)()).flat();
  return [
    "approve",
    edit(),
    ...some(work, 3 + below(5)),
    ...pick([["commit person"], ["commit agent"], ["export", "commit unhooked"], ["complete", "commit person"]]),
    ...some(history, below(3)),
  ];
}

/**
 * The one gap that the design allows here: a later task began from an earlier one's work on a newer base, and a squash
 * or a rebase has since dropped that content.
 */
function lostItsJoint(p: ReturnType<typeof honestHistory>, clone: string, path: string): boolean {
  const name = (file: string) => /(\w+)(-\d+)?\.ts$/.exec(file)[1];
  const tasks = p
    .folders()
    .map((folder) => p.read(`${folder}/seals.jsonl`).trim().split("\n"))
    .map((lines) => lines.flatMap((line) => JSON.parse(line).files ?? []))
    .map((files) => files.filter((file) => name(file.path) === name(path)))
    .filter((files) => files.length > 0);
  const ends = new Set(tasks.flat().map(({ after }) => after));
  const isGone = (version: string) => p.run("git", ["-C", clone, "cat-file", "-e", version.slice(7)]).status !== 0;
  return tasks.length > 1 && tasks.flat().some(({ before }) => before && !ends.has(before) && isGone(before));
}

test.each(seeds(2))("honest history %i passes with every file accounted for", (seed) => {
  const script = randomScript(seed);
  const p = honestHistory();
  expect(() => p.play(script), script.join(", ")).not.toThrow();
  const { root, findings, files } = p.auditClone();
  const excused = files.filter(({ path, origin }) => origin === "unreceipted" && lostItsJoint(p, root, path));
  const allowed = excused.map(({ path }) => `unreceipted-change ${path}`);
  if (excused.length === files.length) allowed.push("evidence-missing");
  const problems = findings
    .filter(({ severity }) => severity !== "notice")
    .map(({ code, path }) => [code, path ?? []].flat().join(" "));
  expect(
    problems.filter((problem) => !allowed.includes(problem)),
    script.join(", "),
  ).toEqual([]);
});
